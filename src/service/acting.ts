/** The way of an action, from a seat's command to the events that answer it. */
import { isDeepStrictEqual } from "node:util";
import { isRefusal, isSide, must, refuse, type Refusal, sideName, type NewEvent } from "../kernel";
import { decodeAction, encodeAction, type ActionInput } from "../engine/actions/input";
import { actionRecordIn } from "../engine/actions/record";
import { checkSeat, checkStatus, decideAction } from "../engine/step";
import { committedDice } from "../engine/dice";
import { gameEvent, type GameEventData, type SeatId } from "../engine/events/declared";
import type { History, ShownEvent } from "../engine/history/history";
import { entropyOf } from "../engine/opening";
import { situationOf } from "../engine/procedures/situation";
import type { LoadedGame } from "./loaded-game";

export interface Command {
  readonly commandId: string;
  readonly expectedCursor?: number;
  readonly action: ActionInput;
}

export interface Answer {
  readonly refusal?: Refusal;
  readonly cursor: number;
  readonly events: readonly ShownEvent[];
}

export async function act(loaded: LoadedGame, seat: SeatId, command: Command): Promise<Answer> {
  const { history } = loaded;
  const refusal = await loaded.commit(() => decide(history, loaded.keys.diceSecret, seat, command));
  if (refusal) return { refusal, cursor: history.cursor(seat), events: [] };
  // The answer is read back from the log, so a retry gets the very one that the first attempt did.
  const before = must(history.cursorBeforeCommand(seat, command.commandId), "accepted command");
  const cursor = history.cursorAfterBatch(seat, before);
  return { cursor, events: history.shownTo(seat, before, cursor) };
}

/** The batch that a command adds to the log. None for one that is there already. */
function decide(history: History, diceSecret: string, seat: SeatId, command: Command): NewEvent[] | Refusal {
  const { commandId, expectedCursor, action: sent } = command;
  const { ruleSet } = history.prepared;
  const action = decodeAction(ruleSet, sent);
  if (isRefusal(action)) return action;
  const actionInput = encodeAction(ruleSet, action);

  const earlier = history.cursorBeforeCommand(seat, commandId);
  if (earlier !== undefined) return checkRetry(history.shownTo(seat, earlier, earlier + 1)[0], actionInput) ?? [];

  const { meta } = history.present;
  const dice = committedDice(diceSecret, entropyOf(meta.seats), history.rolled);
  const consequences =
    checkSeat(seat, action) ??
    checkStatus(meta, action) ??
    checkCursor(history.cursor(seat), expectedCursor) ??
    decideAction(situationOf(history), seat, action, dice);
  if (isRefusal(consequences)) return consequences;
  const { events, result } = consequences;
  return [
    recordOf(seat, action.kind, { commandId, actionInput, rulesVersion: ruleSet.version }),
    ...events,
    ...(result
      ? [gameEvent("game.ended", "public", { ...result, diceSecret }, `The game ends. ${result.verdict}`)]
      : []),
  ];
}

const recordOf = (seat: SeatId, kind: string, taken: GameEventData<"game.refereeActed">): NewEvent =>
  isSide(seat)
    ? gameEvent("game.actionTaken", seat, { side: seat, ...taken }, `The ${sideName(seat)} side acts: ${kind}.`)
    : gameEvent("game.refereeActed", seat, taken, `The referee acts: ${kind}.`);

function checkRetry(taken: ShownEvent | undefined, actionInput: ActionInput): Refusal | undefined {
  const first = must(taken && actionRecordIn(taken), "action of a command");
  // Compared as it would be stored, where a field that is undefined is absent.
  if (isDeepStrictEqual(first.action, JSON.parse(JSON.stringify(actionInput)))) return undefined;
  return refuse("COMMAND_ID_REUSED", "This seat has already used that command id for another action.");
}

/** Cursors never go back, so this also refuses an action aimed at a position that has been undone. */
function checkCursor(cursor: number, expected?: number): Refusal | undefined {
  if (expected === undefined || expected === cursor) return undefined;
  return refuse("STALE_CURSOR", `This seat's cursor is ${cursor}, not ${expected}.`);
}
