// Installs the package from a git URL into a project outside the checkout, and tries it there.
// npm clones what is committed, builds it and packs it, so this checks the tarball too.
const { execFileSync } = require("node:child_process");
const { mkdtempSync, rmSync, statSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");

// On Windows `npm` is a batch file, which only a shell can run, so this runs the program behind it.
const NPM = process.env.npm_execpath;
if (!NPM) {
  console.error("Run this as: npm run check:install");
  process.exit(1);
}

const project = mkdtempSync(join(tmpdir(), "adjutant-install-"));
process.on("exit", () => rmSync(project, { recursive: true, force: true }));

const npm = (...args) => execFileSync(process.execPath, [NPM, ...args], { cwd: project, stdio: "inherit" });

const scripts = { play: "adjutant simulate august-fury/brawner-farm" };
writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, scripts }));
// `npm ci` has left nearly every package in npm's cache.
npm("install", "--prefer-offline", "--no-audit", "--no-fund", `git+${pathToFileURL(join(__dirname, ".."))}`);
for (const file of ["graphiql/graphiql.min.js", "web/index.html"]) {
  if (statSync(join(project, "node_modules/adjutant/dist", file)).size === 0) throw new Error(`${file} is empty`);
}
npm("run", "play");
require("./check-plug-ins")(project);
