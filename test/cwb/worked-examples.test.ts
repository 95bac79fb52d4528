/** The rulebook's own worked examples. */
import { rescaled } from "../../src/rulesets/cwb/movement/formation";
import { field, type Counter } from "./support/field";

const firePhase = { phase: "offensiveFire" } as const;
const target: Counter = { id: "T", at: "10.12", strength: 20, rating: "A" };

test("10.1b, f: a complex written order from a 0 to a 4 costs 8, is delayed on a 7, and is accepted next turn on a 2", () => {
  const game = field({
    phase: "setUp",
    union: [
      { id: "U-Army", at: "10.02", rating: 0 },
      { id: "Army HQ", at: "10.02" },
      { id: "U-I", at: "10.02", rating: 4 },
      { id: "I HQ", at: "10.02" },
      { id: "A", at: "10.03" },
    ],
    confederate: [{ id: "T", at: "10.28" }],
    opening: { union: { orders: [] } },
  }).skipTo("union", "command");
  game.act("union", "issueOrder", {
    command: "I",
    method: "aideWritten",
    steps: [{ task: "attack", objective: "10.28" }],
  });
  expect(game.army("union").staff.commandPoints).toBe(0);
  game.roll(3, 4).endPhase();
  expect(game.rulings("acceptance")).toMatchObject([{ column: "2..3", result: "D1" }]);
  game.skipTo("union", "command").roll(2).endPhase();
  expect(game.army("union").orders).toMatchObject([{ kind: "complex", status: "inForce" }]);
});

test("10.2d: rating 2 under anti-initiative -1 needs 11, and after he fails his division leaders may not roll", () => {
  const game = field({
    phase: "command",
    union: [
      { id: "U-Army", figures: { antiInitiative: -1 } },
      { id: "U-I", at: "10.02", rating: 2 },
      { id: "I HQ", at: "10.02" },
      { id: "A", at: "10.03" },
      { id: "U-1", at: "10.03", rating: 4 },
    ],
  });
  const steps = [{ task: "await" as const }];
  expect(game.ask("union", "previewInitiative", { command: "I", steps })).toMatchObject({
    needs: 11,
    modifiers: [{ value: -1 }],
  });
  game.roll(5, 5).act("union", "rollInitiative", { command: "I", steps });
  expect(game.events("initiativeRolled")).toMatchObject([{ passed: false }]);
  expect(game.refusal("union", "rollInitiative", { command: "1", steps })).toBe("NO_INITIATIVE 10.2c");
});

describe("10.3a: a corps of three divisions", () => {
  function corps(rating: number, wrecked: boolean, time?: string) {
    const brigades = ["1", "2", "3"].map((command) => ({
      id: `B${command}`,
      command,
      at: `1${command}.05`,
      wreckedAt: 5,
      casualties: wrecked ? 5 : 0,
    }));
    const game = field({
      phase: "command",
      time,
      divisionsWreckedAt: 1,
      union: [{ id: "U-I", at: "12.04", rating }, { id: "I HQ", at: "12.04" }, ...brigades],
      opening: { union: { orders: [{ command: "I", steps: [{ task: "attack", objective: "12.30" }] }] } },
    });
    return game.arrange("union", ({ commands }) => ({
      commands: commands.map((one) =>
        one.id === "I"
          ? { ...one, checkDue: true, leaderLost: wrecked }
          : one.id === "3"
            ? { ...one, superior: "I" }
            : one,
      ),
    }));
  }
  const passes = (game, ...dice) =>
    game
      .roll(...dice)
      .act("union", "checkStoppage")
      .events("stoppageChecked")[0].passed;

  test("none wrecked, under a 3, needs 3", () => {
    expect([passes(corps(3, false), 1, 1), passes(corps(3, false), 1, 2)]).toEqual([false, true]);
  });

  test("all wrecked, its leader lost and followed by a 1, needs 11", () => {
    expect([passes(corps(1, true), 5, 5), passes(corps(1, true), 5, 6)]).toEqual([false, true]);
  });

  test("the same needs 14 at night, which two dice cannot throw", () => {
    const game = corps(1, true, "21:00");
    expect(passes(game, 6, 6)).toBe(false);
    expect(game.rulings("stoppage")).toMatchObject([{ result: "11", modifiers: [{ value: -3 }] }]);
  });
});

