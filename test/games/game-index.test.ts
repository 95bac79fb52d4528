/** The indexed list against a plain filter and sort, as games are made, played, forked, imported and deleted. */
import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { isTaken } from "../../src/engine/meta";
import type { GameFilter, ListedGame } from "../../src/projections/game-index";
import { GameList } from "../../src/projections/game-list";
import { deleteGame } from "../../src/service/deletions";
import { Games } from "../../src/service/games";
import { Keys } from "../../src/service/keys";
import { Catalogue } from "../../src/scenarios/catalogue";
import { MemoryStore } from "../../src/store/memory";
import { NIGHT_WATCH, nightWatch, picketLine } from "../support/picket-line";
import { gameInPlay, until } from "../support/service";

const DAWN_WATCH = "dawn-watch";
const catalogue = new Catalogue([picketLine], [nightWatch(), { ...nightWatch(), id: DAWN_WATCH }]);

const STEPS = [
  "create",
  "createWithBot",
  "play",
  "fork",
  "claim",
  "end",
  "delete",
  "beginImport",
  "endImport",
] as const;
const step = fc.record({
  kind: fc.constantFrom(...STEPS, "play", "fork"),
  scenario: fc.constantFrom(NIGHT_WATCH, DAWN_WATCH),
  pick: fc.nat(20),
});
type Step = typeof step extends fc.Arbitrary<infer Each> ? Each : never;

const maybe = <T>(...values: T[]) => fc.constantFrom<T | undefined>(undefined, undefined, ...values);
const filter = fc.record({
  status: maybe("WAITING" as const, "PLAYING" as const, "FINISHED" as const),
  scenario: maybe(NIGHT_WATCH, DAWN_WATCH),
  ruleSet: maybe("picket-line", "another"),
  hasBot: maybe(true, false),
  hasVacantSeat: maybe(true, false),
});

/** A store, and what has been done to it. */
class World {
  readonly store = new MemoryStore();
  readonly games = new Games(this.store, catalogue);
  private readonly ids = new Set<string>();
  /** Games that were deleted before their end stay here, for their forks stay withheld. */
  private readonly inPlay = new Set<string>();
  private readonly parents = new Map<string, string>();
  private readonly refereed: Awaited<ReturnType<typeof gameInPlay>>[] = [];
  private readonly codes: { id: string; code: string }[] = [];
  private readonly imports: (() => Promise<void>)[] = [];

  async take({ kind, scenario, pick }: Step): Promise<void> {
    const playable = this.refereed.filter(({ id }) => this.ids.has(id) && this.inPlay.has(id));
    const game = playable[pick % playable.length];
    if (kind === "create" || kind === "createWithBot") {
      const bots = kind === "create" ? [] : [{ side: "union", kind: "random" }];
      this.add(await this.games.create({ scenario, bots }));
    } else if (kind === "play") {
      const played = await gameInPlay(this.games, { scenario, referee: true });
      this.refereed.push(played);
      this.ids.add(played.id);
      this.inPlay.add(played.id);
    } else if (kind === "fork" && game) {
      this.parents.set(this.add(await this.games.fork({ gameId: game.id }, game.tokens.referee)), game.id);
    } else if (kind === "claim") {
      const [invitation] = this.codes.splice(pick % this.codes.length, 1);
      if (invitation && this.ids.has(invitation.id)) await this.games.claim({ code: invitation.code });
    } else if (kind === "end" && game) {
      await game.act("union", { resign: true });
      this.inPlay.delete(game.id);
    } else if (kind === "delete" && this.ids.size > 0) {
      const id = game?.id ?? [...this.ids][pick % this.ids.size]!;
      await deleteGame(this.store, id);
      this.ids.delete(id);
    } else if (kind === "beginImport") {
      await this.beginImport(scenario);
    } else if (kind === "endImport") {
      await this.imports.pop()?.();
    }
  }

