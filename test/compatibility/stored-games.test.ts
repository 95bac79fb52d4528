/** The games that each release stored must open, look the same and play on. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { operatorsArchiveLines } from "../../src/service/transfer/exporting";
import { readArchive } from "../../src/archives/checking";
import { importArchive } from "../../src/service/transfer/importing";
import { verifyArchive } from "../../src/archives/verifying";
import type { EventStore } from "../../src/service/event-store";
import { checkMail } from "../../src/service/integrity/mail-check";
import { checkStore } from "../../src/service/integrity/store-check";
import { Games } from "../../src/service/games";
import { Catalogue } from "../../src/scenarios/catalogue";
import { ruleSets } from "../../src/rulesets";
import { MemoryStore } from "../../src/store/memory";
import { DATABASE_FILE } from "../../src/store/sqlite/schema";
import { SqliteStore } from "../../src/store/sqlite/store";
import { read } from "../archives/support/archives";
import { scratchFolders } from "../support/service";
import { CLUB, foundBy, type ClubRecord } from "./support/club";
import { archiveName, MANIFEST, seenIn, type Fixture } from "./support/fixtures";
import { GAMES, RELEASES, releasesWith, unpack } from "./support/releases";
import { Sitting } from "./support/sitting";

const scratch = scratchFolders();

// With no scenario on offer, a game has only what it pinned.
const catalogue = new Catalogue(ruleSets, []);

const releases = releasesWith(GAMES).map((version) => {
  const file = (name: string) => unpack(join(RELEASES, version, GAMES, name));
  return { version, file, fixtures: JSON.parse(file(MANIFEST).toString()) as Fixture[] };
});

it.each(ruleSets.map(({ id }) => id))("%s has fixtures (npm run release:fixtures makes them)", (id) => {
  const stages = releases.flatMap(({ fixtures }) => fixtures.filter(({ ruleSet }) => ruleSet === id));
  expect(stages.map(({ stage }) => stage)).toEqual(expect.arrayContaining(["finished", "unfinished", "fork"]));
});

async function expectSameViews(games: Games, { id, seen }: Fixture, tokens: Record<string, string>) {
  for (const expected of seen) {
    const { viewer } = expected;
    const game = await games.look(id, { token: tokens[viewer] ?? tokens.referee, as: viewer });
    expect(seenIn(game!)).toMatchObject(expected);
  }
  for (const [seat, token] of Object.entries(tokens)) expect((await games.look(id, { token }))!.seat).toBe(seat);
}

/** A finished game plays on as a fork. Then it is ended, so that old events and new are verified as one log. */
async function expectToPlayOn(store: EventStore, { id }: Fixture, tokens: Record<string, string>, actions: number) {
  const games = new Games(store, catalogue);
  let game = new Sitting(games, await games.load(id), tokens);
  if (game.now.meta.status === "FINISHED") {
    const actions = game.now.events().filter(({ type, undone }) => type === "game.actionTaken" && !undone);
    const beforeEvent = actions[Math.floor(actions.length / 2)].id;
    game = await Sitting.at(games, await games.fork({ gameId: id, beforeEvent, seed: "on" }));
  }
  const [seat] = game.now.awaitingSeats;
  const offers = (await games.look(game.loaded.id, { token: game.tokens[seat] }))!.legalActions();
  await game.act(seat, offers.find(({ category }) => category === "PLAY")!.example);
  if (await game.playActions(actions)) await game.act("union", { resign: true });
  const archive = await read(await operatorsArchiveLines(store, game.loaded));
  expect(await verifyArchive(archive, catalogue)).toMatchObject({ status: "FINISHED", head: game.now.head });
}

describe.each(releases)("release $version", ({ version, file, fixtures }) => {
  describe("its database", () => {
    let store: EventStore;
    beforeAll(async () => {
      const data = scratch();
      writeFileSync(join(data, DATABASE_FILE), file(DATABASE_FILE));
      store = await SqliteStore.open(data);
    });
    afterAll(() => store.close());

    it("is sound throughout", async () => {
      const { sound, faults, incomplete } = await checkStore(store);
      expect([faults, incomplete, (await checkMail(store)).damaged]).toEqual([[], [], []]);
      expect([...sound.keys()]).toEqual(expect.arrayContaining(fixtures.map(({ id }) => id)));
    });

    if (version !== "0.1.0") {
      it("keeps its players, read-only tokens, webhooks, and cancelled and deleted games", async () => {
        const { keys, found } = JSON.parse(file(CLUB).toString()) as ClubRecord;
        expect(await foundBy(store, new Games(store, catalogue), keys)).toMatchObject(found);
      });
    }

    it.each(fixtures)("$ruleSet, $stage: looks the same to the old tokens, and plays on", async (fixture) => {
      await expectSameViews(new Games(store, catalogue), fixture, fixture.tokens);
      await expectToPlayOn(store, fixture, fixture.tokens, 20);
    });
  });

  describe("its archives", () => {
    const store = new MemoryStore();

    it.each(fixtures)("$ruleSet, $stage: verifies, imports, looks the same and plays on", async (fixture) => {
      const archive = await readArchive([file(archiveName(fixture))]);
      const { cursor: events, status } = fixture.seen.at(-1)!;
      expect(await verifyArchive(archive, catalogue, { head: fixture.head })).toMatchObject({ events, status });

      const games = new Games(store, catalogue);
      const { invitations } = await importArchive(store, catalogue, archive);
      const tokens: Record<string, string> = {};
      for (const { seat, code } of invitations) tokens[seat] = (await games.claim({ code })).token;
      await expectSameViews(games, fixture, tokens);
      // The same position is played further from the database.
      await expectToPlayOn(store, fixture, tokens, 2);
    });
  });
});
