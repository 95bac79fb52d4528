import { randomUUID } from "node:crypto";
import { createWriteStream, lstatSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { Command, Option } from "commander";
import { counted } from "../../kit";
import { VIEWERS, type Viewer } from "../../kernel";
import { archiveText, readWithoutRules } from "../../service/transfer/exporting";
import { textOf } from "../../archives/lines";
import { transcriptLines } from "../../archives/transcript";
import { lacksPlugIn } from "../../scenarios/catalogue";
import type { EventStore } from "../../service/event-store";
import { Games } from "../../service/games";
import type { GameMeta } from "../../engine/meta";
import { Perspective } from "../../engine/views/perspective";
import { DEFAULT_DATA_DIRECTORY, openExistingStore, type StoreOptions } from "../../store";
import { dataOption, storeOption } from "../options";
import { print, printable } from "../printing";
import type { Surroundings } from "../surroundings";

interface ExportOptions extends StoreOptions {
  readonly as?: Viewer;
  readonly out?: string;
  readonly json?: boolean;
}

const OWNER_ONLY = 0o600;

/** Whole lines, in pieces small enough to wait on a slow reader. */
type Text = Iterable<string> | AsyncIterable<string>;

/** An earlier file of that name is kept until the new one is complete. */
async function save(path: string, text: Text, mode?: number): Promise<void> {
  // A device, a pipe or a link is written through, for renaming would replace the thing itself.
  if (lstatSync(path, { throwIfNoEntry: false })?.isFile() === false) {
    return pipeline(text, createWriteStream(path, { mode }));
  }
  const draft = `${path}.${randomUUID()}.part`;
  try {
    await pipeline(text, createWriteStream(draft, { mode, flush: true }));
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

async function* forTerminal(text: Text): AsyncGenerator<string> {
  for await (const piece of text) yield piece.split("\n").map(printable).join("\n");
}

async function show({ stdout }: Surroundings, text: Text): Promise<void> {
  const isTerminal = "isTTY" in stdout && stdout.isTTY === true;
  await pipeline(isTerminal ? forTerminal(text) : text, stdout, { end: false });
}

interface Contents {
  readonly text: Text;
  readonly isSecret: boolean;
  readonly status: GameMeta["status"];
  readonly events: number;
  readonly head?: string;
}

async function read(games: Games, store: EventStore, gameId: string, as?: Viewer): Promise<Contents> {
  // Asked first, so that if the game ends meanwhile the file is treated as secret, and never the other way.
  const isSecret = !(await games.isOpenToAll(gameId));
  const loaded = await games.load(gameId);
  const perspective = new Perspective(loaded, as ?? "referee");
  const { meta, cursor: events, head } = perspective;
  const text = as === undefined ? await archiveText(store, loaded, "operator") : textOf(transcriptLines(perspective));
  return { text, isSecret, status: meta.status, events, head };
}

/** The archive of a game whose plug-in is absent. A fork may be withheld, so it is treated as secret. */
async function readBare(store: EventStore, gameId: string): Promise<Contents> {
  const source = await readWithoutRules(store, gameId);
  const { status, terms } = source.history.present.meta;
  const isSecret = status !== "FINISHED" || terms.fork !== undefined;
  return { text: await archiveText(store, source, "operator"), isSecret, status, events: source.history.length };
}

async function exportGame(gameId: string, options: ExportOptions, surroundings: Surroundings): Promise<void> {
  const { as, out, json } = options;
  const store = await openExistingStore(options);
  try {
    const games = new Games(store, surroundings.catalogue());
    const { text, isSecret, status, events, head } = await read(games, store, gameId, as).catch((fault: unknown) => {
      if (as === undefined && fault instanceof Error && lacksPlugIn(fault.message)) return readBare(store, gameId);
      throw fault;
    });
    const kind = as === undefined ? "archive" : "transcript";
    if (isSecret && as === undefined) {
      surroundings.stderr.write(
        "warning: This archive holds the secrets of a game in play. Keep it from the players.\n",
      );
    }
    if (out === undefined) return await show(surroundings, text);

    await save(out, text, isSecret ? OWNER_ONLY : undefined);
    const report = `Wrote the ${kind} of game ${gameId} to ${out}: ${counted(events, "event")}.`;
    print(surroundings, [json ? JSON.stringify({ gameId, kind, file: out, status, events, head }) : report]);
  } finally {
    await store.close();
  }
}

export const exportCommand = (surroundings: Surroundings): Command =>
  new Command("export")
    .argument("<game>", "the game's id")
    .addOption(new Option("--as <viewer>", "write what this viewer was shown, not the archive").choices(VIEWERS))
    .option("--out <file>", "write to this file, in place of standard output")
    .addOption(dataOption(`read the game from SQLite, in this directory; by default, ${DEFAULT_DATA_DIRECTORY}`))
    .addOption(storeOption())
    .option("--json", "with --out, print what was written as one JSON object")
    .action((gameId: string, options: ExportOptions) => exportGame(gameId, options, surroundings));
