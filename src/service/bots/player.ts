import { must, type Action, type BotSeat, type Offer, type Side } from "../../kernel";
import { act } from "../acting";
import { encodeAction } from "../../engine/actions/input";
import { botRandom } from "../../engine/dice";
import { StoreUnavailable } from "../event-store";
import { Perspective } from "../../engine/views/perspective";
import { seatOf } from "../../engine/meta";
import type { LoadedGame } from "../loaded-game";

/** A bot threw, had nothing to play, or chose an action that was refused. Only its cause may tell the bot's secrets. */
export class BotFault extends Error {}

export interface BotTurn {
  readonly side: Side;
  readonly kind: string;
}

interface Run {
  readonly side: Side;
  readonly actions: Iterator<Action>;
  /** Where the bot's last action left its side. Any other cursor means that its plan is out of date. */
  cursor: number;
}

/** The first bot that play is waiting for. */
export function awaitedBot(loaded: LoadedGame): BotTurn | undefined {
  const { meta, awaiting } = new Perspective(loaded, "spectator");
  for (const side of awaiting) {
    const kind = seatOf(meta.seats, side)?.bot;
    if (kind !== undefined) return { side, kind };
  }
  return undefined;
}

/** Plays one game's bots, an action at a time, through the same checks as any player. */
export class BotPlayer {
  private run?: Run;

  constructor(private readonly loaded: LoadedGame) {}

  async play(turn: BotTurn): Promise<void> {
    try {
      await this.submit(turn.side, this.choose(turn));
    } catch (cause) {
      this.run = undefined;
      if (cause instanceof StoreUnavailable) throw cause;
      throw new BotFault(
        `The ${turn.kind} bot playing ${turn.side} failed at cursor ${this.loaded.history.cursor(turn.side)}`,
        { cause },
      );
    }
  }

  /** Keeps a game going when its bot has failed. */
  async playAnyLegalAction(side: Side): Promise<void> {
    const { actions } = this.loaded.history.prepared.ruleSet;
    const plays = this.offers(side)
      .map(({ example }) => example)
      .filter(({ kind }) => actions[kind]?.category === "PLAY");
    await this.submit(side, must(plays.find(({ kind }) => kind === "endPhase") ?? plays[0], "legal action"));
  }

  private choose({ side, kind }: BotTurn): Action {
    const { history } = this.loaded;
    const cursor = history.cursor(side);
    if (this.run?.side === side && this.run.cursor === cursor) {
      const next = this.run.actions.next();
      if (!next.done) return next.value;
    }
    const bot = must(history.prepared.ruleSet.bots[kind], `bot called ${kind}`);
    this.run = { side, cursor, actions: bot(this.seat(side)) };
    const first = this.run.actions.next();
    if (first.done) throw new Error("it is awaited but has nothing to play");
    return first.value;
  }

  private async submit(side: Side, chosen: Action): Promise<void> {
    const { history } = this.loaded;
    const expectedCursor = history.cursor(side);
    const action = encodeAction(history.prepared.ruleSet, { ...chosen, owner: "rules" });
    // Nodes that play the same turn send the same id, so only one of them is heard.
    const { refusal, cursor } = await act(this.loaded, side, {
      commandId: `bot-${expectedCursor}`,
      expectedCursor,
      action,
    });
    if (refusal && cursor === expectedCursor) {
      throw new Error(`${JSON.stringify(action)} was refused (${refusal.code}): ${refusal.message}`);
    }
    const stillAwaited = new Perspective(this.loaded, side).awaiting.includes(side);
    if (this.run && !refusal && stillAwaited) this.run.cursor = cursor;
    else this.run = undefined;
  }

  private offers(side: Side): readonly Offer[] {
    const { prepared, present } = this.loaded.history;
    return prepared.rules.legalActions(present.position, side);
  }

  private seat(side: Side): BotSeat {
    const { history, keys } = this.loaded;
    return {
      side,
      view: () => history.viewAt(side, history.cursor(side)),
      legalActions: () => this.offers(side),
      ask: (name, args) => history.prepared.rules.ask(history.present.position, side, name, args),
      random: botRandom(keys.diceSecret, `${side}:${history.cursor(side)}`),
    };
  }
}
