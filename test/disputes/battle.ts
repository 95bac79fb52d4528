/** Brawner Farm with every seat claimed, and bots to play the sides when a test wants the game moved on. */
import { BotPlayer } from "../../src/service/bots/player";
import type { NewGame } from "../../src/service/creating";
import type { EventStore } from "../../src/service/event-store";
import { Games } from "../../src/service/games";
import type { ShownEvent } from "../../src/engine/history/history";
import { Catalogue } from "../../src/scenarios/catalogue";
import { ruleSets } from "../../src/rulesets";
import { MemoryStore } from "../../src/store/memory";
import { shippedCatalogue } from "../support/catalogue";
import { seatedGame } from "../support/service";

export const catalogue = new Catalogue(ruleSets, shippedCatalogue());

export async function battle(terms: Partial<NewGame> = {}, store: EventStore = new MemoryStore()) {
  const defaults = { scenario: "august-fury/brawner-farm", referee: true, seed: "disputes" };
  const game = await seatedGame(new Games(store, catalogue), { ...defaults, ...terms });
  const loaded = await game.games.load(game.id);
  const { history } = loaded;
  const { rules } = history.prepared;
  const player = new BotPlayer(loaded);

  const awaited = () => rules.awaiting(history.present.position)[0];

  /** One action. Gives its events, secrets and all. */
  async function step(kind = "tactical"): Promise<ShownEvent[]> {
    await loaded.catchUp();
    const [side, before] = [awaited(), history.length];
    if (!side) throw new Error("The battle ended too soon for this test");
    await player.play({ side, kind });
    return history.shownTo("referee", before, history.length);
  }

  async function playUntil(wanted: (events: ShownEvent[]) => boolean): Promise<ShownEvent[]> {
    for (;;) {
      const events = await step();
      if (wanted(events)) return events;
    }
  }

  /** Neither side does anything but end its phases. */
  async function idleUntil(phase: string, turn = 1): Promise<void> {
    const now = () => rules.moment(history.present.position);
    await loaded.catchUp();
    while (now().phase !== phase || now().turn < turn) {
      const { refusal } = await game.act(awaited()!, { cwb: { endPhase: true } });
      if (refusal) throw new Error(refusal.message);
    }
  }

  const view = (viewer: Parameters<typeof history.cursor>[0] = "referee"): any =>
    history.viewAt(viewer, history.cursor(viewer));
  const army = (side: string): any => view().armies.find((each: any) => each.side === side);
  const correct = (correction: object) => game.act("referee", { correct: { note: "Put right.", cwb: correction } });

  return { ...game, store, history, awaited, step, playUntil, idleUntil, view, army, correct };
}

export type Battle = Awaited<ReturnType<typeof battle>>;

export const has = (events: readonly { type: string }[], ...types: string[]): boolean =>
  types.every((type) => events.some((event) => event.type === type));

/** Aimed fire that cost men and tried their morale. */
export const isTellingShot = (events: ShownEvent[]): boolean =>
  (events[0]!.data as any).actionInput.cwb.fire !== undefined &&
  has(events, "cwb.casualtiesTaken", "cwb.moraleChecked");
