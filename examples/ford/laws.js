const { join } = require("node:path");
const { checkLaws, readScenarios } = require("adjutant/testing");
const { ruleSets } = require("./index.js");

const particulars = { blunders: () => ["guard", "cross"].map((kind) => ({ kind, input: { at: "upper" } })) };

for (const entry of readScenarios(ruleSets[0], join(__dirname, "scenarios"))) {
  for (const seed of ["a", "b", "c"]) {
    checkLaws({ entry, seed, bots: { union: "tactical", confederate: "random" } }, particulars);
  }
  console.log(`${entry.id} keeps every law.`);
}
