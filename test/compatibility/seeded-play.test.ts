import { shippedCatalogue } from "../support/catalogue";
import { hashOfPlay } from "./support/seeded-play";

const catalogue = shippedCatalogue();

// Release 0.1.0 gave these hashes. A row goes when its rule set's rulings, bots or scenario change.
test.each<[string, string, string, string[], number, string]>([
  ["then-holler/stone-vs-iron", "tactical", "random", ["smoke", "free-set-up"], 80, "6aa233d1d670ee0d"],
])(
  "%s, %s against %s, with %j, has the events that it had in 0.1.0",
  (scenario, union, confederate, options, actions, hash) => {
    const { ruleSet, content } = catalogue.find(({ id }) => id === scenario)!;
    expect(hashOfPlay(ruleSet, content, { bots: { union, confederate }, options, actions })).toBe(hash);
  },
);
