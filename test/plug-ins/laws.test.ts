/** Each law fails for a rule set that breaks it. */
import { refuse, type Rules } from "../../src/kit";
import { checkLaws, readScenarios, type Particulars } from "../../src/testing";

jest.mock("adjutant/kit", () => jest.requireActual("../../src/kit"), { virtual: true });
const [ford] = jest.requireActual("../../examples/ford/index.js").ruleSets;
const [entry] = readScenarios(ford, `${__dirname}/../../examples/ford/scenarios`);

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
