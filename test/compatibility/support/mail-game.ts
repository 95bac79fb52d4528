/** A short game by mail that holds what the battles do not: players, teams, talk, staff and a correction. */
import { randomUUID } from "node:crypto";
import { encodeAction } from "../../../src/engine/actions/input";
import { SIDES, type Rules, type Side } from "../../../src/kernel";
import type { Games } from "../../../src/service/games";
import { Sitting } from "./sitting";

const WEEK_IN_SECONDS = 7 * 24 * 3600;
const note = "As we agreed.";

/** The smallest first, so that a commander keeps some troops of his own. */
const commandsOf = ({ teams }: Rules, side: Side): string[] =>
  (teams?.commands(side) ?? [])
    .filter(({ units }) => units > 0)
    .sort((a, b) => a.units - b.units)
    .map(({ id }) => id);

async function begin(games: Games, scenario: string, players: readonly string[]): Promise<Sitting> {
  const { rules } = await games.prepare(games.catalogue.scenarios.find(({ id }) => id === scenario)!);
  const subordinates = SIDES.flatMap((side) =>
    rules.teams ? { side, commands: commandsOf(rules, side).slice(0, 1) } : [],
  );
  const { game, invitations } = await games.create({
    ...{ scenario, subordinates, seed: "mail", referee: true, pace: "MAIL", secondsPerMove: WEEK_IN_SECONDS },
    ...{ title: "The winter ladder, round 1", tags: ["ladder", "winter"] },
  });
  const tokens: Record<string, string> = {};
  // The seats that are left over go to guests.
  for (const [index, { seat, code }] of invitations.entries()) {
    tokens[seat] = (await games.claim({ code, name: `The ${seat}`, entropy: seat }, players[index])).token;
  }
  return new Sitting(games, await games.load(game.gameId), tokens);
}

/** Makes the first change of one number that the rules accept. */
async function correct(games: Games, game: Sitting): Promise<void> {
  const { correctable, prepared } = game.now;
  for (const { kind, input, current = {} } of correctable) {
    for (const [field, value] of Object.entries(current).filter(([, each]) => Number.isInteger(each))) {
      const changed = { ...input, [field]: value > 1 ? value - 1 : value + 1 };
      const action = encodeAction(prepared.ruleSet, { owner: "correction", note, kind, input: changed });
      const { refusal } = await games.act(game.loaded.id, game.tokens.referee, { commandId: randomUUID(), action });
      if (!refusal) return;
    }
  }
  throw new Error(`${prepared.ruleSet.title} offers the referee no number to correct`);
}

async function talk(game: Sitting): Promise<void> {
  await game.act("union", { say: { to: "all", text: "Good luck, Général." } });
  await game.act("confederate", { say: { to: "side", text: "Hold the left." } });
  const { id: event } = game.now.events().find(({ type }) => type === "game.corrected")!;
  for (const isWithdrawn of [true, false]) {
    const [, { id: dispute }] = await game.act("union", { raiseDispute: { event, note: "Why so?" } });
    await game.act("confederate", { replyToDispute: { dispute, note } });
    if (isWithdrawn) await game.act("union", { withdrawDispute: { dispute } });
  }
}

/** A seat changes hands. Where there are teams, so does a command, and a latecomer joins. */
async function changeSeats(games: Games, game: Sitting): Promise<void> {
  const { loaded, tokens } = game;
  const invitations = [await games.reissue(loaded.id, { seat: "union" }, { token: tokens.referee })];
  const [first, second] = commandsOf(game.now.prepared.rules, "confederate");
  if (second) {
    await game.act("confederate", { assignCommands: { seat: "confederate2", commands: [second] } });
    invitations.push(await games.invite(loaded.id, tokens.confederate, { commands: [first] }));
  }
  for (const { seat, code } of invitations) tokens[seat] = (await games.claim({ code, name: "A latecomer" })).token;
}

/** It stops where a person is awaited. `players` are the tokens that claim the first seats. */
export async function playByMail(games: Games, scenario: string, players: readonly string[]): Promise<Sitting> {
  const game = await begin(games, scenario, players);
  await game.playUntil(() => game.turn >= 1);
  const commands = game.now.staff.filter(({ seat }) => seat === "union").map(({ id }) => id);
  if (commands.length > 0) await game.act("union", { handToStaff: { commands, until: "furtherNotice" } });
  await game.playUntil(() => game.isUnderWay && !game.interrupted && game.now.correctable.length > 0);
  if (commands.length > 1) await game.act("union", { takeFromStaff: { commands: commands.slice(-1) } });
  await correct(games, game);
  await talk(game);
  await changeSeats(games, game);
  if (!(await game.playUntil(() => game.now.staffAtWork.length === 0))) throw new Error(`${scenario} ended too soon`);
  return game;
}
