/**
 * The staff in CWB. At Brawner Farm, Jackson's wing Lw is ordered to attack with its divisions E/Lw and J/Lw.
 *
 * @jest-environment node
 */
import { readArchive } from "../../src/archives/checking";
import { verifyArchive } from "../../src/archives/verifying";
import { dispatchOf } from "../../src/engine/dispatch/dispatch";
import { distance } from "../../src/geometry";
import { startGame } from "../../src/library";
import { BotPatrol } from "../../src/projections/bot-patrol";
import { GameList } from "../../src/projections/game-list";
import { ruleSets } from "../../src/rulesets";
import { Catalogue } from "../../src/scenarios/catalogue";
import { BotPlayer } from "../../src/service/bots/player";
import { BotRunner } from "../../src/service/bots/runner";
import { Games } from "../../src/service/games";
import { noticesAfter } from "../../src/service/notices/notice";
import { archiveLines } from "../../src/service/transfer/exporting";
import { openStore } from "../../src/store";
import { MemoryStore } from "../../src/store/memory";
import { shippedCatalogue } from "../support/catalogue";
import { testServer } from "../support/server";
import { scratchFolders, until, withoutEventIds } from "../support/service";
import { fightAsLee } from "./lee";
import { commandsMoved, hand, staffGame, take, type StaffGame } from "./staff-support";
import { BRAWNER, catalogue, END, move } from "./support";

const SOUTH = "confederate";
const MOVEMENT = "confederate movement";
const folder = scratchFolders();
jest.setTimeout(120_000);

async function marching(handOver: object, ...given: Parameters<typeof staffGame>) {
  const game = await staffGame(...given);
  await game.act(SOUTH, handOver);
  await game.endUntil(MOVEMENT);
  return game;
}

const post = async (game: StaffGame, id: string) => (await game.look(SOUTH)).staff.find((each) => each.id === id);

it("waits for its player to end the phase, moves its own command alone, and then ends it", async () => {
  const game = await marching(hand(["E/Lw"]));
  expect(await game.bots()).toEqual([]);
  await game.act(SOUTH, move("Stwl/J/Lw", "B20.05"));
  const before = game.view();
  const { events } = await game.act(SOUTH, END);
  expect(events.map(({ type }) => type)).toEqual(["game.actionTaken", "game.leftToStaff"]);
  const waiting = await game.look(SOUTH);
  expect([waiting.awaiting, waiting.awaitingSeats, waiting.staffAtWork]).toEqual([[SOUTH], [], [SOUTH]]);
  expect(waiting.legalActions().filter(({ category }) => category === "PLAY")).toEqual([]);
  for (const action of [END, move("3/J/Lw", "B19.06"), { takeBack: true }])
    expect(await game.code(SOUTH, action)).toBe("STAFF_AT_WORK");

  const played = await game.bots();
  expect(played.every(({ playedBy }) => playedBy === "staff")).toBe(true);
  expect(played.at(-1).kind).toBe("endPhase");
  expect(game.moment().phase).toBe("confederate defensiveFire");
  const lastMove = (await game.look(SOUTH)).events().findLast(({ type }) => type === "game.actionTaken")!;
  expect(commandsMoved(before, game.history.viewAt(SOUTH, lastMove.cursor - 1))).toEqual(["E/Lw"]);

  const now = await game.look(SOUTH);
  const { text } = await dispatchOf(now, now.lastMoveCursor);
  expect(text).toContain(`The staff of the Confederate seat took ${played.length} actions.`);
});

