import { replacementFor } from "../../src/rulesets/cwb/scenario/roster";
import { Game } from "./august-fury/support";

test("25.4: the report counts the replacements who fell in turn at the head of one division", () => {
  const { rules, state } = new Game(3);
  const fallen = ["Hatch", replacementFor("1/3v"), replacementFor("1/3v")];
  const armies = { ...state.armies, union: { ...state.armies.union, fallen } };
  expect(rules.report!({ ...state, armies }).join(" ")).toContain(
    "leaders lost: Hatch and Hatch's successor (2 in turn).",
  );
});
