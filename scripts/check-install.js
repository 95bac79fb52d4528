// Installs the package outside the checkout, from `npm pack` and from a git URL, and plays a game with each.
// The first takes the present build. The second builds for itself, and sees only what is committed.
// That takes minutes, and --packed-only leaves it out.
const { execFileSync } = require("node:child_process");
const { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");

// On Windows `npm` is a batch file, which only a shell can run, so this runs the program behind it.
const NPM = process.env.npm_execpath;
if (!NPM) {
  console.error("Run this as: npm run check:install");
  process.exit(1);
}

const checkout = join(__dirname, "..");
const scratch = mkdtempSync(join(tmpdir(), "adjutant-install-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const npm = (cwd, ...args) => execFileSync(process.execPath, [NPM, ...args], { cwd, stdio: "inherit" });

function installAndPlay(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  const scripts = { play: "adjutant simulate august-fury/brawner-farm" };
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, scripts }));
  npm(project, "install", "--no-audit", "--no-fund", source);
  for (const file of ["graphiql/graphiql.min.js", "web/index.html"]) {
    if (statSync(join(project, "node_modules/adjutant/dist", file)).size === 0) throw new Error(`${file} is empty`);
  }
  npm(project, "run", "play");
}

npm(checkout, "pack", "--silent", "--ignore-scripts", "--pack-destination", scratch);
installAndPlay("packed", join(scratch, readdirSync(scratch)[0]));
if (!process.argv.includes("--packed-only")) installAndPlay("cloned", `git+${pathToFileURL(checkout)}`);
require("./check-plug-ins")(join(scratch, "packed"));
