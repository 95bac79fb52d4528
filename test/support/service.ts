/** The service without its API, playing Picket Line. */
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ActionInput } from "../../src/engine/actions/input";
import type { NewGame } from "../../src/service/creating";
import type { EventStore } from "../../src/service/event-store";
import { Games } from "../../src/service/games";
import { Catalogue } from "../../src/scenarios/catalogue";
import { MemoryStore } from "../../src/store/memory";
import { NIGHT_WATCH, nightWatch, picketLine } from "./picket-line";

export { until } from "./until";

export const END_PHASE = { picketLine: { endPhase: true } };
export const COUNTERSIGN = { picketLine: { chooseCountersign: true } };
export const fireAt = (target: string) => ({ picketLine: { fire: { target } } });

/** Event ids are random, so twin games differ in them. */
export const withoutEventIds = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value).replace(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, "ID"));

export const picketCatalogue = (entry = nightWatch()): Catalogue => new Catalogue([picketLine], [entry]);

/** Two of these on one store stand for two processes, or for one before and after a restart. */
export const node = (store: EventStore = new MemoryStore()): Games => new Games(store, picketCatalogue());

/** A game with every seat claimed. */
export async function seatedGame(games = node(), terms: Partial<NewGame> = {}, entropy?: string) {
  const { game, invitations } = await games.create({ scenario: NIGHT_WATCH, ...terms });
  const id = game.gameId;
  const tokens: Record<string, string> = {};
  for (const { seat, code } of invitations) tokens[seat] = (await games.claim({ code, entropy })).token;
  const act = (seat: string, action: ActionInput, commandId: string = randomUUID(), on = games) =>
    on.act(id, tokens[seat], { commandId, action });
  const look = async (seat?: string, as?: string) => (await games.look(id, { token: seat && tokens[seat], as }))!;
  return { games, id, tokens, act, look };
}

/** A game at the start of the Union's first turn. */
export async function gameInPlay(...terms: Parameters<typeof seatedGame>) {
  const game = await seatedGame(...terms);
  await game.act("union", END_PHASE);
  await game.act("confederate", END_PHASE);
  return game;
}

/** Gives a maker of empty folders, which are removed after the file's tests. */
export function scratchFolders(): () => string {
  const root = mkdtempSync(join(tmpdir(), "adjutant-"));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return () => mkdtempSync(join(root, "test-"));
}
