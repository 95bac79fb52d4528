// Reads what the code does not export.
const { readdirSync, readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { dirname, join } = require("node:path");

/** Gives a function that finds every match in a folder's sources, each as the file's path and the pattern's groups. */
function searchOf(folder) {
  const sources = readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".ts") && !/^web\/|\/generated\//.test(path))
    .sort()
    .map((path) => ({ path, text: readFileSync(join(folder, path), "utf8") }));
  return (pattern) =>
    sources.flatMap(({ path, text }) => [...text.matchAll(pattern)].map(([, ...groups]) => [path, ...groups]));
}

/** The value of a module's constant, exported or not. The module is run afresh, with a last line that returns it. */
function constant(module, name) {
  const path = require.resolve(`../../dist/${module}`);
  const body = `${readFileSync(path, "utf8")}\nreturn exports.${name} ?? ${name};`;
  return new Function("exports", "require", "__dirname", body)({}, createRequire(path), dirname(path));
}

module.exports = { constant, searchOf };
