/** Whether a side may take back is worked out from what it has been shown, or a refusal would betray the rest. */
import { isDeepStrictEqual } from "node:util";
import { isRefusal, mayKnow, refuse, type Refusal } from "../../kernel";
import { decodeAction } from "../actions/input";
import { actionRecordIn } from "../actions/record";
import type { StoredEvent } from "../events/envelope";
import type { Batch } from "../history/log";
import type { Decided, SideSituation } from "./situation";
import { standingPlay, undo } from "./undos";

const cannot = (reason: string): Refusal => refuse("CANNOT_TAKE_BACK", reason);

const shownIn = ({ history, side }: SideSituation, batch: Batch): StoredEvent[] =>
  history.log.eventsOf(batch).filter(({ audience }) => mayKnow(side, audience));

/** Whether the other side may since have acted on it, in the open or in secret. */
function gaveUpTheMove({ history, side, state }: SideSituation, before: unknown, shown: StoredEvent[]): boolean {
  const { rules } = history.prepared;
  const standing = (position: unknown): unknown => [rules.moment(position), rules.awaiting(position)];
  if (!isDeepStrictEqual(standing(before), standing(state.position))) return true;
  return shown.some(({ audience }) => audience === "public") && !isDeepStrictEqual(rules.awaiting(before), [side]);
}

export function takeBack(situation: SideSituation): Decided {
  const { history, length, side } = situation;
  const { ruleSet, rules } = history.prepared;
  const batch = standingPlay(situation).findLast((each) => shownIn(situation, each).length > 0);
  const shown = batch ? shownIn(situation, batch) : [];
  const record = shown[0] && actionRecordIn(shown[0]);
  if (!batch || record?.seat !== side) return cannot("The last thing played was not this side's action.");
  if (history.log.placesOf("game.rewound").some((place) => place > batch.start && place < length)) {
    return cannot("The game has been rewound since, so this side has seen what came of that action.");
  }
  if (shown.some(({ rolls }) => rolls.length > 0)) return cannot("That action rolled dice.");
  const before = history.stateAfter(batch.start).position;
  if (gaveUpTheMove(situation, before, shown)) {
    return cannot("That action ended a phase, or the other side has had the chance to answer it.");
  }
  const action = decodeAction(ruleSet, record.action);
  // Today's rules may no longer have the action, and so cannot vouch for it.
  if (isRefusal(action) || rules.refereeing.revealed(before, side, action, shown.slice(1))) {
    return cannot("That action revealed something, or could have.");
  }
  return { events: undo(situation, [batch], "takeBack") };
}
