import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { readArchive } from "../../src/archives/checking";
import { verifyArchive } from "../../src/archives/verifying";
import { openArchive, startGame, type Game } from "../../src/library";
import { ruleSets } from "../../src/rulesets";
import { Catalogue } from "../../src/scenarios/catalogue";
import { BRAWNER_FARM, ONE_OF_EACH, played } from "./support";

const verified = async (game: Game) =>
  verifyArchive(await readArchive([Buffer.from(game.archive())]), new Catalogue(ruleSets, []));
const resigned = (game: Game) => game.step("union", { kind: "resign" }).game!;
const seen = (game: Game) => JSON.stringify(game.view("referee"));

it.each(ONE_OF_EACH)("%s is archived, opened and played on with the same dice", async (scenario) => {
  const game = played(startGame({ scenario, seed: 1 }), 15);
  expect(await verified(game)).toMatchObject({ status: "PLAYING", reviewed: 16, differences: [] });
  const later = played(await openArchive(game.archive()), 30);
  expect(JSON.parse(seen(later))).toEqual(JSON.parse(seen(played(game, 30))));
  expect(await verified(resigned(later))).toMatchObject({ status: "FINISHED", reviewed: 47, differences: [] });
});

it("opens a finished game at an earlier moment, as a game with an id of its own", async () => {
  const earlier = played(startGame({ scenario: BRAWNER_FARM, seed: 1 }), 5);
  const ended = resigned(played(earlier, 5));
  const events = earlier.events("referee").length;
  // One event more is only the record of the next action.
  for (const taken of [events, events + 1]) {
    const opened = await openArchive(ended.archive(), { events: taken });
    expect(JSON.parse(seen(opened))).toEqual(JSON.parse(seen(earlier)));
    expect((await verified(resigned(opened))).gameId).not.toBe((await verified(ended)).gameId);
  }
  await expect(openArchive(ended.archive(), { events: 1e6 })).rejects.toThrow("events: must be a whole number from 1");
});

it("keeps the id of a live game, whose secrets a continuation would give away", async () => {
  const live = startGame({ scenario: BRAWNER_FARM, seed: 1 });
  const continued = resigned(await openArchive(live.archive()));
  expect((await verified(continued)).gameId).toBe((await verified(live)).gameId);
});

it("reads an archive saved by Windows, and names the line of one that was changed", async () => {
  const text = startGame({ scenario: BRAWNER_FARM, seed: 1 }).archive();
  const saved = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  expect((await openArchive(saved)).archive()).toBe(text);
  const line = text.split("\n").findIndex((each) => each.includes("play begins")) + 1;
  await expect(openArchive(text.replace("play begins", "play ends"))).rejects.toThrow(`line ${line}: `);
});

const released = join(__dirname, "../compatibility/releases/0.1.0/games");

it.each(readdirSync(released).filter((name) => name.includes(".jsonl")))(
  "writes 0.1.0's %s back unchanged",
  async (name) => {
    const text = brotliDecompressSync(readFileSync(join(released, name))).toString();
    expect((await openArchive(text)).archive()).toBe(text);
  },
);
