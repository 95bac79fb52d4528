/** What a player should be told before he takes an action. */
import { isRefusal, type Warning } from "../../kernel";
import { decodeAction, type ActionInput } from "../actions/input";
import type { SideSituation } from "../procedures/situation";

/** None for an action that would be refused, or that every game has. */
export function warningsOf({ prepared, game, side, seat }: SideSituation, sent: ActionInput): readonly Warning[] {
  const action = decodeAction(prepared.ruleSet, sent);
  if (isRefusal(action) || action.owner !== "rules" || game.meta.status !== "PLAYING") return [];
  return prepared.rules.warnings?.(game.position, side, { kind: action.kind, input: action.input }, seat) ?? [];
}
