// The codes of refusals, warnings and errors. Each is spelled out where it is given, so the source is searched for them.
const { readdirSync, readFileSync } = require("node:fs");
const { join } = require("node:path");

const ERRORS = [
  /\b(?:new \w+|explained|coded|super)\(\s*"([A-Z_]{4,})",/g,
  /\b(?:code:|const UNREACHABLE =) "([A-Z_]+)"(?! \|)/g,
  /\bthis\.close\([\w.]+, "([A-Z_]+)"\)/g,
];

/** Each kind's codes, as pairs of a file's path within the folder and a code that it gives. */
function codesIn(folder) {
  const sources = readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".ts") && !/^web\/|\/generated\//.test(path))
    .sort()
    .map((path) => ({ path, text: readFileSync(join(folder, path), "utf8") }));
  const matches = (pattern) =>
    sources.flatMap(({ path, text }) => [...text.matchAll(pattern)].map(([, code]) => [path, code]));

  const [refusals, warnings] = [/\brefuse\(\s*(?:"([A-Z_]+)",)?/g, /\bwarn\(\s*"([A-Z_]+)",/g].map(matches);
  const [unlisted] = refusals.find(([, code]) => !code) ?? [];
  if (unlisted) throw new Error(`${unlisted} must spell out each refusal's code, so that it can be listed`);
  const unknowns = matches(/\bunknown\(\s*"(\w+)"/g).map(([path, what]) => [path, `UNKNOWN_${what.toUpperCase()}`]);
  // A cancelled request has no client left to tell.
  const errors = [...ERRORS.flatMap(matches), ...unknowns].filter(([, code]) => code !== "CANCELLED");
  return { refusals, warnings, errors };
}

module.exports = { codesIn };
