import { shippedCatalogue } from "../support/catalogue";
import { hashOfPlay } from "./support/seeded-play";

const catalogue = shippedCatalogue();

// Release 0.1.0 gave these hashes. Only a change that is meant to alter a rule, a bot or a scenario may alter one.
test.each<[string, string, string, string[], number, string]>([
  ["then-holler/stone-vs-iron", "tactical", "random", ["smoke", "free-set-up"], 80, "6aa233d1d670ee0d"],
  ["fire-and-fury/fredericksburg", "tactical", "random", ["fog"], 300, "72a3995e81b0033b"],
  ["august-fury/brawner-farm", "tactical", "tactical", [], 300, "8e09f34dcf791be9"],
  [
    "august-fury/brawner-farm",
    "random",
    "tactical",
    ["double-blind", "opening-orders", "surprise-moves"],
    200,
    "4d845843dbeb5782",
  ],
  ["antietam/cornfield", "tactical", "random", ["hoods-breakfast"], 150, "adaac85d0dfa7099"],
])(
  "%s, %s against %s, with %j, has the events that it had in 0.1.0",
  (scenario, union, confederate, options, actions, hash) => {
    const { ruleSet, content } = catalogue.find(({ id }) => id === scenario)!;
    expect(hashOfPlay(ruleSet, content, { bots: { union, confederate }, options, actions })).toBe(hash);
  },
);
