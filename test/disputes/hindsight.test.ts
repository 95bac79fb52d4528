import { isDeepStrictEqual } from "node:util";
import { enemyOf, type Side } from "../../src/kernel";
import { battle, has, isTellingShot, type Battle } from "./battle";

const typesOf = (events: readonly { type: string }[]) => events.map(({ type }) => type);
const historyOf = async (game: Battle, seat: string, subject: any) =>
  [...(await game.look(seat)).historyOf(subject)].flat();
const codeOf = (ask: () => unknown) => {
  try {
    return ask() && undefined;
  } catch (error: any) {
    return error.code;
  }
};

describe("after a telling shot", () => {
  let game: Battle;
  let events: any[];
  let firer: Side;
  let shot: any;
  beforeAll(async () => {
    game = await battle();
    events = await game.playUntil(isTellingShot);
    firer = events[0].data.side;
    shot = events.find(({ type }) => type === "cwb.fired");
  });

  it("each viewer's explanation holds his own part of it, and no more", async () => {
    const explained = async (seat?: string) => (await game.look(seat)).explain(shot.id);
    const [referee, own, enemy, spectator] = await Promise.all(
      ["referee", firer, enemyOf(firer), undefined].map(explained),
    );
    expect(referee!.events).toEqual(events);
    expect(own!.cause).toMatchObject({ seat: firer, action: events[0].data.actionInput });
    expect([enemy!.cause, spectator!.cause]).toEqual([undefined, undefined]);
    expect(typesOf(own!.events)).not.toContain("cwb.casualtiesTaken");
    expect(typesOf(enemy!.events)).toContain("cwb.casualtiesTaken");
    expect(typesOf(enemy!.events)).not.toContain("cwb.firePointsCounted");
    expect(new Set(spectator!.events.map(({ audience }) => audience))).toEqual(new Set(["public"]));
  });

  it("an explanation names the units that fired and were hit, but none that its reader cannot see", async () => {
    const { firers } = events[0].data.actionInput.cwb.fire;
    const { side, brigade } = events.find(({ type }) => type === "cwb.casualtiesTaken").data;
    const unitsFor = async (seat?: string) => (await game.look(seat)).explain(shot.id).units;
    const expected = [...firers.map((id: string) => ({ side: firer, id })), { side, id: brigade }];
    expect(await unitsFor("referee")).toEqual(expect.arrayContaining(expected.map(expect.objectContaining)));
    const seen = (await game.look()).at({ before: shot.id }).view() as any;
    const tops = seen.stacks.map(({ top }: any) => top);
    expect((await unitsFor()).filter(({ id }) => !tops.includes(id))).toEqual([]);
  });

  it("a hidden event cannot be named, except by one who sees all", async () => {
    const secret = events[0].id;
    const enemy = await game.look(enemyOf(firer));
    const asks = [() => enemy.explain(secret), () => enemy.at({ before: secret }), () => enemy.explain("none")];
    expect(asks.map(codeOf)).toEqual(["UNKNOWN_EVENT", "UNKNOWN_EVENT", "UNKNOWN_EVENT"]);
    const borrowed = await game.look("referee", enemyOf(firer));
    expect(borrowed.at({ before: secret }).cursor).toBe(enemy.at({ before: shot.id }).cursor);
  });

  it("a unit's history is whole for its owner, and of the enemy's orders there is none", async () => {
    const { side, brigade: id } = events.find(({ type }) => type === "cwb.casualtiesTaken").data;
    const told = async (seat: string) => typesOf(await historyOf(game, seat, { kind: "unit", side, id }));
    expect(await told(side)).toEqual(expect.arrayContaining(["cwb.piecesPlaced", "cwb.fired", "cwb.casualtiesTaken"]));
    expect(await told(firer)).toEqual(expect.arrayContaining(["cwb.stacksSeen", "cwb.fired"]));
    expect(await told(firer)).not.toContain("cwb.casualtiesTaken");
    const order = { kind: "order", side: "confederate", id: "C1" } as const;
    expect(typesOf(await historyOf(game, "confederate", order))[0]).toBe("cwb.orderWritten");
    expect(await historyOf(game, "union", order)).toEqual([]);
  });

  it("only the side and the referee may ask what it could have done, and no die is thrown", async () => {
    const { actionInput } = events[0].data;
    const [rolled, { length }] = [{ ...game.history.present.rolled }, game.history];
    const then = async (seat: string) => (await game.look(seat)).at({ before: shot.id });
    expect((await then(firer)).refusalOf(actionInput)).toBeUndefined();
    expect((await then("referee")).refusalOf(actionInput, enemyOf(firer))?.code).toBe("NOT_YOUR_TURN");
    const enemy = await then(enemyOf(firer));
    expect(codeOf(() => enemy.refusalOf(actionInput, firer))).toBe("FORBIDDEN");
    expect([game.history.present.rolled, game.history.length]).toEqual([rolled, length]);
  });
});

