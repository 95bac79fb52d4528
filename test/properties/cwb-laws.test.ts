/** A quick sample of bot games under the laws. `npm run soak:scenarios` plays them all at length. */
import { cwb } from "../../src/rulesets/cwb";
import { playAll } from "./matches";

const PAIRS = [
  { union: "random", confederate: "random" },
  { union: "tactical", confederate: "random" },
  { union: "random", confederate: "tactical" },
  { union: "tactical", confederate: "tactical" },
];
const BRAWNER = "august-fury/brawner-farm";
const SLOW = 300_000;

test.each([
  [[], PAIRS.slice(0, 2)],
  [["double-blind"], [PAIRS[0], ...PAIRS.slice(2)]],
])(
  "Brawner Farm keeps every law under each bot, with options %j",
  (options, pairs) => {
    for (const game of playAll(pairs.map((bots) => ({ scenario: BRAWNER, seed: "laws", bots, options, laws: 0.2 })))) {
      expect(game.summary).toMatch(/victory|draw/);
      expect(Math.min(game.offers, game.refusals)).toBeGreaterThan(50);
    }
  },
  SLOW,
);

test(
  "the random bot tries every kind of action that Brawner Farm offers",
  () => {
    const games = playAll(
      Array.from({ length: 25 }, (_, seed) => ({ scenario: BRAWNER, seed: `kinds ${seed}`, bots: PAIRS[0] })),
    );
    const tried = new Set(games.flatMap(({ actions }) => actions));
    const elsewhere = [
      "writeOpeningOrder",
      "chooseVariants",
      "issueOrder",
      "holdConference",
      "demandPanic",
      "enter",
      "springSurprise",
      "workOnBridge",
      // It keeps this for games by mail.
      "fireAtWill",
    ];
    // These need luck as well as will: a long march, a natural 2, or a goal won by initiative.
    const rare = ["exit", "orderLooseCannon", "dropGoal"];
    expect(
      Object.keys(cwb.actions).filter((kind) => !tried.has(kind) && ![...elsewhere, ...rare].includes(kind)),
    ).toEqual([]);
  },
  SLOW,
);

const COMMAND_OPTIONS = [
  "surprise-moves",
  "road-columns",
  "defensive-orders",
  "procrastination",
  "lasting-distortion",
  "opening-orders",
];

test.each([
  ["afternoon-of-the-30th", PAIRS[3], ["double-blind"]],
  ["afternoon-of-the-30th", PAIRS[0], COMMAND_OPTIONS],
])(
  "%s keeps every law with %j and options %j",
  (name, bots, options) => {
    const [{ summary, events }] = playAll([
      { scenario: `august-fury/${name}`, seed: "laws", bots, options, laws: 0.01 },
    ]);
    expect(summary).toMatch(/in points/);
    expect(events).toEqual(expect.arrayContaining(["cwb.orderWritten", "cwb.entered", "cwb.fired"]));
  },
  SLOW,
);
