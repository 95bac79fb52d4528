import { refuse, when } from "../../src/kit";
import { cwb } from "../../src/rulesets/cwb";
import { isCommandPhaseOf, proclaim, recall, type SpecialRule } from "../../src/rulesets/cwb/special-rules";
import { fireAndFury } from "../../src/rulesets/fire-and-fury";
import { thenHoller } from "../../src/rulesets/then-holler";
import { A, preview, range, T } from "./fire/support";
import { contentOf, field } from "./support/field";
import { catalogue } from "./support/shipped";

const RAIN = { side: "union", key: "rain" } as const;

const downpour: SpecialRule = {
  fireShifts: (_at, _shot, shifts) => [...shifts, ...when(true, "Mud 1", "wet powder", -1)],
  refuseDestination: (_at, _side, _pieces, { name }) =>
    name === "10.10" ? refuse("FLOODED", "It is under water.", "Mud 2") : undefined,
  onPhase(recorder) {
    if (isCommandPhaseOf(recorder, "confederate") && !recall(recorder, RAIN))
      proclaim(recorder, RAIN, "falling", "It rains.");
  },
};

const extended = cwb.withSpecialRules!({ downpour });
const named = { booklet: { rules: ["downpour"] } };

const errorOf = (attempt: () => unknown) => {
  try {
    attempt();
  } catch (error) {
    return error;
  }
};

test("an added rule governs a scenario that names it, and no other", () => {
  const shifts = (plan: object) => preview(range([A], [T], { ruleSet: extended, ...plan })).modifiers;
  expect(shifts(named)).toEqual([{ rule: "Mud 1", reason: "wet powder", value: -1 }]);
  expect(shifts({})).toEqual([]);
});

test("it can refuse a move, and record what it does", () => {
  const game = field({ ruleSet: extended, union: [A], confederate: [{ id: "T", at: "20.20" }], ...named });
  expect(game.refusal("union", "move", { pieces: ["A"], to: "10.10" })).toBe("FLOODED Mud 2");
  game.skipTo("confederate", "command");
  expect(game.events("specialRuleApplied")).toEqual([{ side: "union", key: "rain", value: "falling" }]);
});

test("the check of a scenario knows the added names", () => {
  const { content } = catalogue.find(({ id }) => id === "shiloh/hornets-nest")!;
  const wet = { ...content, scenario: { ...(content.scenario as object), rules: ["downpour"] } };
  expect(extended.authoring!.check(wet)).toEqual([]);
  expect(cwb.authoring!.check(wet)).toMatchObject([{ message: 'There is no special rule "downpour".' }]);
});

test.each(["downpour", "constructor"])("a scenario that names %s cannot be prepared without it", (name) => {
  expect(errorOf(() => cwb.prepare(contentOf({ booklet: { rules: [name] } })))).toMatchObject({
    code: "MISSING_SPECIAL_RULE",
    message: expect.stringContaining(`needs the special rule "${name}", which is not loaded`),
  });
});

test.each<[unknown, string]>([
  [{ downpour }, '"downpour" cannot be added: cwb already has one of that name'],
  [{ "roulette-bees": downpour }, '"roulette-bees" cannot be added'],
  [{ "Deep Mud": downpour }, '"Deep Mud" needs a name like'],
  [{ mud: null }, '"mud" must be a plain object with at least one hook'],
  [{ mud: {} }, '"mud" must be a plain object with at least one hook'],
  [{ mud: { fireShift: () => [] } }, '"mud" has "fireShift", which is not a hook'],
  [{ mud: { fireShifts: -1 } }, '"mud" must have a function as its fireShifts'],
  [[downpour], "must be given as an object"],
])("a rule that cannot be added is told why: %#", (rules, why) => {
  const error = errorOf(() => extended.withSpecialRules!(rules as any));
  expect(error).toMatchObject({ code: "BAD_SPECIAL_RULE", message: expect.stringContaining(why) });
});

test.each([thenHoller, fireAndFury])("$title says that it has no hooks", (ruleSet) => {
  expect(errorOf(() => ruleSet.withSpecialRules!({ downpour }))).toMatchObject({
    code: "BAD_SPECIAL_RULE",
    message: `${ruleSet.title} (${ruleSet.id}) has no hooks, so it cannot take special rules.`,
  });
});
