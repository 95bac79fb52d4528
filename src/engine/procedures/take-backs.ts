/** Whether a side may take back is worked out from what it has been shown, or a refusal would betray the rest. */
import { isRefusal, refuse, type Refusal } from "../../kernel";
import { decodeAction } from "../actions/input";
import { actionRecordIn } from "../actions/record";
import { areEqual } from "../json-equality";
import type { LoggedEvent } from "../meta";
import { findLastIndex, itemAt, sizeOf } from "../stack";
import { positionBefore } from "../standing";
import { eventsShown, isShownAny, type Decided, type SideSituation } from "./situation";
import { undo } from "./undos";

/**
 * A take-back applies again what the other side did in secret meanwhile, and so does every later loading of the game.
 * Without a limit, thousands of secret actions on each side would make loading take quadratic time.
 */
const MOST_REAPPLIED = 20_000;

const cannot = (reason: string): Refusal => refuse("CANNOT_TAKE_BACK", reason);

/** Whether the other side may since have acted on it, in the open or in secret. */
function gaveUpTheMove(
  { prepared: { rules }, side, game }: SideSituation,
  before: unknown,
  shown: LoggedEvent[],
): boolean {
  const stage = (position: unknown): unknown => [rules.moment(position), rules.awaiting(position)];
  if (!areEqual(stage(before), stage(game.position))) return true;
  return shown.some(({ audience }) => audience === "public") && !areEqual(rules.awaiting(before), [side]);
}

export function takeBack(situation: SideSituation): Decided {
  const { prepared, game, side } = situation;
  const { ruleSet, rules } = prepared;
  const depth = findLastIndex(game.standing, ({ batch }) => isShownAny(batch, side));
  const batch = depth < 0 ? undefined : itemAt(game.standing, depth).batch;
  const shown = batch ? eventsShown(batch, side) : [];
  const record = shown[0] && actionRecordIn(shown[0]);
  if (!batch || record?.seat !== side) return cannot("The last thing played was not this side's action.");
  if (game.rewoundAt > batch.start) {
    return cannot("The game has been rewound since, so this side has seen what came of that action.");
  }
  if (shown.some(({ rolls }) => rolls.length > 0)) return cannot("That action rolled dice.");
  const before = positionBefore(rules, game.standing, depth);
  if (gaveUpTheMove(situation, before, shown)) {
    return cannot("That action ended a phase, or the other side has had the chance to answer it.");
  }
  const action = decodeAction(ruleSet, record.action);
  // Today's rules may no longer have the action, and so cannot vouch for it.
  if (isRefusal(action) || rules.refereeing.revealed(before, side, action, shown.slice(1))) {
    return cannot("That action revealed something, or could have.");
  }
  if (game.reapplied + sizeOf(game.standing) - depth - 1 > MOST_REAPPLIED) {
    return cannot("This game has reached its limit on take-backs.");
  }
  return { events: undo([batch], "takeBack") };
}