test("16.1b: 9 of 12 spent leaves 1 of 6, and 4 of 6 spent leaves 4 of 12", () => {
  expect(6 - rescaled(9, 12, 6)).toBe(1);
  expect(12 - rescaled(4, 6, 12)).toBe(4);
  // Dismounting costs 2 and mounting 1, which brings these to 9 and 4.
  const game = field({
    union: [
      { id: "M", kind: "cavalry", at: "10.02", formation: "mounted", spent: 7 },
      { id: "D", kind: "cavalry", at: "12.02", spent: 3 },
    ],
  });
  game.act("union", "changeFormation", { piece: "M", formation: "line" });
  game.act("union", "changeFormation", { piece: "D", formation: "mounted" });
  expect(game.view("union").armies[0].pieces.map(({ movementLeft }) => movementLeft)).toEqual([1, 4]);
});

test("6.5b: an AB over three hexes is B, B and B", () => {
  const game = field({ union: [{ id: "A", at: "10.05", strength: 12, extend: ["9.05", "11.05"] }] });
  expect(game.view("union").armies[0].pieces.map(({ fireLevel }) => fireLevel)).toEqual(["B", "B", "B"]);
});

test("20.1: two brigades above A at range 2, at a higher target with no slope, roll 6 on 3-4 for a half", () => {
  const game = field({
    ...firePhase,
    levels: { "10.12": 1 },
    union: [
      { id: "A", at: "10.10", strength: 14 },
      { id: "B", at: "9.11", strength: 20 },
    ],
    confederate: [target],
  });
  game.spareDie = 2;
  game.roll(3, 3).act("union", "fire", { firers: ["A", "B"], target: "10.12" });
  expect(game.rulings("fire")).toMatchObject([{ column: "3-4", modifiers: [], result: "0.5" }]);
});

test("20.1: five firers, one low on ammo and one on the flank, roll 11 on 7-8 shifted to 9-11, for 2½", () => {
  const game = field({
    ...firePhase,
    union: [
      { id: "B1", at: "9.12", strength: 5, lowAmmo: true, facing: "SE" },
      { id: "A1", at: "10.13", facing: "W" },
      { id: "B2", at: "12.11", strength: 5, facing: "NE" },
      { id: "G6", at: "10.06", gunPoints: 5 },
      { id: "G8", at: "12.05", gunPoints: 5 },
    ],
    confederate: [target],
  });
  const fire = { firers: ["B1", "A1", "B2", "G6", "G8"], target: "10.12" };
  expect(game.ask("union", "previewFire", fire).firers.map(({ range }) => range)).toEqual([1, 1, 2, 6, 8]);
  game.spareDie = 2;
  game.roll(5, 6).act("union", "fire", fire);
  expect(Math.floor(game.events("firePointsCounted")[0].firePoints)).toBe(7);
  expect(game.rulings("fire")).toMatchObject([
    { column: "9-11", modifiers: [{ value: -1 }, { value: 2 }], result: "2.5" },
  ]);
  expect(fire.firers.map((id) => game.piece(id)!.lowAmmo)).toEqual([true, true, true, false, false]);
});

describe("artillery", () => {
  const AT_THREE = ["10.09", "9.10", "11.10"];
  const batteries = (gunPoints: number[], hexes = AT_THREE) =>
    gunPoints.map((points, index) => ({ id: `G${index}`, at: hexes[index], gunPoints: points }));
  const pointsOf = (guns: Counter[]) =>
    field({ ...firePhase, union: guns, confederate: [target] }).ask("union", "previewFire", {
      firers: guns.map(({ id }) => id),
      target: "10.12",
    }).firePoints;

  test("26.3: three 3-point batteries at range 3 give 5 points, and so do two 4-point ones", () => {
    expect([pointsOf(batteries([3, 3, 3])), pointsOf(batteries([4, 4]))]).toEqual([5, 5]);
  });

  test("26.3: 3 gun points at range 4 and 3 at range 3 give 2 points", () => {
    expect(Math.floor(pointsOf(batteries([3, 3], ["10.08", "9.10"])))).toBe(2);
  });

  test("27.1: 12 gun points in one fire use 3 ammunition, and 2 and 3 in separate fires use 2", () => {
    const opening = { union: { ammunition: 10 } };
    const together = field({ ...firePhase, opening, union: batteries([5, 5, 2]), confederate: [target] });
    together.spareDie = 2;
    together.act("union", "fire", { firers: ["G0", "G1", "G2"], target: "10.12" });
    expect(together.army("union").ammunition).toBe(7);

    const apart = field({
      ...firePhase,
      opening,
      union: batteries([2, 3]),
      confederate: [target, { id: "T2", at: "8.12" }],
    });
    apart.roll(1, 1).act("union", "fire", { firers: ["G0"], target: "10.12" });
    apart.roll(1, 1).act("union", "fire", { firers: ["G1"], target: "8.12" });
    expect(apart.army("union").ammunition).toBe(8);
  });
});
