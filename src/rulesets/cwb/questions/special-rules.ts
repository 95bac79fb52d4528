/** A battle's general rules and its conditions of victory, in words. */
import { counted, sideName, SIDES, type Side, type Viewer } from "../../../kit";
import { judge } from "../general/conditions/judge";
import { formationsInWords, inWords } from "../general/conditions/words";
import { KINDS, type Rule } from "../general/declared";
import type { Label, Term } from "../general/declared/common";
import type { Condition } from "../general/declared/condition";
import { happeningNamed } from "../general/happenings";
import { termInWords } from "../general/in-force";
import type { Position } from "../position";
import type { Battle } from "../scenario/battle";
import { knownTo } from "../victory";
import { levelsOf, resultInWords, shiftInWords } from "../victory/levels";
import type { AnswerTo } from "./declared";

function awardInWords(battle: Battle, { side, points, when, forEachWrecked: which }: Rule<"awards">): string {
  const each = which
    ? ` for each of ${formationsInWords(battle, which.side, which)} that is wrecked${which.byCasualties ? " by casualties" : ""}`
    : "";
  const terms = `${counted(points, "point")}${each}${when ? ` if ${inWords(battle, when, side)}` : ""}`;
  return `The ${sideName(side)} side scores ${terms}.`;
}

export function conditionsOfVictory(battle: Battle): string[] {
  const { victory, results = [], levelShifts = [] } = battle.scenario;
  const byLead = (side: Side): string[] =>
    levelsOf(battle, side).map(
      ({ name, lead }) =>
        `${sideName(side)} ${name}: ${lead === undefined ? "only by a shift" : `a lead of ${lead} or more`}.`,
    );
  return [
    ...results.map((result) => resultInWords(battle, result)),
    ...battle.general.awards.map((award) => awardInWords(battle, award)),
    ...(victory === "objectives" || victory === "exchange" ? [] : SIDES.flatMap(byLead)),
    ...levelShifts.map((shift) => shiftInWords(battle, shift)),
  ];
}

export function generalRulesOf(at: Position, viewer: Viewer): AnswerTo<"generalRules"> {
  const { battle } = at;
  const knows = knownTo(at, viewer);
  return KINDS.filter((kind) => kind !== "awards").flatMap((kind) =>
    battle.general[kind].map((rule: Label & Term & { when?: Condition | undefined }) => {
      const { name, side, when } = rule;
      // A rule goes by what its own side knows, and only a viewer who knows as much can say how it stands.
      const reading = { at, side, knows: (each: Side) => each === side && kind !== "fire" && knows(each) };
      const term = [rule.while ?? [], rule.until ? { not: rule.until } : []].flat();
      const isHidden = side !== undefined && kind !== "fire" && !knows(side) && term.length > 0;
      const happening = when || kind === "signals" ? happeningNamed(battle.general, name) : undefined;
      return {
        kind,
        name,
        rule: rule.rule,
        side,
        condition:
          [when ? `when ${inWords(battle, when, side)}` : "", termInWords(battle, rule)].filter(Boolean).join(", ") ||
          undefined,
        inForce: isHidden ? undefined : judge({ all: term }, reading),
        happened: happening && judge({ event: name }, { at, side, knows }),
      };
    }),
  );
}
