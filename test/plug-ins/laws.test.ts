/**
 * Each law fails for a rule set that breaks it.
 *
 * @jest-environment node
 */
import { action, defineRuleSet, event, refuse, shape, text, whole, z, type Rules } from "../../src/kit";
import { checkLaws, readScenarios, type Particulars } from "../../src/testing";

jest.mock("adjutant/kit", () => jest.requireActual("../../src/kit"), { virtual: true });
const [ford] = jest.requireActual("../../examples/ford/index.js").ruleSets;
const SCENARIOS = `${__dirname}/../../examples/ford/scenarios`;
const [entry] = readScenarios(ford, SCENARIOS);

type Change = (rules: Rules<any>) => Partial<Rules<any>>;

function check(change: Change, particulars: Particulars<any> = {}) {
  const prepare = (content: any) => ({ ...ford.prepare(content), ...change(ford.prepare(content)) });
  const bots = { union: "tactical", confederate: "tactical" };
  return checkLaws({ entry: { ...entry, ruleSet: { ...ford, prepare } }, seed: "a", bots }, particulars);
}

const deciding =
  (alter: (decision: any) => any): Change =>
  (rules) => ({ decide: (...args) => alter(rules.decide(...args)) });
const eachEvent = (changes: object) =>
  deciding((made) => ({ ...made, events: made.events?.map((one) => ({ ...one, ...changes })) }));

test("the example keeps them all", () => expect(check(() => ({})).offers).toBeGreaterThan(10));

test.each<[string, Change, Particulars<any>?]>([
  ["the replay differs", deciding((made) => ({ ...made, state: { ...made.state, extra: 1 } }))],
  ["does not match its declaration", eachEvent({ data: { at: 1 } })],
  ["a summary has a gap", eachEvent({ summary: "undefined crosses." })],
  ["is awaited and was not told", eachEvent({ audience: "confederate" })],
  ["view holds something that no event told him", (rules) => ({ view: (state) => rules.view(state, "referee") })],
  [
    "cannot tell who is awaited",
    (rules) => ({ awaiting: (state) => (state.guard ? ["union"] : state.posted ? [] : rules.awaiting(state)) }),
  ],
  ["must have a play", () => ({ legalActions: () => [] })],
  [
    "was offered, and refused",
    (rules) => ({
      legalActions: (state, side) =>
        rules.legalActions(state, side).map((offer) => ({ ...offer, example: { ...offer.example, kind: "cross" } })),
    }),
  ],
  [
    "legal actions depend on the enemy's secrets",
    (rules) => ({
      legalActions: (state, side) =>
        rules.legalActions(state, side).map((offer) => ({ ...offer, label: `${state.guard}` })),
    }),
  ],
  [
    "the refusal of",
    (rules) => ({
      decide: (state, side, action, dice) =>
        action.kind === "peek" ? refuse("NO", `${state.guard}`) : rules.decide(state, side, action, dice),
    }),
    { blunders: () => [{ kind: "peek", input: {} }] },
  ],
  [
    "where {} depends on the enemy's secrets",
    () => ({ ask: (state) => refuse("NO", `${state.guard}`) }),
    { questions: () => [["where", {}]] },
  ],
  [
    "has not seen guard",
    () => ({}),
    {
      naming: () => ({
        pieces: [{ side: "confederate", id: "g", names: ["guard"], command: "g" }],
        otherNames: [],
        shownBy: () => [],
      }),
    },
  ],
  [
    "read only",
    (rules) => ({ legalActions: (state, side) => rules.legalActions(Object.assign(state, { turn: 1 }), side) }),
  ],
  ["stuck", () => ({ outcome: () => undefined })],
])("%s", (message, change, particulars = {}) => expect(() => check(change, particulars)).toThrow(message));

test("a rule set with no bot of its own is played as tactical, as the service would play it", () => {
  const [bare] = readScenarios({ ...ford, bots: { random: ford.bots.random } }, SCENARIOS);
  const { final } = checkLaws({ entry: bare, seed: "a", bots: { union: "tactical", confederate: "tactical" } });
  expect(ford.prepare(bare.content).outcome(final)).toBeDefined();
});

describe("take-backs", () => {
  /** The Union marches three times and keeps the move, so the first two marches can be taken back. */
  function checkMarch(pace: () => number) {
    const isOver = ({ state }: any): boolean => state.marches.length === 3;
    const ruleSet = defineRuleSet({
      ...{ id: "march", title: "The March", version: 1, files: { scenario: z.object({}) } },
      initial: { marches: [] as number[] },
      events: { "march.made": event("A day's march.", { miles: whole("How far.") }) },
      evolve: ({ marches }, { data }) => ({ marches: [...marches, data.miles] }),
      begin() {},
      actions: { march: action("March.", {}) },
      refuseTiming: (at, side) => (side === "union" && !isOver(at) ? undefined : refuse("NOT_YOUR_TURN", "Wait.")),
      plans: { march: () => (recorder) => recorder.announce("march.made", { miles: pace() }, "The army marches.") },
      legalActions: (_at, _side, offer) => offer("march", "March", [{}]),
      awaiting: (at) => (isOver(at) ? [] : ["union"]),
      moment: () => ({ turn: 1, lastTurn: 1, time: "Dawn", phase: "marching" }),
      outcome: (at) => (isOver(at) ? { winner: "union", summary: "It arrives." } : undefined),
      view: shape("MarchView", "The road.", { clock: text("The time.") }),
      viewOf: () => ({ clock: "Dawn" }),
      refereeing: { revealed: () => false },
    });
    const bots = { union: "random", confederate: "random" };
    return checkLaws({ entry: { ...entry, ruleSet, content: { scenario: {} } }, seed: "a", bots });
  }

  test("are tried wherever they are allowed", () => expect(checkMarch(() => 10).takeBacks).toBe(2));

  test("show up rules that remember something outside the state", () => {
    let miles = 0;
    expect(() => checkMarch(() => ++miles)).toThrow("taken back and played again has another result");
  });
});
