/**
 * Bots and time limits on a side of several seats.
 *
 * @jest-environment node
 */
import { ruleSets } from "../../src/rulesets";
import { readCatalogue } from "../../src/scenarios";
import { Catalogue } from "../../src/scenarios/catalogue";
import { BotRunner } from "../../src/service/bots/runner";
import { folderOf } from "../authoring/support";
import { CROSSROADS } from "../fire-and-fury/crossroads";
import { until } from "../support/service";
import { commandsMoved, hand, staffGame } from "./staff-support";
import { END, move } from "./support";

const SOUTH = "confederate";
const MOVEMENT = "confederate movement";
const ewell = (bot?: string) => [{ side: SOUTH, commands: ["E/Lw"], bot }];
jest.setTimeout(120_000);

it("a bot subordinate carries out his division's orders while the commander moves, and the phase waits for both", async () => {
  const game = await staffGame({ subordinates: ewell("tactical") });
  await game.endUntil(MOVEMENT);
  const [before, { cursor }] = [game.view(), await game.look(SOUTH)];
  const played = await game.bots();
  expect(new Set(played.map(({ actingSeat, playedBy }) => `${actingSeat} ${playedBy}`))).toEqual(
    new Set(["confederate2 undefined"]),
  );
  expect(commandsMoved(before, game.view())).toEqual(["E/Lw"]);
  expect((await game.look(SOUTH)).awaitingSeats).toEqual([SOUTH]);
  const sent = { commandId: "own", expectedCursor: cursor, action: move("Stwl/J/Lw", "B20.05") };
  expect((await game.games.act(game.id, game.tokens[SOUTH], sent)).refusal).toBeUndefined();
  await game.act(SOUTH, END);
  expect(game.moment().phase).toBe("confederate defensiveFire");
});

it.each(["tactical", "veteran"])("a %s commander leaves a person's division to him", async (kind) => {
  const game = await staffGame({ subordinates: ewell(), bots: [{ side: SOUTH, kind }] });
  await game.endUntil(MOVEMENT);
  const before = game.view();
  await game.bots();
  expect(commandsMoved(before, game.view())).toEqual(["J/Lw", "Lw"]);
  expect((await game.look("confederate2")).awaitingSeats).toEqual(["confederate2"]);
});

it("a bot commander sends orders to a person's divisions", async () => {
  const commands = ["AH", "DH", "L"];
  const terms = { subordinates: [{ side: SOUTH, commands }], bots: [{ side: SOUTH, kind: "tactical" }] };
  const game = await staffGame({ scenario: "gaines-mill/wheres-jackson", ...terms });
  await game.endUntil(MOVEMENT);
  const sent = game.view().armies[0].orders.filter(({ source }) => source !== "scenario");
  expect(sent.some(({ command, source }) => source === "army" && commands.includes(command))).toBe(true);
  expect(sent.filter(({ command, source }) => source === "initiative" && commands.includes(command))).toEqual([]);
});

it("bots of every kind share a side to the end of a battle", async () => {
  const subordinates = [...ewell("random"), { side: SOUTH, commands: ["J/Lw"], bot: "veteran" }];
  const bots = [SOUTH, "union"].map((side) => ({ side, kind: "tactical" }));
  const game = await staffGame({ subordinates, bots });
  const seats = new Set((await game.bots()).map(({ actingSeat }) => actingSeat));
  expect(seats).toEqual(new Set(["union", SOUTH, "confederate2", "confederate3"]));
  expect((await game.look()).meta.closing?.ending).toBe("victoryConditions");
});

it("a subordinate has a staff of his own, which cannot be given a teammate's troops", async () => {
  const game = await staffGame({ subordinates: ewell() });
  expect(await game.code("confederate2", hand(["Lw"]))).toBe("NOT_YOUR_COMMAND");
  expect(await game.code(SOUTH, hand(["E/Lw"]))).toBe("NOT_YOUR_COMMAND");
  await game.act(SOUTH, hand(["Lw"]));
  await game.endUntil(MOVEMENT);
  const before = game.view();
  await game.bots();
  expect(commandsMoved(before, game.view())).toEqual(["J/Lw", "Lw"]);
  await game.act("confederate2", hand(["E/Lw"]));
  await game.bots();
  expect(game.moment().phase).toBe("confederate defensiveFire");
});

