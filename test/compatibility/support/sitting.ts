import { randomUUID } from "node:crypto";
import type { ActionInput } from "../../../src/engine/actions/input";
import type { BotTurn } from "../../../src/engine/bots/turn";
import type { SeatId } from "../../../src/engine/events/declared";
import { wholeSeat } from "../../../src/engine/staff/duty";
import { awaitedSeatsIn, seatsOfSide } from "../../../src/engine/teams";
import { Perspective } from "../../../src/engine/views/perspective";
import type { RuleSet, Side } from "../../../src/kernel";
import { BotPlayer } from "../../../src/service/bots/player";
import { awaitedBot } from "../../../src/service/bots/turns";
import type { Games, Opened } from "../../../src/service/games";
import type { LoadedGame } from "../../../src/service/loaded-game";

export type Bots = Record<Side, string>;

const ablestBot = ({ bots }: RuleSet): string => ("tactical" in bots ? "tactical" : Object.keys(bots)[0]);

/** A game whose seats are people's, so that they have tokens, and whose moves are chosen by bots. */
export class Sitting {
  private readonly player: BotPlayer;

  constructor(
    private readonly games: Games,
    readonly loaded: LoadedGame,
    readonly tokens: Record<string, string>,
    private readonly bots?: Bots,
  ) {
    this.player = new BotPlayer(loaded);
  }

  static async at(games: Games, { game, invitations }: Opened, bots?: Bots): Promise<Sitting> {
    const tokens: Record<string, string> = {};
    for (const { seat, code } of invitations) {
      tokens[seat] = (await games.claim({ code, name: `The ${seat}`, entropy: seat })).token;
    }
    return new Sitting(games, await games.load(game.gameId), tokens, bots);
  }

  get now(): Perspective {
    return new Perspective(this.loaded, "referee");
  }

  get turn(): number {
    return this.now.moment!.turn;
  }

  /** In some rule sets a whole game may be over within one turn. */
  get isUnderWay(): boolean {
    return this.turn >= 2 || (this.turn === 1 && this.loaded.history.length >= 150);
  }

  get interrupted(): boolean {
    const { prepared, present } = this.loaded.history;
    return prepared.rules.refereeing.isInterrupted(present.position);
  }

  async act(seat: SeatId, action: ActionInput) {
    const answer = await this.games.act(this.loaded.id, this.tokens[seat], { commandId: randomUUID(), action });
    if (answer.refusal) throw new Error(`${JSON.stringify(action)} was refused: ${answer.refusal.message}`);
    return answer.events;
  }

  /** Only a staff knows how to play a part of an army. */
  private turnOf(side: Side): BotTurn {
    const { prepared, present: game } = this.loaded.history;
    const kind = this.bots?.[side] ?? ablestBot(prepared.ruleSet);
    if (seatsOfSide(game.meta, side).length === 1) return { side, kind };
    const [seat] = awaitedSeatsIn(prepared.rules, game, side).filter((each) => each.startsWith(side));
    return { side, seat, kind, brief: wholeSeat(prepared, game, seat) };
  }

  /** Gives whether that came about before the game ended. `last` is the side that has just acted. */
  async playUntil(done: (last: Side) => boolean): Promise<boolean> {
    for (let [side] = this.now.awaiting; side; [side] = this.now.awaiting) {
      await this.player.play(awaitedBot(this.loaded) ?? this.turnOf(side));
      if (this.now.awaiting.length > 0 && done(side)) return true;
    }
    return false;
  }

  playActions(count: number): Promise<boolean> {
    return this.playUntil(() => --count === 0);
  }
}
