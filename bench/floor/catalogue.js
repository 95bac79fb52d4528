const { ruleSets } = require("../../dist/rulesets");
const { Catalogue } = require("../../dist/scenarios/catalogue");
const ruleSet = require("./rule-set");

const entry = { id: "floor/field", title: "Field", description: "No rules.", ruleSet, content: { scenario: {} } };

// The shipped rule sets are there too, so that the API's schema is no smaller.
module.exports = new Catalogue([...ruleSets, ruleSet], [entry], [require.resolve("./rule-set")]);
