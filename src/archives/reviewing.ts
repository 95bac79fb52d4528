/** Decides a recorded action again, under today's rules and with the dice that it had. */
import { isRefusal, must, refuse, type Refusal, type NewEvent } from "../kernel";
import { decodeAction, type ActionInput } from "../engine/actions/input";
import { actionRecordIn, type ActionRecord } from "../engine/actions/record";
import { checkSeat, checkStatus, decideAction } from "../engine/step";
import { committedDice } from "../engine/dice";
import type { StoredEvent } from "../engine/events/envelope";
import { gameEvent } from "../engine/events/declared";
import type { History } from "../engine/history/history";
import { entropyOf, opening } from "../engine/opening";
import { evolveMeta } from "../engine/meta";
import { firstDivergence, type Divergence } from "./differences";
import type { Batch } from "./rebuilding";

/** One action on which today's rules would rule otherwise. */
export interface Difference extends Omit<Divergence, "index"> {
  /** Of the first event that differs; of the last, if today's rules would only add more. */
  readonly line: number;
  /** The referee's cursor at that line. */
  readonly cursor: number;
  /** As it was sent. Absent for the opening of play. */
  readonly action?: ActionInput;
  readonly rulesVersions?: { readonly recorded: number; readonly today: number };
  /** Why today's rules would not allow the action at all. */
  readonly refusal?: Refusal;
}

function decideAgain(
  history: History,
  diceSecret: string,
  record: ActionRecord,
  time: string,
): readonly NewEvent[] | Refusal {
  const { seat } = record;
  const { present: state, length, prepared, rolled } = history;
  const action = decodeAction(prepared.ruleSet, record.action);
  if (isRefusal(action)) return action;
  const dice = committedDice(diceSecret, entropyOf(state.meta.seats), rolled);
  const decided =
    checkSeat(seat, action) ??
    checkStatus(state.meta, action) ??
    decideAction({ history, length, state, time }, seat, action, dice);
  if (isRefusal(decided)) return decided;
  const { events, result } = decided;
  return result ? [...events, gameEvent("game.ended", "public", { ...result, diceSecret }, result.verdict)] : events;
}

function openAgain({ present, prepared }: History, diceSecret: string, request: StoredEvent): readonly NewEvent[] {
  const { terms, seats, status } = evolveMeta(present.meta, request);
  return status === "WAITING" ? opening(prepared.rules, terms, seats, diceSecret) : [];
}

/** Old positions can hold what today's rules never expected, and that must not stop the review of the rest. */
function unlessFailing(decide: () => readonly NewEvent[] | Refusal): readonly NewEvent[] | Refusal {
  try {
    return decide();
  } catch (error) {
    return refuse("RULES_FAILED", `The rules fail on it: ${error instanceof Error ? error.message : error}`);
  }
}

/** The batch's one difference, or none. Undefined if it gave the rules nothing to decide. */
export function review(
  history: History,
  diceSecret: string,
  events: readonly StoredEvent[],
  batch: Batch,
): Difference[] | undefined {
  const request = must(events[0], "first event of a batch");
  // A fork's snapshot comes from its parent, which is not here to compare.
  const start = history.length === 0 && events[1]?.type === "game.positionCopied" ? 2 : 1;
  const recorded = events.slice(start);
  const record = actionRecordIn(request);
  const today = unlessFailing(() =>
    record ? decideAgain(history, diceSecret, record, request.time) : openAgain(history, diceSecret, request),
  );
  const refusal = isRefusal(today) ? today : undefined;
  const divergence = firstDivergence(recorded, isRefusal(today) ? [] : today);
  if (!divergence && !refusal) return record || recorded.length > 0 ? [] : undefined;

  const { index = 0, changes = [], ...bothWays } = divergence ?? {};
  const place = refusal ? 0 : Math.min(start + index, events.length - 1);
  return [
    {
      line: must(batch[place], "differing event").line,
      cursor: history.length + place + 1,
      action: record?.action,
      rulesVersions: record && { recorded: record.rulesVersion, today: history.prepared.ruleSet.version },
      refusal,
      ...bothWays,
      changes,
    },
  ];
}