it("for one phase it plays at once and gives the phase back, so that its moves can be taken back", async () => {
  const game = await staffGame();
  await game.endUntil(MOVEMENT);
  const before = game.view();
  await game.act(SOUTH, hand(["J/Lw"], { until: "endOfPhase" }));
  const played = await game.bots();
  expect([played.at(-1).kind, game.moment().phase]).toEqual(["haltStaff", MOVEMENT]);
  expect(commandsMoved(before, game.view())).toEqual(["J/Lw"]);
  expect(await post(game, "J/Lw")).toMatchObject({ withStaff: true, until: "endOfPhase", played: true });
  for (let left = played.length - 1; left > 0; left--) await game.act(SOUTH, { takeBack: true });
  expect(game.view()).toEqual(before);
  await game.act(SOUTH, END);
  expect(game.moment().phase).toBe("confederate defensiveFire");
  expect(await post(game, "J/Lw")).toMatchObject({ withStaff: false, played: false });
});

it("a division can be taken out of its hands for a phase, and the rest called to move first", async () => {
  const game = await staffGame();
  await game.endUntil("confederate command");
  await game.act(SOUTH, hand(["Lw"]));
  await game.act(SOUTH, take(["J/Lw"]));
  await game.act(SOUTH, END);
  const before = game.view();
  await game.act(SOUTH, { callStaff: true });
  await game.bots();
  expect(commandsMoved(before, game.view())).toEqual(["E/Lw", "Lw"]);
  await game.act(SOUTH, take(["E/Lw"], { until: "endOfPhase" }));
  expect(await post(game, "E/Lw")).toMatchObject({ withStaff: false });
  await game.act(SOUTH, END);
  expect([await post(game, "E/Lw"), await post(game, "J/Lw")]).toMatchObject([
    { withStaff: true },
    { withStaff: false },
  ]);
});

it.each([
  ["taking a command back", take(["E/Lw"])],
  ["halting it", { haltStaff: true }],
])("%s gives a player the phase that he had left to it", async (_, action) => {
  const game = await marching(hand(["E/Lw"]));
  await game.act(SOUTH, END);
  await game.bots(1);
  await game.act(SOUTH, action);
  expect([await game.bots(), (await game.look(SOUTH)).awaitingSeats]).toEqual([[], [SOUTH]]);
  await game.act(SOUTH, END);
  expect(game.moment().phase).toBe("confederate defensiveFire");
});

it("if it fails, the phase is ended as the player asked, or else given back to him", async () => {
  const game = await marching(hand(["E/Lw"]));
  const cover = () => new BotPlayer(game.loaded).playAnyLegalAction(SOUTH);
  await game.act(SOUTH, { callStaff: true });
  await cover();
  expect([game.moment().phase, (await game.look(SOUTH)).staffAtWork]).toEqual([MOVEMENT, []]);
  await game.act(SOUTH, hand(["J/Lw"]));
  await game.act(SOUTH, END);
  expect(game.moment().phase).toBe(MOVEMENT);
  await cover();
  expect(game.moment().phase).toBe("confederate defensiveFire");
});

it("answers a prompt about its own troops, and leaves the player's to him", async () => {
  const game = await staffGame({ bots: [{ side: "union", kind: "tactical" }] });
  await game.act(SOUTH, { cwb: { setStandingOrders: { retreat: "ask", regroup: "ask", formLine: "ask" } } });
  await game.act(SOUTH, hand(["Lw"]));
  const choice = () => game.view().armies[0].choice;
  while (!choice()) if ((await game.bots(1)).length === 0) await game.act(SOUTH, END);
  const [{ id, pieces }, wanted] = [choice(), async () => (await game.look(SOUTH)).awaitingSeats];
  const { command } = game.view().armies[0].pieces.find((one) => one.id === pieces[0]);
  await game.act(SOUTH, take([command]));
  expect([await game.bots(), await wanted()]).toEqual([[], [SOUTH]]);
  await game.act(SOUTH, hand([command]));
  expect(await wanted()).toEqual([]);
  expect([await game.bots(1), choice()?.id === id]).toMatchObject([[{ kind: "answer", playedBy: "staff" }], false]);
});

