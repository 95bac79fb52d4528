// The codes of refusals, errors and warnings that a folder of sources can give.
const { searchOf } = require("./sources");
const { grouped } = require("./words");

const codesBy = (found, keyOf) =>
  Object.fromEntries(
    grouped(found, keyOf).map(([key, own]) => [key, [...new Set(own.map(([, code]) => code))].sort()]),
  );

/** By rule set, or else under "the service". */
function refusalCodes(folder) {
  const found = searchOf(folder)(/\brefuse\(\s*(?:"([A-Z_]+)",)?/g);
  const unspelt = found.find(([, code]) => !code);
  if (unspelt) throw new Error(`${unspelt[0]} must spell out each refusal's code, so that it can be listed`);
  return codesBy(found, ([path]) => /^rulesets\/(.+?)\//.exec(path)?.[1] ?? "the service");
}

/** Under "the client" or "the commands" if nothing else gives it, and otherwise under "the service". */
function errorCodes(folder) {
  const search = searchOf(folder);
  const found = [
    ...search(
      /\b(?:GameError|LimitExceeded|ApiError|UnloadableGame|SpecialRuleError|explained|coded|super)\(\s*"([A-Z_]+)"/g,
    ),
    ...search(/\b(?:code:|const UNREACHABLE =) "([A-Z_]+)"/g),
    ...search(/\bunknown\(\s*"(\w+)"/g).map(([path, what]) => [path, `UNKNOWN_${what.toUpperCase()}`]),
    // A cancelled request has no client left to tell.
  ].filter(([, code]) => code !== "CANCELLED");
  return codesBy(found, ([, code]) => {
    const isOnlyIn = (folders) => found.every(([path, other]) => other !== code || folders.test(path));
    if (isOnlyIn(/^client\//)) return "the client";
    return isOnlyIn(/^(cli|library|archives|service\/transfer)\//) ? "the commands" : "the service";
  });
}

/** A rule set's modules of warnings also pass codes to helpers of their own. */
function warningCodes(folder) {
  const found = searchOf(folder)(/(\bwarn\(\s*)?"([A-Z][A-Z_]{3,})"/g);
  const warned = found
    .filter(([path, call]) => call || /^rulesets\/.*\bwarnings\b/.test(path))
    .map(([, , code]) => code);
  return [...new Set(warned)].sort();
}

module.exports = { errorCodes, refusalCodes, warningCodes };
