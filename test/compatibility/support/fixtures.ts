/** Writes down the games that a release keeps, with what each viewer saw. */
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Perspective } from "../../../src/engine/views/perspective";
import { VIEWERS } from "../../../src/kernel";
import type { Catalogue } from "../../../src/scenarios/catalogue";
import { Games } from "../../../src/service/games";
import { operatorsArchiveLines } from "../../../src/service/transfer/exporting";
import { DATABASE_FILE } from "../../../src/store/sqlite/schema";
import { SqliteStore } from "../../../src/store/sqlite/store";
import { playBattles, shortestScenario } from "./battles";
import { CLUB, Club } from "./club";
import { playByMail } from "./mail-game";
import { pack } from "./releases";

export const MANIFEST = "games.json";

export interface Fixture {
  readonly ruleSet: string;
  readonly stage: "finished" | "unfinished" | "fork" | "mail";
  readonly id: string;
  readonly tokens: Record<string, string>;
  readonly head?: string;
  /** It stops in the middle of a resolution. */
  readonly interrupted: boolean;
  readonly seen: ReturnType<typeof seenIn>[];
}

export const archiveName = ({ ruleSet, stage }: Fixture): string => `${ruleSet}.${stage}.jsonl`;

/** What a viewer is shown, as plain JSON: now, and at a third and two thirds of the way. */
export function seenIn(game: Perspective) {
  const { viewer, cursor, awaiting, options, disputes, moment, meta } = game;
  const views = [1, 2, 3].map((thirds) => game.view(Math.ceil((cursor * thirds) / 3)));
  const undone = game.events().flatMap((event) => (event.undone ? [event.cursor] : []));
  const { status, seats } = meta;
  const names = seats.map(({ claim }) => claim?.name);
  const seen = { viewer, cursor, status, names, awaiting, options, disputes, moment, undone, views };
  // 0.1.0 recorded none of these.
  const { awaitingSeats, staff } = game;
  const { pace, title, tags, secondsPerMove } = meta.terms;
  const holders = seats.map(({ id, bot, commands }) => ({ id, bot, commands }));
  const talk = game.talk().map(({ data }) => data);
  const more = { awaitingSeats, staff, pace, title, tags, secondsPerMove, holders, talk };
  return JSON.parse(JSON.stringify({ ...seen, ...more, receipts: game.receipts() })) as typeof seen & typeof more;
}

export async function writeFixtures(catalogue: Catalogue, folder: string): Promise<Fixture[]> {
  const data = mkdtempSync(join(tmpdir(), "adjutant-"));
  const fixtures: Fixture[] = [];
  try {
    const store = await SqliteStore.open(data);
    try {
      const games = new Games(store, catalogue);
      const club = await Club.found(store, games);
      for (const ruleSet of catalogue.ruleSets) {
        const scenario = await shortestScenario(games, ruleSet);
        const battles = await playBattles(games, ruleSet, scenario);
        const mail = await playByMail(games, scenario, club.playerTokens);
        await club.follow(mail);
        for (const [stage, game] of Object.entries({ ...battles, mail })) {
          const { loaded, tokens, interrupted, now } = game;
          const seen = VIEWERS.map((viewer) => seenIn(new Perspective(loaded, viewer)));
          const fixture = {
            ruleSet: ruleSet.id,
            stage,
            id: loaded.id,
            tokens,
            head: now.head,
            interrupted,
            seen,
          } as Fixture;
          pack(join(folder, archiveName(fixture)), `${(await operatorsArchiveLines(store, loaded)).join("\n")}\n`);
          fixtures.push(fixture);
        }
      }
      pack(join(folder, CLUB), JSON.stringify(await club.close()));
    } finally {
      // Closing moves the write-ahead log into the one file.
      await store.close();
    }
    pack(join(folder, DATABASE_FILE), readFileSync(join(data, DATABASE_FILE)));
    pack(join(folder, MANIFEST), JSON.stringify(fixtures));
    return fixtures;
  } finally {
    rmSync(data, { recursive: true, force: true });
  }
}
