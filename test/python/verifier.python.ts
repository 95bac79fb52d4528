/**
 * test/archives/verify.py was written from the manual alone. It must agree with our own verifier.
 * @jest-environment node
 */
import { verifyArchive } from "../../src/archives/verifying";
import type { ActionInput } from "../../src/engine/actions/input";
import type { NewGame } from "../../src/service/creating";
import type { EventStore } from "../../src/service/event-store";
import { Games } from "../../src/service/games";
import { operatorsArchiveLines } from "../../src/service/transfer/exporting";
import { finishedGame, forged, liveGame, read, saved } from "../archives/support/archives";
import { Sitting } from "../compatibility/support/sitting";
import { testServer } from "../support/server";
import { END_PHASE, fireAt, scratchFolders } from "../support/service";
import { catalogue, teamGame } from "../teams/support";
import { python } from "./support";

const folder = scratchFolders();
const note = "As agreed.";

const verify = (lines: string[], ...args: string[]) =>
  python("test/archives/verify.py", saved(folder(), lines), ...args);

async function expectAgreement({ games, store, id }: { games: Games; store: EventStore; id: string }) {
  const lines = await operatorsArchiveLines(store, await games.load(id));
  const seen = (await games.look(id))!;
  const witnesses = { head: seen.head, receipts: seen.receipts().map(({ code }) => code) };
  const { events, dice, head = null } = await verifyArchive(await read(lines), games.catalogue, witnesses);
  const given = [...(head ? ["--head", head] : []), ...witnesses.receipts.flatMap((code) => ["--receipt", code])];
  const { status, stdout, stderr } = verify(lines, ...given);
  expect([status, stderr, dice > 0]).toEqual([0, "", true]);
  expect(JSON.parse(stdout)).toEqual({ events, dice, head });
}

async function inPlay(terms: Partial<NewGame> = { referee: true }) {
  const game = await liveGame(terms);
  async function play(seat: string, action: ActionInput) {
    const { refusal, events } = await game.act(seat, action);
    expect(refusal).toBeUndefined();
    return events.at(-1)!.id;
  }
  return { ...game, play };
}

it("agrees on a real battle between teams, in play and finished", async () => {
  const { store, http, stop } = await testServer(catalogue);
  try {
    const game = await teamGame(http, {}, { confederate3: { entropy: "Écu" } });
    const stored = () => ({ games: new Games(store, catalogue), store, id: game.id });
    await game.endUntil("confederate command");
    await game.act("confederate2", { cwb: { rollInitiative: { command: "E/Lw" } } });
    await game.act("confederate", { addSeat: { commands: ["Lwb-1"] } });
    await expectAgreement(stored());
    await game.act("union", { resign: true });
    await expectAgreement(stored());
  } finally {
    await stop();
  }
});

it("agrees on a take-back, a dispute, a rewind, a correction, an adjudication and an amended verdict", async () => {
  const { play, ...game } = await inPlay();
  await play("union", { picketLine: { move: { post: "u2", to: { yards: 50 } } } });
  await play("union", { takeBack: true });
  const shot = await play("union", fireAt("c2"));
  await play("union", END_PHASE);
  const dispute = await play("confederate", { raiseDispute: { event: shot, note } });
  await play("referee", { answerDispute: { dispute, note } });
  await play("referee", { rewind: { beforeEvent: shot, note } });
  await play("referee", { correct: { note, picketLine: { place: { post: "u2", to: { yards: 9 } } } } });
  await play("union", fireAt("c3"));
  await play("referee", { adjudicate: { winner: "union", note } });
  await play("referee", { amendVerdict: { note } });
  await expectAgreement(game);
});

it("agrees on an agreed rewind and a claim on time", async () => {
  jest.useFakeTimers({ advanceTimers: true });
  const { play, ...game } = await inPlay({ secondsPerMove: 3600 });
  const shot = await play("union", fireAt("c2"));
  await play("confederate", { proposeRewind: { beforeEvent: shot, note } });
  await play("union", { acceptRewind: true });
  jest.advanceTimersByTime(3_700_000);
  await play("confederate", { claimOnTime: true }).finally(() => jest.useRealTimers());
  await expectAgreement(game);
});

it("agrees that a seat's later holder changes no die", async () => {
  const { play, ...game } = await inPlay();
  const { code } = await game.games.reissue(game.id, { seat: "union" }, { isOperator: true });
  game.tokens.union = (await game.games.claim({ code, entropy: "loaded" })).token;
  await play("union", fireAt("c2"));
  await play("union", { resign: true });
  await expectAgreement(game);
});

it("agrees on a fork", async () => {
  const { games, store, id, tokens, play } = await inPlay();
  const fork = await Sitting.at(games, await games.fork({ gameId: id }, tokens.referee));
  await fork.act("union", fireAt("c2"));
  await fork.act("union", { resign: true });
  await play("union", { resign: true });
  await expectAgreement({ games, store, id: fork.loaded.id });
});

it("finds a loaded die and a reworded event", async () => {
  const { lines, receipts } = await finishedGame();
  const loaded = forged(lines, (all) => all.find(({ rolls }) => rolls.length > 0).rolls[0].value++);
  const line = lines.findIndex((each) => each.includes('"rolls":[{')) + 1;
  expect(verify(loaded).stderr).toBe(`line ${line}: a die is wrong\n`);
  const reworded = forged(lines, (all) => (all[1].summary = "Nothing happens."));
  expect(verify(reworded, "--receipt", receipts[0]).stderr).toContain("no event matches");
});
