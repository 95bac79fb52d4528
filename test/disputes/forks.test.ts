import type { Games } from "../../src/service/games";
import { positionIn } from "../../src/engine/events/versions";
import { GameList } from "../../src/projections/game-list";
import { MemoryStore } from "../../src/store/memory";
import { picketLine } from "../support/picket-line";
import { COUNTERSIGN, END_PHASE, fireAt, gameInPlay, node } from "../support/service";

const RESIGN = { commandId: "resign", action: { resign: true } };

async function seatedFork(games: Games, ...request: Parameters<Games["fork"]>) {
  const { game, invitations } = await games.fork(...request);
  const tokens: Record<string, string> = {};
  for (const { seat, code } of invitations) tokens[seat] = (await games.claim({ code })).token;
  return { id: game.gameId, tokens };
}

it("anyone can fork a finished game at an action, with its secrets kept and new dice", async () => {
  const store = new MemoryStore();
  const parent = await gameInPlay(node(store), { seed: "same" });
  await parent.act("union", COUNTERSIGN);
  const before = await Promise.all(["union", "confederate"].map(async (seat) => (await parent.look(seat)).view()));
  const beforeEvent = (await parent.act("union", fireAt("c1"))).events[1]!.id;
  await parent.act("union", { resign: true });

  const { id, tokens } = await seatedFork(parent.games, { gameId: parent.id, beforeEvent, seed: "same" });
  const elsewhere = node(store);
  const [union, confederate] = await Promise.all(Object.values(tokens).map((token) => elsewhere.look(id, { token })));
  expect([union!.view(), confederate!.view()]).toEqual(before);
  const { fork, diceCommitment } = union!.meta.terms;
  expect(fork).toEqual({ parent: parent.id, beforeEvent, withheldFor: [] });
  expect(diceCommitment).not.toBe((await parent.look()).meta.terms.diceCommitment);
  expect(union!.events().map(({ type }) => type)).not.toContain("game.positionCopied");
  expect((await elsewhere.act(id, tokens.union, { commandId: "1", action: fireAt("c2") })).refusal).toBeUndefined();
});

it("a fork of a live game, and any fork of that, is the referee's alone until the game ends", async () => {
  const store = new MemoryStore();
  const parent = await gameInPlay(node(store), { referee: true });
  const { games } = parent;
  for (const token of [undefined, parent.tokens.union]) {
    await expect(games.fork({ gameId: parent.id }, token)).rejects.toMatchObject({ code: "FORBIDDEN" });
  }
  const child = await seatedFork(games, { gameId: parent.id }, parent.tokens.referee);
  await games.act(child.id, child.tokens.union, RESIGN);
  const grandchild = await seatedFork(games, { gameId: child.id }, child.tokens.union);
  const listed = async () => {
    const list = new GameList(store, () => undefined);
    return (await list.page({}, 10).finally(() => list.stop())).totalCount;
  };

  for (const { id } of [child, grandchild]) {
    expect(await games.look(id, { token: parent.tokens.union })).toBeUndefined();
    await expect(games.updates(id, 0)).rejects.toMatchObject({ code: "UNKNOWN_GAME" });
    await expect(games.fork({ gameId: id })).rejects.toMatchObject({ code: "UNKNOWN_GAME" });
  }
  expect(await listed()).toBe(1);
  await parent.act("union", { resign: true });
  expect([(await games.look(child.id, { as: "referee" }))?.viewer, await listed()]).toEqual(["referee", 3]);
});

it("a retry gets the same fork, and a moment with nothing to play gets none", async () => {
  const { games, id: gameId, act, look } = await gameInPlay();
  for (let turn = 1; turn <= 3; turn++) for (const side of ["union", "confederate"]) await act(side, END_PHASE);
  const events = (await look()).events();
  const request = { gameId, beforeEvent: events.at(-1)!.id, retryKey: "a long random secret" };
  expect((await games.fork(request)).invitations).toEqual((await games.fork(request)).invitations);
  for (const beforeEvent of [undefined, events[0]!.id]) {
    await expect(games.fork({ gameId, beforeEvent })).rejects.toMatchObject({ code: "NOTHING_TO_FORK" });
  }
  await expect(games.fork({ gameId, beforeEvent: "none" })).rejects.toMatchObject({ code: "UNKNOWN_EVENT" });
});

it("an old snapshot is upcast, and one from the future is not guessed at", () => {
  const ruleSet = { ...picketLine, snapshotUpcasts: [(state: any) => ({ turn: state.hour })] };
  expect(positionIn(ruleSet, { snapshot: { hour: 4 }, snapshotVersion: 1 })).toEqual({ turn: 4 });
  expect(positionIn(ruleSet, { snapshot: { turn: 4 }, snapshotVersion: 2 })).toEqual({ turn: 4 });
  expect(() => positionIn(ruleSet, { snapshot: {}, snapshotVersion: 3 })).toThrow("newer version");
});
