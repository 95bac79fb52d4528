import { applyPatch, compare } from "fast-json-patch";
import { botRandom } from "../../src/engine/dice";
import { Games } from "../../src/service/games";
import { isGameEvent } from "../../src/engine/events/declared";
import { VIEWERS, type Viewer } from "../../src/kernel";
import { battle, catalogue, type Battle } from "./battle";

const ACTIONS = 100;

const copy = (value: unknown) => JSON.parse(JSON.stringify(value));

/** Patches may leave a view's fields in another order. */
const sameJson = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other) || compare(copy(one), copy(other)).length === 0;

/** Keeps a view current by live patches alone, and notes it at each cursor. */
async function follower(game: Battle, viewer: Viewer) {
  const feed = await game.games.updates(game.id, 0, { token: game.tokens.referee, as: viewer });
  const views = new Map<number, unknown>();
  let [cursor, view] = [0, copy(game.history.viewAt(viewer, 0))];
  const catchUp = async () => {
    while (cursor < game.history.cursor(viewer)) {
      const { value } = await feed.next();
      view = applyPatch(view, copy(value.patch), true).newDocument;
      views.set((cursor = value.cursor), copy(view));
    }
  };
  return { viewer, views, catchUp, stop: () => feed.return() };
}

/** Now and then takes back, corrects or rewinds. Gives the kind of what it did. */
async function meddle(game: Battle, record: any, random: () => number): Promise<string | undefined> {
  const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)]!;
  const chance = random();
  if (chance < 0.18) return (await game.act(record.data.side, { takeBack: true })).refusal ? undefined : "takeBack";
  if (chance < 0.22) {
    // Under double-blind little else can be taken back.
    const side = pick(["union", "confederate"]);
    await game.act(side, { cwb: { setStandingOrders: { retreat: "ask" } } });
    return (await game.act(side, { takeBack: true })).refusal ? undefined : "takeBack";
  }
  if (chance < 0.26) {
    const side = pick(["union", "confederate"]);
    const morale = { side, piece: pick<any>(game.army(side).pieces).id, morale: "shaken" };
    return (await game.correct({ morale })).refusal ? undefined : "correct";
  }
  if (chance > 0.31) return undefined;
  const beforeEvent = game.history.log.eventAt(pick(game.history.log.batches.slice(-6)).start).id;
  return (await game.act("referee", { rewind: { beforeEvent, note: "Again." } })).refusal ? undefined : "rewind";
}

it.each([[[]], [["double-blind"]]])(
  "with options %j, every view asked for later is the one that was delivered live",
  async (options: string[]) => {
    const game = await battle({ options });
    const followers = await Promise.all(VIEWERS.map((viewer) => follower(game, viewer)));
    const random = botRandom("past views", options.join());
    const meddled = new Set<string | undefined>([undefined]);
    for (let count = 0; game.awaited() && (count < ACTIONS || meddled.size < 4); count++) {
      const [record] = await game.step();
      for (const each of followers) await each.catchUp();
      meddled.add(await meddle(game, record, random));
    }
    expect(meddled).toEqual(new Set([undefined, "takeBack", "correct", "rewind"]));
    await game.act("union", { resign: true });

    const restarted = new Games(game.store, catalogue);
    const { rules } = game.history.prepared;
    for (const { viewer, views, catchUp, stop } of followers) {
      await catchUp();
      await stop();
      const later = (await restarted.look(game.id, { as: viewer }))!;
      const differing = [...views].filter(([cursor, view]) => !sameJson(later.view(cursor), view));
      expect(differing.map(([cursor]) => cursor)).toEqual([]);
      // Cursors inside an action are never delivered, so there the restarted node is held to the one that ran.
      for (let cursor = 0; cursor <= later.cursor; cursor++) {
        if (!sameJson(later.view(cursor), game.history.viewAt(viewer, cursor)))
          throw new Error(`${viewer} at ${cursor}`);
      }

      // His own standing events are enough to make his view, so no undo has shown him anything else.
      const beforeTheEnd = later.at({ before: later.events().at(-1)!.id });
      const standing = beforeTheEnd.events().filter(({ type, undone }) => !undone && !isGameEvent(type));
      const position = standing.reduce((state, event) => rules.evolve(state, event), rules.initial);
      expect(copy(rules.view(position, viewer))).toEqual(copy(beforeTheEnd.view()));
    }
  },
);
