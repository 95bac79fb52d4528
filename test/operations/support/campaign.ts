/** Many games played at once on two nodes while something goes wrong, and then audited. Tests and the soak share it. */
import assert from "node:assert/strict";
import { randomInt, randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import type { Relay } from "../../store/support/relay";
import { audit } from "./audit";
import type { Cluster } from "./cluster";
import { hasDice, Match } from "./match";

export const BRAWNER_FARM = "august-fury/brawner-farm";

/** One game in so many is against a bot. */
const BOT_EVERY = 4;
const LONGEST_LULL_MS = 300;
const POLL_MS = 10;
const DELAY_MS = 30;

export interface Figures {
  readonly games: number;
  readonly playedOut: number;
  readonly medianTurn: number;
  readonly acknowledged: number;
  readonly withDice: number;
  readonly byBots: number;
  readonly events: number;
  readonly retries: number;
  readonly resumptions: number;
}

export class Campaign {
  private readonly matches: Match[] = [];
  private over = false;

  constructor(
    private readonly cluster: Cluster,
    /** How many games are played at once. */
    private readonly width: number,
  ) {}

  /** Keeps the games going until `trouble` is over and dice have been thrown. It throws if any check fails. */
  async run(trouble: () => Promise<void>): Promise<Figures> {
    const direct = async (): Promise<void> => {
      await this.until(() => this.matches.length >= this.width);
      await trouble();
      await this.until(() => this.answers.some(hasDice));
      this.over = true;
    };
    try {
      await Promise.all([direct(), ...Array.from({ length: this.width }, (_, table) => this.keepPlaying(table))]);
      return this.tally(await Promise.all(this.matches.map((match) => audit(this.cluster, match))));
    } finally {
      this.over = true;
      for (const { watchers } of this.matches) for (const watcher of Object.values(watchers)) watcher.abandon();
    }
  }

  /** Kills each node in turn, at a random moment after so many more actions. Both may be down at once. */
  async killNodes(kills: number, actionsBetween = 3): Promise<void> {
    let left = kills;
    await Promise.all(
      this.cluster.nodes.map(async (node) => {
        while (left-- > 0 && !this.over) {
          await this.progress(actionsBetween);
          await pause(randomInt(LONGEST_LULL_MS));
          node = await this.cluster.kill(node);
        }
      }),
    );
    await this.progress();
  }

  /** Each round brings seven mishaps on the connections to the store, with play between them. */
  async disturb(relay: Relay, rounds: number, actionsBetween = this.width): Promise<void> {
    const mishaps = [
      () => relay.atAppend("before", "cut"),
      () => relay.atAppend("after", "cut"),
      () => relay.atAppend("before", "stall"),
      () => relay.atAppend("after", "stall"),
      () => relay.cut(),
      () => relay.stall(),
      async () => {
        relay.delayMs = DELAY_MS;
        await this.progress();
        await relay.atAppend("after", "cut");
        relay.delayMs = 0;
      },
    ];
    for (let round = 0; round < rounds; round++) {
      for (const mishap of mishaps) {
        await mishap();
        await this.progress(actionsBetween);
      }
    }
  }

  private get answers(): any[] {
    return this.matches.flatMap(({ acknowledged }) => acknowledged.map(({ answer }) => answer));
  }

  private async keepPlaying(table: number): Promise<void> {
    const bots = table % BOT_EVERY === BOT_EVERY - 1 ? [{ side: "confederate" }] : [];
    while (!this.over) {
      const match = await Match.create(this.cluster, { scenario: BRAWNER_FARM, seed: randomUUID(), bots });
      this.matches.push(match);
      match.watch();
      for (let playing = true; playing && !this.over;) playing = await match.step();
      await match.resign();
    }
  }

  /** Resolves when so many more actions have been acknowledged. */
  private async progress(actions = 3): Promise<void> {
    const count = (): number => this.matches.reduce((total, { acknowledged }) => total + acknowledged.length, 0);
    const goal = count() + actions;
    await this.until(() => count() >= goal);
  }

  private async until(holds: () => boolean): Promise<void> {
    while (!holds()) {
      assert(!this.over, "Play has stopped");
      await pause(POLL_MS);
    }
  }

  private tally(logs: readonly any[][]): Figures {
    const { answers, matches } = this;
    const events = logs.flat();
    return {
      games: matches.length,
      playedOut: matches.filter(({ playedOut }) => playedOut).length,
      medianTurn: matches.map(({ turn }) => turn).sort((a, b) => a - b)[matches.length >> 1],
      acknowledged: answers.length,
      withDice: answers.filter(hasDice).length,
      byBots: events.filter(({ type }) => type === "game.actionTaken").length - answers.length,
      events: events.length,
      retries: this.cluster.retries,
      resumptions: matches
        .flatMap(({ watchers }) => Object.values(watchers))
        .reduce((total, { resumptions }) => total + resumptions, 0),
    };
  }
}
