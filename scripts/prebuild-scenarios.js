// Puts the shipped scenarios in dist as JSON, so that a command need not parse their YAML.
const { writePrebuilt } = require("../dist/cli/prebuilt-scenarios");
const { ruleSets } = require("../dist/rulesets");

writePrebuilt(ruleSets);