describe("on time", () => {
  beforeEach(() => jest.useFakeTimers({ doNotFake: ["nextTick", "setImmediate", "queueMicrotask"] }));
  afterEach(() => jest.useRealTimers());

  async function timed() {
    const game = await staffGame({ subordinates: ewell(), secondsPerMove: 60 });
    await game.endUntil(MOVEMENT);
    return game;
  }

  it("a bot plays a late subordinate's phase unasked, and his side does not lose", async () => {
    const game = await timed();
    const faults: unknown[] = [];
    const runner = new BotRunner(game.games.cache, (fault) => faults.push(fault));
    const before = game.view();
    await game.act(SOUTH, END);
    jest.advanceTimersByTime(59_000);
    expect(await game.bots()).toEqual([]);
    jest.advanceTimersByTime(2000);
    const claim = (await game.look("union")).refusalOf({ claimOnTime: true });
    expect(claim?.code).toBe("NOT_OVERDUE");
    await until(() => game.moment().phase !== MOVEMENT);
    await runner.stop();
    expect([faults, commandsMoved(before, game.view()).includes("E/Lw")]).toEqual([[], true]);
    const last = (await game.look(SOUTH)).events().findLast(({ type }) => type === "game.actionTaken");
    expect(last?.data).toMatchObject({ actingSeat: "confederate2", playedBy: "standIn" });
    await game.endUntil(MOVEMENT, 2);
    expect([await game.bots(), (await game.look(SOUTH)).awaitingSeats]).toEqual([[], [SOUTH, "confederate2"]]);
  });

  it("a player's own command ids cannot keep the bot from playing", async () => {
    const game = await timed();
    await game.act(SOUTH, END);
    // A remark is two events.
    const commandId = `standIn-${(await game.look(SOUTH)).cursor + 2}`;
    const action = { say: { to: "side", text: "Wait for me." } };
    await game.games.act(game.id, game.tokens.confederate2, { commandId, action });
    jest.advanceTimersByTime(61_000);
    expect(await game.bots(1)).toMatchObject([{ commandId, playedBy: "standIn" }]);
  });

  it("a move that the service cannot play may be claimed a day after its deadline", async () => {
    const game = await timed();
    await game.act(SOUTH, END);
    jest.advanceTimersByTime(24 * 3600_000);
    expect(await game.code("union", { claimOnTime: true })).toBe("NOT_OVERDUE");
    jest.advanceTimersByTime(61_000);
    expect(await game.code("union", { claimOnTime: true })).toBeUndefined();
  });

  it.each([
    ["operator", "NOT_OVERDUE"],
    ["commander", undefined],
  ])(
    "a subordinate's seat that the %s issues again restarts the clock, unless that is the commander",
    async (by, code) => {
      const game = await timed();
      await game.act(SOUTH, END);
      jest.advanceTimersByTime(59_000);
      const caller = by === "operator" ? { isOperator: true } : { token: game.tokens[SOUTH] };
      await game.games.reissue(game.id, { seat: "confederate2" }, caller);
      jest.advanceTimersByTime(2000);
      expect(await game.code("union", { claimOnTime: true })).toBe(code);
    },
  );

  it("a commander to whom a subordinate leaves the move at the last moment has twice the time", async () => {
    const [entry] = readCatalogue(ruleSets, folderOf(CROSSROADS));
    const subordinates = [{ side: "union", commands: ["adams"] }];
    const terms = { scenario: entry.id, referee: true, subordinates, secondsPerMove: 60 };
    const game = await staffGame(terms, undefined, new Catalogue(ruleSets, [entry]));
    const orders = (setStandingOrders: object) => ({ fireAndFury: { setStandingOrders } });
    const place = { unit: "ames", to: { x: 16, y: 22 } };
    await game.act("referee", { correct: { note: "Set the scene.", fireAndFury: { place } } });
    await game.act(SOUTH, orders({ defensiveFire: "hold" }));
    await game.act("union", orders({ offensiveFire: "hold" }));
    await game.endUntil("union offensiveFire");
    expect((await game.look("union")).awaitingSeats).toEqual(["union2"]);
    jest.advanceTimersByTime(59_000);
    await game.act("union2", orders({ offensiveFire: "atWill" }));
    expect((await game.look("union")).awaitingSeats).toEqual(["union"]);
    jest.advanceTimersByTime(60_000);
    expect(await game.code(SOUTH, { claimOnTime: true })).toBe("NOT_OVERDUE");
    jest.advanceTimersByTime(2000);
    expect(await game.code(SOUTH, { claimOnTime: true })).toBeUndefined();
  });

  it("a late commander still loses", async () => {
    const game = await timed();
    jest.advanceTimersByTime(61_000);
    expect((await game.bots()).every(({ actingSeat }) => actingSeat === "confederate2")).toBe(true);
    expect(await game.code("union", { claimOnTime: true })).toBeUndefined();
  });
});
