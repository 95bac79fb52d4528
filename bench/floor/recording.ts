import { createRequire } from "node:module";
import type { Catalogue } from "../../src/scenarios/catalogue";
import { Games, gameStream, MemoryStore, must } from "../built";
import { Recording } from "../recording";

const TERMS = { scenario: "floor/field", options: [], seed: "bench-1" };

/** A game of so many actions under the rule set that does next to nothing. */
export async function recordFloor(actions: number): Promise<{ catalogue: Catalogue; recording: Recording }> {
  const catalogue: Catalogue = createRequire(__filename)("./catalogue");
  const store = new MemoryStore();
  const games = new Games(store, catalogue);
  const { game, invitations } = await games.create(TERMS);
  const tokens = new Map<string, string>();
  for (const { code } of invitations) {
    const { seat, token } = await games.claim({ code });
    tokens.set(seat, token);
  }
  const { history } = await games.load(game.gameId);
  for (let played = 0; played < actions; played++) {
    const side = must(history.prepared.rules.awaiting(history.present.position)[0], "awaited side");
    const action = { floor: { move: { unit: played % 200, hex: `B${10 + (played % 47)}.${10 + (played % 19)}` } } };
    const { refusal } = await games.act(game.gameId, tokens.get(side), { commandId: `recorded-${played}`, action });
    if (refusal) throw new Error(refusal.message);
  }
  const records = (await store.read(gameStream(game.gameId))).map(({ id, type, body }) => ({ id, type, body }));
  return { catalogue, recording: new Recording(TERMS, records) };
}
