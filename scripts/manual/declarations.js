// What the code declares: exported columns, metrics, corrections and codes.
const { columnsOf, EXPORTED_NAMES, snakeCase } = require("../../dist/cli/analytics/columns");
const { ruleSets } = require("../../dist/rulesets");
const { errorCodes, refusalCodes, warningCodes } = require("./codes");
const { searchOf } = require("./sources");
const { cell, code } = require("./words");

const columnRow = ({ name, type, optional, description }) => ({
  Column: code(name),
  Type: optional ? `${type}?` : type,
  Holds: cell(description),
});

// A gauge is declared beside what it measures, so only a running server has them all.
const metrics = [/name: "adjutant_(\w+)",\s+help: "(.+)"/g, /\.gauge\(\s*"(\w+)",\s*"(.+?)",/g]
  .flatMap(searchOf("src"))
  .map(([, name, help]) => ({ Metric: code(`adjutant_${name}`), Is: cell(help) }))
  .sort((a, b) => (a.Metric < b.Metric ? -1 : 1));

const correctionRow = ([name, { description }]) => ({ Name: code(name), Does: cell(description) });

const codeTables = (kind, byOwner) =>
  Object.entries(byOwner).map(([owner, own]) => [`${kind} of ${owner}`, own.map((name) => ({ Code: code(name) }))]);

module.exports = {
  metrics,
  warnings: warningCodes("src").map((name) => ({ Code: code(name) })),
  ...Object.fromEntries([
    ...codeTables("refusals", refusalCodes("src")),
    ...codeTables("errors", errorCodes("src")),
    ...EXPORTED_NAMES.map((table) => [`columns of ${snakeCase(table)}`, columnsOf(table).map(columnRow)]),
    ...ruleSets.map(({ id, corrections }) => [`corrections of ${id}`, Object.entries(corrections).map(correctionRow)]),
  ]),
};
