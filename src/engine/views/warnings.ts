/** What a player should be told before he takes an action. */
import { isRefusal, warn, type Warning } from "../../kernel";
import { decodeAction, type ActionInput } from "../actions/input";
import type { SideSituation } from "../procedures/situation";
import { deferToStaff } from "../procedures/staff";
import { agendaOf, coversAll } from "../staff/duty";

const STAFF_FIRST = warn(
  "STAFF_PLAYS_FIRST",
  "Your staff will first play the commands that it has. What follows holds only for what it leaves undone.",
);

/** None for an action that would be refused, or that every game has; nor for a phase that is all the staff's. */
export function warningsOf(situation: SideSituation, sent: ActionInput): readonly Warning[] {
  const { prepared, game, side, seat } = situation;
  const action = decodeAction(prepared.ruleSet, sent);
  if (isRefusal(action) || action.owner !== "rules" || game.meta.status !== "PLAYING") return [];
  const warnings =
    prepared.rules.warnings?.(game.position, side, { kind: action.kind, input: action.input }, seat) ?? [];
  const deferred = warnings.length > 0 && deferToStaff(situation, action);
  if (!deferred) return warnings;
  const agenda = agendaOf(prepared, game, seat);
  return isRefusal(deferred) || (agenda && coversAll(agenda.work, agenda.left)) ? [] : [STAFF_FIRST, ...warnings];
}
