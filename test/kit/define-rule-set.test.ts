import { action, defineRuleSet, event, isRefusal, question, refuse, shape, text, texts, whole, z } from "../../src/kit";
import type { BotSeat, Decision } from "../../src/kit";
import { duel } from "./duel";

const noDice = (): never => {
  throw new Error("No die should be thrown here");
};

describe("the least rule set", () => {
  const rules = duel.prepare({ scenario: { needs: 6, charges: 1 } });
  const { state } = rules.begin([], noDice);
  const fire = (charges: number) => ({ kind: "fire", input: { charges } });

  test("records a deed's events with their dice, and gives the state that they leave", () => {
    const ruling = { rule: "3", house: false, modifiers: [], dice: [5], result: "hit" };
    expect(rules.decide(state, "union", fire(1), () => 5)).toEqual({
      events: [
        {
          ...{ type: "duel.fired", audience: "public", data: { side: "union", hit: true }, summary: "A hit." },
          ...{ rulings: [ruling], rolls: [{ faces: 6, value: 5 }] },
        },
      ],
      state: { shots: 1, winner: "union" },
    });
  });

  test("refuses for timing before it asks the plan, and rolls for neither", () => {
    expect(rules.decide(state, "confederate", fire(2), noDice)).toMatchObject({ code: "NOT_YOUR_TURN" });
    expect(rules.decide(state, "union", fire(2), noDice)).toMatchObject({ code: "OVERCHARGED" });
  });

  test("offers the first input that would be accepted, and nothing out of turn", () => {
    expect(rules.legalActions(state, "union")).toEqual([{ label: "Fire", example: fire(1), choices: {} }]);
    expect(rules.legalActions(state, "confederate")).toEqual([]);
  });

  test("has no options, corrections, questions or report, and lets nothing be taken back unasked", () => {
    expect([rules.options, rules.report(state), duel.corrections, duel.questions]).toEqual([[], [], {}, {}]);
    expect(rules.refereeing.revealed(state, "union", fire(0), [])).toBe(true);
    expect(() => rules.ask(state, "union", "constructor", {})).toThrow('Duel has no question "constructor"');
  });

  test("has a random bot", () => {
    const seat = { side: "union", legalActions: () => rules.legalActions(state, "union"), random: () => 0.5 };
    expect(duel.bots.random(seat as BotSeat).next().value).toEqual(fire(1));
  });

  test("lets through the fields that every scenario has, and no others", () => {
    const file = { id: "duel/dawn", ruleSet: "duel", title: "Dawn", description: "", uses: {}, needs: 6, charges: 1 };
    expect(duel.files.scenario.parse(file)).toEqual(file);
    expect(duel.files.scenario.safeParse({ ...file, paces: 10 }).success).toBe(false);
  });
});

/** A count that actions and corrections add to, as JavaScript might define it. */
const tally = (changes: object = {}) => {
  const add = (count: number) => (recorder) => count && recorder.announce("tally.added", { count }, "Added.");
  const amount = { count: whole("How many.") };
  return defineRuleSet({
    ...{ id: "tally", title: "Tally", version: 1, files: { scenario: z.object({}) }, initial: 0 },
    events: { "tally.added": event("Added.", amount) },
    evolve: (total, { data }) => total + data.count,
    actions: { add: action("Add.", amount), note: action("Add, out of play.", amount, "META") },
    plans: { add: (_at, _side, { count }) => add(count), note: (_at, _side, { count }) => add(count) },
    afterPlay: add(100),
    corrections: { add: action("Add.", amount, "META") },
    refereeing: { plans: { add: (_at, { count }) => add(count) }, afterCorrection: add(1000) },
    choices: shape("TallyChoices", "Choices.", {
      units: texts("Some."),
      options: texts("More."),
      name: text("One.").optional(),
    }),
    legalActions: (_at, _side, offer) => offer("add", "Add", [{ count: 1 }], { units: ["a"] }),
    view: shape("TallyView", "The count.", { clock: text("Now.") }),
    ...Object.fromEntries(
      ["begin", "refuseTiming", "awaiting", "outcome", "moment", "viewOf"].map((name) => [name, () => undefined]),
    ),
    ...changes,
  } as any);
};

const totalOf = (decision: unknown) => (isRefusal(decision) ? decision : (decision as Decision<number>).state);
const play = (kind: string, changes?: object) =>
  totalOf(
    tally(changes)
      .prepare({})
      .decide(0, "union", { kind, input: { count: 1 } }, noDice),
  );

test("play goes on after a PLAY action, but not after a META one", () => {
  expect([play("add"), play("note")]).toEqual([101, 1]);
});

test("what follows a correction follows only one that changed something", () => {
  const { refereeing } = tally().prepare({});
  const correct = (count: number) => totalOf(refereeing.correct(0, { kind: "add", input: { count } }, noDice));
  expect([correct(1), correct(0)]).toEqual([1001, 0]);
});

test("an offer's lists are empty unless it gives them", () => {
  expect(tally().prepare({}).legalActions(0, "union")[0].choices).toStrictEqual({ units: ["a"], options: [] });
});

test.each([
  [() => () => refuse("TOO_LATE", "No."), "The deed of add refused"],
  [() => undefined, "The plan of add must give a deed"],
])("a plan that breaks the convention is a fault", (add, message) => {
  expect(() => play("add", { plans: { add, note: add } })).toThrow(message);
});

test.each([
  [{ plans: { add: () => undefined } }, "plans.note must be a function"],
  [{ questions: { total: question("The total.", {}, whole("It.")) } }, "answers.total must be a function"],
  [{ refereeing: undefined }, "refereeing.plans.add must be a function"],
  [{ events: { added: event("Added.", {}) } }, 'the event added must begin with "tally."'],
  [{ view: shape("TallyBare", "No clock.", {}) }, "view must have the field clock"],
  [{ files: {} }, "files.scenario must be an object's schema"],
  [{ initial: undefined }, "initial must be given"],
  [{ evolve: undefined }, "evolve must be a function"],
])("a gap in a definition is named at once: %#", (changes, fault) => {
  expect(() => tally(changes)).toThrow(`The rule set "tally" cannot be defined: ${fault}.`);
});
