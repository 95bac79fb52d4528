import { randomUUID } from "node:crypto";
import { PassThrough } from "node:stream";
import { run } from "../../../src/cli/program";
import type { NewGame } from "../../../src/service/creating";
import type { Games, Opened } from "../../../src/service/games";
import type { Catalogue } from "../../../src/scenarios/catalogue";
import { playToEnd } from "../../../src/service/bots/simulation";
import { SIDES } from "../../../src/kernel";

export const BOTS = SIDES.map((side) => ({ side, kind: "tactical" }));

export async function botGame(games: Games, terms: NewGame): Promise<string> {
  const { game } = await games.create({ bots: BOTS, ...terms });
  await playToEnd(await games.load(game.gameId), () => undefined);
  return game.gameId;
}

/** Fills every seat of a new game or fork. An action that is refused throws. */
export async function seat(games: Games, { game, invitations }: Opened, name?: string) {
  const id = game.gameId;
  const tokens: Record<string, string> = {};
  for (const { seat, code } of invitations) tokens[seat] = (await games.claim({ code, name })).token;
  const act = async (who: string, action: Record<string, unknown>) => {
    const { refusal, events } = await games.act(id, tokens[who], { commandId: randomUUID(), action });
    if (refusal) throw new Error(refusal.message);
    return events;
  };
  return { id, tokens, act };
}

export async function adjutant(catalogue: Catalogue, ...args: string[]) {
  const printed = { stdout: "", stderr: "" };
  const stream = (name: keyof typeof printed) =>
    new PassThrough({ encoding: "utf8" }).on("data", (text) => (printed[name] += text));
  const status = await run(args, { catalogue: () => catalogue, stdout: stream("stdout"), stderr: stream("stderr") });
  return { status, ...printed };
}