it("a rewind gives the phase back too, and leaves the hand-over standing", async () => {
  const game = await marching(hand(["E/Lw"]), { referee: true });
  const { events } = await game.act(SOUTH, move("Stwl/J/Lw", "B20.05"));
  await game.act(SOUTH, END);
  await game.bots(2);
  await game.act("referee", { rewind: { beforeEvent: events[0].id, note: "Again." } });
  expect([await game.bots(), (await post(game, "E/Lw"))?.withStaff]).toEqual([[], true]);
});

it("brings up the division that is left behind when a march reaches its objective", async () => {
  const entry: any = shippedCatalogue().find(({ id }) => id === BRAWNER);
  const { scenario } = entry.content;
  const orders = [
    {
      ...scenario.confederate.orders[0],
      steps: [{ task: "move", objective: "B18.03", radius: 3 }, { task: "defend" }],
    },
  ];
  const content = { ...entry.content, scenario: { ...scenario, confederate: { ...scenario.confederate, orders } } };
  const game = await marching(hand(["E/Lw"]), {}, undefined, new Catalogue(ruleSets, [{ ...entry, content }]));
  const { hexes } = (await game.look(SOUTH)).ask("map", {}) as any;
  const at = (hex: string) => hexes.find(({ name }) => name === hex);
  const ranges = () =>
    game
      .view()
      .armies[0].pieces.filter(({ command, brigade }) => brigade && command === "E/Lw")
      .map(({ hex }) => distance(at(hex), at("B18.03")));
  expect([game.view().armies[0].orders[0].step, Math.min(...ranges()) > 4]).toEqual([2, true]);
  await game.act(SOUTH, END);
  await game.bots();
  expect(Math.min(...ranges())).toBeLessThanOrEqual(2);
});

it("the enemy and spectators are shown just what they would be if the player had sent the same actions", async () => {
  const [staffed, plain] = [await marching(hand(["E/Lw"])), await staffGame()];
  await plain.endUntil(MOVEMENT);
  const seen = (game: StaffGame) =>
    Promise.all(
      ["union", undefined].map(async (seat) => {
        const look = await game.look(seat);
        const events = look.events().map(({ type, data, summary }) => ({ type, data, summary }));
        const kinds = look.legalActions().map(({ kind }) => kind);
        return withoutEventIds([events, look.view(), look.awaitingSeats, look.staff, look.staffAtWork, kinds]);
      }),
    );
  await staffed.act(SOUTH, END);
  expect(await seen(staffed)).toEqual(await seen(plain));
  for (const { actionInput } of await staffed.bots()) await plain.act(SOUTH, actionInput);
  expect(await seen(staffed)).toEqual(await seen(plain));
});

it.each(["LIVE", "MAIL"] as const)("with the whole army, at pace %s, only the Command Phase waits", async (pace) => {
  const store = new MemoryStore();
  const game = await staffGame({ pace }, store);
  await game.act(SOUTH, hand(["ANVa"]));
  await game.endUntil("confederate command");
  const from = game.history.length;
  const [wanted, kinds] = [[] as string[], new Set<string>()];
  while (game.moment().turn < 3) {
    const [side] = (await game.look()).awaiting;
    if (side === SOUTH) wanted.push(game.moment().phase);
    await game.act(side, END);
    for (const { kind } of await game.bots()) kinds.add(kind);
  }
  expect(wanted).toEqual(["confederate command", "confederate command"]);
  expect([...kinds]).toEqual(expect.arrayContaining(["move", "fire", "endPhase"]));
  expect([...kinds].filter((kind) => /order|initiative|attach|goal|panic/i.test(kind))).toEqual([]);
  const notices = [...noticesAfter(game.history, { seat: SOUTH, viewer: SOUTH }, from)].flatMap(
    (it) => it.notice ?? [],
  );
  const phases = notices.map((notice) => game.history.prepared.rules.moment(notice.game.position).phase);
  expect(new Set(phases)).toEqual(new Set(["confederate command"]));

  await game.act(SOUTH, { resign: true });
  const lines = [...(await archiveLines(store, game.loaded))];
  const archive = await readArchive([Buffer.from(`${lines.join("\n")}\n`)]);
  expect((await verifyArchive(archive, catalogue)).differences).toEqual([]);
});