it("a moment can be named by the game's clock, even one that passed within an action", async () => {
  const game = await battle();
  await game.idleUntil("union movement", 2);
  const now = await game.look();
  for (const phase of ["confederate command", "confederate rally", "union movement"]) {
    expect(now.at({ time: "1862-08-28 17:00", phase }).moment).toMatchObject({ turn: 1, phase });
  }
  expect(now.at({ turn: 0 }).moment?.phase).toBe("setUp");
  expect(now.at({ turn: 2, phase: "union movement" }).cursor).toBe(now.cursor);
  expect(() => now.at({ phase: "lunch" })).toThrow(/no such moment.*phases: setUp, /);
  const asks = [{}, { cursor: 1, turn: 1 }, { cursor: now.cursor + 1 }].map((when) => () => now.at(when));
  expect(asks.map(codeOf)).toEqual(["BAD_USER_INPUT", "BAD_USER_INPUT", "BAD_CURSOR"]);
});

it("the timeline gives each viewer his own cursor for each phase, and none for play that was rewound", async () => {
  const game = await battle();
  await game.idleUntil("union movement");
  const kept = (await game.look("union")).timeline;
  const { events } = await game.act("union", { cwb: { endPhase: true } });
  for (const seat of ["referee", "union", undefined]) {
    const now = await game.look(seat);
    expect(now.timeline.length).toBeGreaterThan(kept.length);
    for (const { cursor, moment } of now.timeline) {
      expect(now.at({ cursor }).moment).toEqual(moment);
      expect(now.at({ cursor: cursor - 1 }).moment).not.toEqual(moment);
    }
  }
  await game.act("referee", { rewind: { beforeEvent: events[0]!.id, note: "Again." } });
  expect((await game.look("union")).timeline).toEqual(kept);
});

it("an explanation runs on through the choices that a resolution stopped for", async () => {
  const game = await battle();
  for (const side of ["union", "confederate"]) await game.act(side, { cwb: { setStandingOrders: { retreat: "ask" } } });
  const opened = await game.playUntil((events) => has(events, "cwb.choiceAwaited"));
  const aside = await game.act("union", { cwb: { setStandingOrders: { retreat: "ask" } } });
  const answered = await game.step();
  const referee = await game.look("referee");
  for (const { id } of [opened.at(-1)!, answered.at(-1)!]) {
    const { cause, events } = referee.explain(id);
    expect(cause?.eventId).toBe(opened[0]!.id);
    expect(events).toEqual([...opened, ...answered]);
  }
  expect(referee.explain(aside.events[0]!.id).events).toHaveLength(aside.events.length);
});

it("a counter beneath an enemy's top unit has no history", async () => {
  const game = await battle();
  await game.idleUntil("confederate command");
  await game.correct({ place: { side: "confederate", pieces: ["Lwb-2"], hex: "B20.06" } });
  const { stacks } = game.view("union");
  const seen = new Set(stacks.map(({ top }: any) => top));
  expect(seen.has("Lwb-2")).toBe(false);
  expect(await historyOf(game, "union", { kind: "unit", side: "confederate", id: "Lwb-2" })).toEqual([]);
});

describe("a move", () => {
  it.each([
    [[], undefined],
    [["double-blind"], "CANNOT_TAKE_BACK"],
  ])("with options %j is taken back with the refusal %s", async (options: string[], code) => {
    const game = await battle({ options });
    await game.idleUntil("union movement");
    await game.act("union", { cwb: { move: { pieces: ["3/1/3v"], to: "B29.02" } } });
    expect(game.army("union").pieces.find(({ id }: any) => id === "3/1/3v").hex).toBe("B29.02");
    expect((await game.act("union", { takeBack: true })).refusal?.code).toBe(code);
  });

  it("under double-blind is as legal toward a hidden enemy as toward an empty hex", async () => {
    const game = await battle({ options: ["double-blind"] });
    await game.idleUntil("union movement");
    const hexes = Array.from(
      { length: 100 },
      (_, n) => `B${23 + (n % 10)}.${String(3 + Math.floor(n / 10)).padStart(2, "0")}`,
    );
    const moveTo = (to: string) => ({ cwb: { move: { pieces: ["Hatch"], to } } });
    const before = await game.look("union");
    const refusals = hexes.map((hex) => before.refusalOf(moveTo(hex)));

    const ambushAt = async (hex: string): Promise<boolean> => {
      const { refusal, events } = await game.correct({ place: { side: "confederate", pieces: ["H/E/Lw"], hex } });
      if (refusal) return false;
      if (isDeepStrictEqual(game.view("union"), before.view())) return true;
      await game.act("referee", { rewind: { beforeEvent: events[0]!.id, note: "That was in plain view." } });
      return false;
    };
    const open = hexes.filter((_, index) => !refusals[index]);
    while (open.length > 0 && !(await ambushAt(open[0]!))) open.shift();

    const after = await game.look("union");
    expect(hexes.map((hex) => after.refusalOf(moveTo(hex)))).toEqual(refusals);
    await game.act("union", moveTo(open[0]!));
    expect(game.view("union").stacks.map(({ top }: any) => top)).toContain("H/E/Lw");
  });
});
