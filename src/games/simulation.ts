import { setImmediate as giveWay } from "node:timers/promises";
import { must, type Moment, type Side } from "../kernel";
import { awaitedBot, BotPlayer } from "./bot-player";
import { Perspective } from "./perspective";
import { outcomeOf } from "./proceedings";
import type { Table } from "./table";

export interface BattleResult {
  readonly id: string;
  /** Null for a draw. */
  readonly winner: Side | null;
  readonly summary: string;
  readonly turns: number;
  readonly events: number;
  readonly head: string;
  readonly report: readonly string[];
}

/** Plays a game between two bots to its end. Nothing covers for a bot here: its first fault is thrown. */
export async function playToEnd(table: Table, onProgress: (moment: Moment) => void): Promise<BattleResult> {
  const { history } = table;
  const moment = (): Moment => history.edition.rules.moment(history.present.position);
  const player = new BotPlayer(table);
  for (let turn = awaitedBot(table); turn; turn = awaitedBot(table)) {
    await player.play(turn);
    onProgress(moment());
    await giveWay();
  }
  const { proceedings, head, report } = new Perspective(table, "referee");
  return {
    id: table.id,
    ...must(outcomeOf(proceedings), "outcome of a game that awaits nobody"),
    turns: moment().turn,
    events: history.length,
    head: must(head, "published head"),
    report: must(report, "report"),
  };
}
