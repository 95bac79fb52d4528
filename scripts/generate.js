// Writes schema.graphql, events/, scenarios/schemas, docs/reference, src/client/generated and the manual's tables from
// the built code. With --check, only reports what differs.
const { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } = require("node:fs");
const { dirname, join } = require("node:path");
const { publishedFiles, supersededFiles } = require("../dist/api/published");
const { ruleSets } = require("../dist/rulesets");
const { manualPages } = require("./manual");

process.chdir(join(__dirname, ".."));

async function generate() {
  const { pages, gaps } = await manualPages();
  const files = new Map([...publishedFiles(ruleSets), ...pages]);
  const superseded = supersededFiles(ruleSets);
  const present = ["events", "scenarios/schemas"]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name.replaceAll("\\", "/")}`),
    )
    .filter((path) => path.endsWith(".json"));

  const stale = [...files.keys()].filter((path) => !existsSync(path) || readFileSync(path, "utf8") !== files.get(path));
  const unwanted = present.filter((path) => !files.has(path) && !superseded.includes(path));
  const faults = superseded
    .filter((path) => !existsSync(path))
    .map((path) => `${path} is missing: restore it from git`);

  if (process.argv.includes("--check")) {
    faults.push(...gaps, ...[...stale, ...unwanted].map((path) => `${path} is out of date: run npm run generate`));
  } else {
    for (const gap of gaps) console.warn(gap);
    for (const path of unwanted) rmSync(path);
    for (const path of stale) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, files.get(path));
    }
  }

  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}

void generate();