it("a player who has left the phase to it does not lose on time", async () => {
  jest.useFakeTimers({ doNotFake: ["nextTick", "setImmediate", "queueMicrotask"] });
  try {
    const game = await marching(hand(["E/Lw"]), { secondsPerMove: 60 });
    await game.act(SOUTH, END);
    jest.advanceTimersByTime(61_000);
    expect(await game.code("union", { claimOnTime: true })).toBe("NOT_OVERDUE");
    await game.act(SOUTH, { haltStaff: true });
    expect(await game.code("union", { claimOnTime: true })).toBeUndefined();
  } finally {
    jest.useRealTimers();
  }
});

it("a node that starts later finds the staff in mid-phase, and plays on", async () => {
  const data = folder();
  const first = await openStore({ data });
  const game = await marching(hand(["E/Lw"]), {}, first);
  await game.act(SOUTH, END);
  await game.bots(2);
  await first.close();

  const store = await openStore({ data });
  const faults: unknown[] = [];
  const report = (fault: unknown) => void faults.push(fault);
  const [games, list] = [new Games(store, catalogue), new GameList(store, report)];
  const runner = new BotRunner(games.cache, report);
  const patrol = new BotPatrol(list, runner, report);
  // To look at the game would load it, and that alone would wake its staff.
  await until(() => list.lengthOf(game.id) > game.history.length);
  await until(async () => (await games.look(game.id))?.moment?.phase !== MOVEMENT);
  await Promise.all([patrol.stop(), runner.stop(), list.stop()]);
  await store.close();
  expect(faults).toEqual([]);
});

it("refuses what it cannot do, and says why", async () => {
  const game = await staffGame();
  const codes = [hand(["1/3v"]), hand([]), hand(["Lw"], { instruction: { task: "hold" } }), take(["Lw"])];
  const answers = [];
  for (const action of [...codes, { callStaff: true }, { haltStaff: true }])
    answers.push(await game.code(SOUTH, action));
  const idle = ["STAFF_IDLE", "STAFF_IDLE", "STAFF_IDLE"];
  expect(answers).toEqual(["UNKNOWN_COMMAND", "MALFORMED_ACTION", "BAD_INSTRUCTION", ...idle]);
  const cards = await staffGame({ scenario: "then-holler/stone-vs-iron" });
  expect([await cards.code(SOUTH, hand(["Jackson"])), (await cards.look(SOUTH)).staff]).toEqual(["NO_STAFF", []]);
});

it("in the library it plays within the step that calls for it", () => {
  let game = startGame({ scenario: BRAWNER, seed: "staff" });
  game = game.step(SOUTH, { kind: "handToStaff", input: { commands: ["ANVa"] } }).game!;
  while (game.moment?.phase !== "confederate command") game = game.step(game.awaiting[0], { kind: "endPhase" }).game!;
  const { game: after, events } = game.step(SOUTH, { kind: "endPhase" });
  expect(events?.some(({ type }) => type === "cwb.moved")).toBe(true);
  expect([after?.moment?.phase, after?.awaiting]).toEqual(["confederate defensiveFire", ["union"]]);
});

it("a client that only writes orders and ends phases fights a battle, and its division goes where it is sent", async () => {
  const server = await testServer(catalogue);
  try {
    const terms = { scenario: "antietam/burnsides-bridge", seed: "staff" };
    const errand = { turn: 1, command: "Jo-1", task: "move", hex: "39.01" } as const;
    const { turns, sent, progress } = await fightAsLee(server, terms, [errand]);
    // One for the set-up, and one for each Command Phase.
    expect([turns, sent.endPhase, sent.handToStaff]).toEqual([13, 14, 1]);
    expect([progress[0].from! >= 8, progress[0].nearest! <= 3, server.logged]).toEqual([true, true, []]);
  } finally {
    await server.stop();
  }
});