  async shown(): Promise<ListedGame[]> {
    const ids = [...this.ids].filter((id) => !this.inPlay.has(this.parents.get(id) ?? ""));
    return Promise.all(ids.map(async (id) => ({ id, meta: (await this.games.load(id)).history.present.meta })));
  }

  private add({ game: { gameId: id }, invitations }: Awaited<ReturnType<Games["create"]>>): string {
    this.ids.add(id);
    this.codes.push(...invitations.map(({ code }) => ({ id, code })));
    return id;
  }

  private async beginImport(scenario: string): Promise<void> {
    const elsewhere = new MemoryStore();
    const { id, games } = await gameInPlay(new Games(elsewhere, catalogue), { scenario });
    const { diceSecret, history } = await games.load(id);
    const log = await elsewhere.read(`game-${id}`);
    await Keys.create(this.store, id, diceSecret, [], { count: log.length, head: history.head! });
    await this.store.append(`game-${id}`, 0, log.slice(0, -1));
    this.imports.push(async () => {
      await this.store.append(`game-${id}`, log.length - 1, log.slice(-1));
      this.ids.add(id);
    });
  }
}

function plainly(games: readonly ListedGame[], wanted: GameFilter): string[] {
  const is = <T>(value: T | undefined, actual: T) => value === undefined || value === actual;
  return games
    .filter(({ meta }) => is(wanted.status, meta.status))
    .filter(
      ({ meta: { terms } }) => is(wanted.scenario, terms.scenario.id) && is(wanted.ruleSet, terms.scenario.ruleSet),
    )
    .filter(({ meta }) =>
      is(
        wanted.hasBot,
        meta.seats.some(({ bot }) => bot),
      ),
    )
    .filter(({ meta }) => is(wanted.hasVacantSeat, !meta.seats.every(isTaken)))
    .map(({ id, meta }) => `${meta.createdAt} ${id}`)
    .sort()
    .reverse()
    .map((line) => line.split(" ")[1]!);
}

async function expectPages(list: GameList, wanted: GameFilter, first: number, expected: string[]): Promise<void> {
  let after: string | undefined;
  for (let from = 0; from === 0 || from < expected.length; from += first) {
    const { games, totalCount, next } = await list.page(wanted, first, after);
    expect([games.map(({ id }) => id), totalCount]).toEqual([expected.slice(from, from + first), expected.length]);
    expect(next !== undefined).toBe(from + first < expected.length);
    after = next;
  }
}

/** Resolves once the list has read all that has been written. */
async function caughtUp(list: GameList, store: MemoryStore): Promise<void> {
  await list.page({}, 1);
  for (let turn = 0; turn < 3; turn++) await nextTurn();
  for (const stream of await store.streams("game-")) {
    const { length } = await store.read(stream);
    await until(() => list.lengthOf(stream.slice("game-".length)) === length);
  }
}

it("every page and count is that of a plain filter and sort, in a list that kept up and in a new one", async () => {
  const steps = fc.array(step, { minLength: 15, maxLength: 30 });
  const filters = fc.array(filter, { minLength: 4, maxLength: 4 });
  const property = fc.asyncProperty(steps, filters, fc.integer({ min: 1, max: 4 }), async (taken, asked, first) => {
    const world = new World();
    const report = jest.fn();
    const [running, restarted] = [new GameList(world.store, report), new GameList(world.store, report)];
    const check = async (list: GameList) => {
      await caughtUp(list, world.store);
      const shown = await world.shown();
      for (const wanted of [{}, ...asked]) await expectPages(list, wanted, first, plainly(shown, wanted));
    };
    try {
      for (const each of taken) {
        await world.take(each);
        await check(running);
      }
      await check(restarted);
      expect(report).not.toHaveBeenCalled();
    } finally {
      await Promise.all([running.stop(), restarted.stop(), world.store.close()]);
    }
  });
  await fc.assert(property, { seed: 1862, numRuns: 25, endOnFailure: true });
});
