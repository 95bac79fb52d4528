// The shipped scenarios and their options.
const { readPrebuilt } = require("../../dist/cli/prebuilt-scenarios");
const { ruleSets } = require("../../dist/rulesets");
const { readCatalogue } = require("../../dist/scenarios");
const { cell, code, grouped } = require("./words");

// A folder's files are named so as to sort in their booklet's order, which gives each its number.
const battles = grouped(readPrebuilt(ruleSets) ?? readCatalogue(ruleSets), ({ id }) => id.split("/")[0]).map(
  ([battle, entries]) => [
    battle,
    entries.map((entry, index) => ({ ...entry, number: index + 1, rules: entry.ruleSet.prepare(entry.content) })),
  ],
);
const inHexes = battles.filter(([, [{ ruleSet }]]) => ruleSet.id === "cwb");

const turnsOf = ({ rules }) => rules.moment(rules.initial).lastTurn;
const optionsOf = (scenarios) =>
  grouped(
    scenarios.flatMap((scenario) => scenario.rules.options.map((option) => ({ ...option, scenario }))),
    ({ id }) => id,
  ).map(([, uses]) => ({ ...uses[0], scenarios: uses.map(({ scenario }) => scenario) }));

// The series' own options are those that more than one battle offers.
const hexOptions = optionsOf(inHexes.flatMap(([, scenarios]) => scenarios));
const ofTheSeries = hexOptions.filter(({ scenarios }) => new Set(scenarios.map(({ id }) => id.split("/")[0])).size > 1);

const optionRow = ({ id, title, description }) => ({ Option: code(id), Name: title, Does: cell(description) });

function optionRows(all) {
  const own = optionsOf(all).filter((option) => !ofTheSeries.some(({ id }) => id === option.id));
  return own.map(({ scenarios, ...option }) => ({
    ...optionRow(option),
    Scenarios: scenarios.length === all.length ? "All" : scenarios.map(({ number }) => number).join(", "),
  }));
}

function particularsOf(entry) {
  const { first, last, area, union, confederate } = entry.content.scenario;
  const paired = (field, absent) =>
    (union[field] ?? confederate[field]) ? `${union[field] ?? absent} / ${confederate[field] ?? absent}` : absent;
  return {
    Id: code(entry.id),
    "No.": entry.number,
    From: first,
    To: last,
    Sheets: area?.sheets?.join(", ") ?? "All",
    Ammunition: paired("ammunition", "Unlimited"),
    "Panic demands": paired("panicDemands", "None"),
  };
}

const summaryOf = (entry) => ({
  Scenario: entry.title,
  Id: code(entry.id),
  Turns: turnsOf(entry),
  About: entry.description,
});

module.exports = Object.fromEntries(
  [
    ["options of the series", ofTheSeries.map(optionRow)],
    ...battles.map(([battle, scenarios]) => [`scenarios of ${battle}`, scenarios.map(summaryOf)]),
    ...battles.map(([battle, scenarios]) => [`options of ${battle}`, optionRows(scenarios)]),
    ...inHexes.map(([battle, scenarios]) => [`particulars of ${battle}`, scenarios.map(particularsOf)]),
  ].filter(([, rows]) => rows.length > 0),
);
