/** The way of an action, from a seat's command to the events that answer it. */
import { isDeepStrictEqual } from "node:util";
import { isRefusal, must, Refusal, sideName, type Fact, type Side } from "../kernel";
import { readAction, spellAction, type ActionInput, type OwnedAction } from "./action-input";
import { committedDice } from "./dice";
import { decideGameAction, type Consequences, type GameActionKind } from "./game-actions";
import { gameFact, type GameEventData } from "./game-events";
import type { History, ShownEvent } from "./history";
import { entropyOf } from "./opening";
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

export async function act(table: Table, side: Side, command: Command): Promise<Answer> {
  const { history } = table;
  const refusal = await table.commit(() => decide(history, table.keys.diceSecret, side, command));
  if (refusal) return { refusal, cursor: history.cursor(side), events: [] };
  // The answer is read back from the log, so a retry gets the very one that the first attempt did.
  const before = must(history.cursorBeforeCommand(side, command.commandId), "accepted command");
  const cursor = history.cursorAfterBatch(side, before);
  return { cursor, events: history.shownTo(side, before, cursor) };
}

function decide(history: History, diceSecret: string, side: Side, command: Command): Fact[] | Refusal {
  const { commandId, expectedCursor } = command;
  const { ruleSet } = history.edition;
  const action = readAction(ruleSet, command.action);
  if (isRefusal(action)) return action;
  const actionInput = spellAction(ruleSet, action);

  const earlier = history.cursorBeforeCommand(side, commandId);
  if (earlier !== undefined) return checkRetry(history.shownTo(side, earlier, earlier + 1)[0], actionInput) ?? [];

  const consequences = checkInPlay(history, side, expectedCursor) ?? rule(history, diceSecret, side, action);
  if (isRefusal(consequences)) return consequences;
  const { facts, result } = consequences;
  const taken = { side, commandId, actionInput, rulesVersion: ruleSet.version };
  return [
    gameFact("game.actionTaken", side, taken, `The ${sideName(side)} side acts: ${action.kind}.`),
    ...facts,
    ...(result
      ? [gameFact("game.ended", "public", { ...result, diceSecret }, `The game ends. ${result.verdict}`)]
      : []),
  ];
}

function checkRetry(taken: ShownEvent | undefined, actionInput: ActionInput): Refusal | undefined {
  const first = must(taken, "action of a command").data as GameEventData<"game.actionTaken">;
  // Compared as it would be stored, where a field that is undefined is absent.
  if (isDeepStrictEqual(first.actionInput, JSON.parse(JSON.stringify(actionInput)))) return undefined;
  return new Refusal("COMMAND_ID_REUSED", "This seat has already used that command id for another action.");
}

function checkInPlay(history: History, side: Side, expectedCursor?: number): Refusal | undefined {
  const { status } = history.present.proceedings;
  if (status === "WAITING") return new Refusal("NOT_STARTED", "Play begins once every side is seated.");
  if (status === "FINISHED") return new Refusal("GAME_OVER", "The game is over.");
  const cursor = history.cursor(side);
  if (expectedCursor === undefined || expectedCursor === cursor) return undefined;
  return new Refusal("STALE_CURSOR", `This seat's cursor is ${cursor}, not ${expectedCursor}.`);
}

function rule(history: History, diceSecret: string, side: Side, action: OwnedAction): Consequences | Refusal {
  const { rules } = history.edition;
  const { proceedings, position } = history.present;
  const { owner, kind, input } = action;
  if (owner === "game") {
    return decideGameAction(kind as GameActionKind, { side, proceedings, turn: rules.moment(position).turn });
  }
  const dice = committedDice(diceSecret, entropyOf(proceedings.seats), history.rolled);
  const decision = rules.decide(position, side, { kind, input }, dice);
  if (isRefusal(decision)) return decision;
  const outcome = rules.outcome(decision.state);
  return {
    facts: decision.facts,
    result: outcome && { ending: "victoryConditions", winner: outcome.winner ?? undefined, verdict: outcome.summary },
  };
}
