/** Archives to test with, ways to tamper with them, and the command line that reads them. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { run } from "../../../src/cli/program";
import { operatorsArchiveLines } from "../../../src/service/transfer/exporting";
import { readArchive } from "../../../src/archives/checking";
import type { NewGame } from "../../../src/service/creating";
import type { EventStore } from "../../../src/service/event-store";
import type { Games } from "../../../src/service/games";
import { sha256 } from "../../../src/engine/hashing";
import type { Catalogue } from "../../../src/scenarios/catalogue";
import { VIEWERS } from "../../../src/kernel";
import { MemoryStore } from "../../../src/store/memory";
import { COUNTERSIGN, END_PHASE, fireAt, gameInPlay, node, picketCatalogue } from "../../support/service";

export const textOf = (lines: readonly string[]): string => `${lines.join("\n")}\n`;

export const read = (lines: readonly string[]) => readArchive([Buffer.from(textOf(lines))]);

/** A game of Picket Line in its second turn, with public and secret dice thrown. */
export async function liveGame(terms: Partial<NewGame> = {}, store: EventStore = new MemoryStore()) {
  const game = await gameInPlay(node(store), terms, "Écu");
  await game.act("union", fireAt("c1"));
  await game.act("union", COUNTERSIGN);
  await game.act("union", END_PHASE);
  await game.act("confederate", COUNTERSIGN);
  await game.act("confederate", fireAt("u1"));
  await game.act("confederate", END_PHASE);
  const archive = async (id = game.id) => operatorsArchiveLines(store, await game.games.load(id));
  return { ...game, store, archive };
}

export async function finishedGame(...terms: Parameters<typeof liveGame>) {
  const game = await liveGame(...terms);
  await game.act("union", { resign: true });
  const seen = await game.look("union");
  return { ...game, lines: await game.archive(), head: seen.head!, receipts: seen.receipts().map(({ code }) => code) };
}

/** The number, from 1, of the first line of this type. */
export const lineOf = (lines: readonly string[], type: string): number =>
  lines.findIndex((line) => JSON.parse(line).type === type) + 1;

/** What a forger would do: edit the events, then mend the chain and the trailer. */
export function forged(lines: readonly string[], edit: (events: any[]) => void): string[] {
  const first = lineOf(lines, "game.created") - 1;
  const events = lines.slice(first, -1).map((line) => JSON.parse(line));
  edit(events);
  let head: string | null = null;
  const chained = events.map((event) => {
    const line = JSON.stringify({ ...event, previous: head });
    head = sha256(line);
    return line;
  });
  const trailer = JSON.stringify({ ...JSON.parse(lines.at(-1)!), count: events.length, head });
  return [...lines.slice(0, first), ...chained, trailer];
}

export const ofType = (events: any[], type: string): any => events.find((event) => event.type === type);

/** Every viewer's events and receipts, and his view at every `step`th cursor back from the last. */
export async function allViews(games: Games, id: string, token?: string, step = 1) {
  const seen = [];
  for (const as of VIEWERS) {
    const perspective = (await games.look(id, { token, as }))!;
    const views = [];
    for (let at = perspective.cursor; at >= 0; at -= step) views.push(perspective.view(at));
    seen.push({ views, events: perspective.events(), receipts: perspective.receipts(), head: perspective.head });
  }
  return seen;
}

export function saved(folder: string, lines: readonly string[]): string {
  const path = join(folder, "game.jsonl");
  writeFileSync(path, textOf(lines));
  return path;
}

export async function adjutant(args: string[], catalogue: () => Catalogue = picketCatalogue) {
  const streams = { stdout: new PassThrough({ encoding: "utf8" }), stderr: new PassThrough({ encoding: "utf8" }) };
  const printed = { stdout: "", stderr: "" };
  streams.stdout.on("data", (text) => (printed.stdout += text));
  streams.stderr.on("data", (text) => (printed.stderr += text));
  const status = await run(args, { catalogue, ...streams });
  return { status, ...printed };
}
