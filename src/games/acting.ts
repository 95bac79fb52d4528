/** The way of an action, from a seat's command to the events that answer it. */
import { isDeepStrictEqual } from "node:util";
import { isRefusal, isSide, must, Refusal, sideName, type Fact } from "../kernel";
import { readAction, spellAction, type ActionInput } from "./action-input";
import { actionRecordIn } from "./action-record";
import { checkSeat, checkStatus, decideAction } from "./deciding";
import { committedDice } from "./dice";
import { gameFact, type GameEventData, type SeatId } from "./game-events";
import type { History, ShownEvent } from "./history";
import { entropyOf } from "./opening";
import { situationOf } from "./procedures/situation";
import type { Table } from "./table";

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

export async function act(table: Table, seat: SeatId, command: Command): Promise<Answer> {
  const { history } = table;
  const refusal = await table.commit(() => decide(history, table.keys.diceSecret, seat, command));
  if (refusal) return { refusal, cursor: history.cursor(seat), events: [] };
  // The answer is read back from the log, so a retry gets the very one that the first attempt did.
  const before = must(history.cursorBeforeCommand(seat, command.commandId), "accepted command");
  const cursor = history.cursorAfterBatch(seat, before);
  return { cursor, events: history.shownTo(seat, before, cursor) };
}

/** The batch that a command adds to the log. None for one that is there already. */
function decide(history: History, diceSecret: string, seat: SeatId, command: Command): Fact[] | Refusal {
  const { commandId, expectedCursor, action: sent } = command;
  const { ruleSet } = history.edition;
  const action = readAction(ruleSet, sent);
  if (isRefusal(action)) return action;
  const actionInput = spellAction(ruleSet, action);

  const earlier = history.cursorBeforeCommand(seat, commandId);
  if (earlier !== undefined) return checkRetry(history.shownTo(seat, earlier, earlier + 1)[0], actionInput) ?? [];

  const { proceedings } = history.present;
  const dice = committedDice(diceSecret, entropyOf(proceedings.seats), history.rolled);
  const consequences =
    checkSeat(seat, action) ??
    checkStatus(proceedings, action) ??
    checkCursor(history.cursor(seat), expectedCursor) ??
    decideAction(situationOf(history), seat, action, dice);
  if (isRefusal(consequences)) return consequences;
  const { facts, result } = consequences;
  return [
    recordOf(seat, action.kind, { commandId, actionInput, rulesVersion: ruleSet.version }),
    ...facts,
    ...(result
      ? [gameFact("game.ended", "public", { ...result, diceSecret }, `The game ends. ${result.verdict}`)]
      : []),
  ];
}

const recordOf = (seat: SeatId, kind: string, taken: GameEventData<"game.refereeActed">): Fact =>
  isSide(seat)
    ? gameFact("game.actionTaken", seat, { side: seat, ...taken }, `The ${sideName(seat)} side acts: ${kind}.`)
    : gameFact("game.refereeActed", seat, taken, `The referee acts: ${kind}.`);

function checkRetry(taken: ShownEvent | undefined, actionInput: ActionInput): Refusal | undefined {
  const first = must(taken && actionRecordIn(taken), "action of a command");
  // Compared as it would be stored, where a field that is undefined is absent.
  if (isDeepStrictEqual(first.action, JSON.parse(JSON.stringify(actionInput)))) return undefined;
  return new Refusal("COMMAND_ID_REUSED", "This seat has already used that command id for another action.");
}

/** Cursors never go back, so this also refuses an action aimed at a position that has been undone. */
function checkCursor(cursor: number, expected?: number): Refusal | undefined {
  if (expected === undefined || expected === cursor) return undefined;
  return new Refusal("STALE_CURSOR", `This seat's cursor is ${cursor}, not ${expected}.`);
}
