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

test.each([
  ["afternoon-of-the-30th", PAIRS[3], ["double-blind"]],
  [
    "afternoon-of-the-30th",
    PAIRS[0],
    ["surprise-moves", "road-columns", "defensive-orders", "procrastination", "lasting-distortion", "opening-orders"],
  ],
  ["second-day", PAIRS[3], []],
])(
  "%s keeps every law with %j and options %j",
  (name, bots, options) => {
    const { final, events } = checkLaws({ entry: entryOf(name), seed: "laws", bots, options }, cwbParticulars, 0.01);
    expect(final.verdict.summary).toMatch(/in points/);
    expect([...events]).toEqual(expect.arrayContaining(["cwb.orderWritten", "cwb.entered", "cwb.fired"]));
  },
  300_000,
);
