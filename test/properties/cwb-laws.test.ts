/** A quick sample of bot games under the laws. `npm run soak:scenarios` plays them all at length. */
import { cwb } from "../../src/rulesets/cwb";
import { catalogue } from "../cwb/support/shipped";
import { cwbParticulars } from "./cwb-particulars";
import { checkLaws } from "./laws";

const entryOf = (name: string) => catalogue.find(({ id }) => id === `august-fury/${name}`)!;
const PAIRS = [
  { union: "random", confederate: "random" },
  { union: "tactical", confederate: "random" },
  { union: "random", confederate: "tactical" },
  { union: "tactical", confederate: "tactical" },
];

describe.each([[[]], [["double-blind"]]])("Brawner Farm with options %j", (options) => {
  test.each(PAIRS)("keeps every law with $union against $confederate", (bots) => {
    const { final, offers, refusals } = checkLaws(
      { entry: entryOf("brawner-farm"), seed: "laws", bots, options },
      cwbParticulars,
      0.2,
    );
    expect(final.verdict.summary).toMatch(/victory|draw/);
    expect(Math.min(offers, refusals)).toBeGreaterThan(50);
  });
});

test("the random bot tries every kind of action that Brawner Farm offers", () => {
  const tried = new Set<string>();
  const elsewhere = [
    "writeOpeningOrder",
    "chooseVariants",
    "issueOrder",
    "holdConference",
    "demandPanic",
    "enter",
    "springSurprise",
  ];
  // These need luck as well as will: a long march, a natural 2, or a goal won by initiative.
  const rare = ["exit", "orderLooseCannon", "dropGoal"];
  const missing = () =>
    Object.keys(cwb.actions).filter((kind) => !tried.has(kind) && ![...elsewhere, ...rare].includes(kind));
  for (let seed = 0; seed < 40 && missing().length > 0; seed++) {
    const { actions } = checkLaws(
      { entry: entryOf("brawner-farm"), seed: `kinds ${seed}`, bots: PAIRS[0] },
      cwbParticulars,
      0,
    );
    for (const kind of actions) tried.add(kind);
  }
  expect(missing()).toEqual([]);
});
