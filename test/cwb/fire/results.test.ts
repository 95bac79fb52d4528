import { A, range, shoot, story, T, values } from "./support";

const leader = { id: "C-1", at: "10.12" };

test("20.5, 9.0: casualties, leaders, stragglers and morale come in order, each for its own audience", () => {
  const game = shoot(range([A], [T, leader]), 5, 6, 4, 3, 4, 1, 4, 3);
  expect(story(game)).toEqual([
    "firePointsCounted union",
    "fired public",
    "ammunitionChanged union",
    "casualtiesTaken confederate",
    "casualtiesCounted public",
    "leaderChecked public",
    "straggled confederate",
    "moraleRolled confederate",
    "moraleChecked public",
  ]);
  const rolled = (audience) =>
    game.last.filter((event) => event.audience === audience).flatMap(({ rolls }) => rolls.map(({ value }) => value));
  expect([rolled("public"), rolled("confederate"), rolled("union")]).toEqual([[5, 6, 4, 3, 4], [1, 4, 3], []]);
  expect(["fire", "stragglers", "morale"].flatMap((table) => game.rulings(table))).toEqual([
    { rule: "20.5", house: false, table: "fire", column: "3-4", modifiers: [], dice: [5, 6], result: "1.5" },
    { rule: "21.1", house: false, table: "stragglers", column: "heavy C", modifiers: [], dice: [1], result: "1" },
    { rule: "24.2", house: false, table: "morale", column: "5", modifiers: [], dice: [4, 3], result: "Sh" },
  ]);
  expect(game.losses("T")).toEqual({ casualties: 2, stragglers: 1 });
  expect(game.piece("T")!.morale).toBe("shaken");
});

test("9.0: targets that differ only in their secrets look the same to the firer", () => {
  const seen = (target) =>
    shoot(range([A], [{ ...T, ...target }]), 3, 4, 6, 1, 5 - Number(!!target.rating)).last.filter(
      ({ audience }) => audience !== "confederate",
    );
  expect(seen({ rating: "D", strength: 20, wreckedAt: 15 })).toEqual(seen({}));
});

test("20.5: a dash does nothing", () => {
  expect(story(shoot(range([{ ...A, strength: 3 }]), 1, 1))).toEqual(["firePointsCounted union", "fired public"]);
});

test.each([
  [1, 2, "m-2", "3"],
  [2, 3, "m-1", "4"],
  [3, 3, "m", "5"],
])("20.5: %i and %i give %s, a morale check alone on row %s", (a, b, result, column) => {
  const game = shoot(range([{ ...A, strength: 5 }], [T, leader]), a, b, 3, 3);
  expect(story(game).slice(2)).toEqual(["moraleRolled confederate", "moraleChecked public"]);
  expect([game.rulings("fire")[0].result, game.rulings("morale")[0].column]).toEqual([result, column]);
});

test("20.5: a half rounds up on 4; rounded to nothing it spares the leaders but not the checks", () => {
  const down = shoot(range([A], [T, leader]), 3, 3, 3, 3, 3, 3);
  expect(down.losses("T")).toEqual({ casualties: 0, stragglers: 1 });
  expect(story(down).slice(2)).toEqual(["straggled confederate", "moraleRolled confederate", "moraleChecked public"]);
  expect(shoot(range(), 3, 3, 4, 1, 3, 3).losses("T").casualties).toBe(1);
});

test("20.5: a 1 checks on the light table, and a 1½ on the heavy even when rounded down", () => {
  const table = (...dice) => shoot(range(), ...dice, 1, 3, 3).rulings("stragglers")[0].column;
  expect([table(3, 4), table(5, 5, 1)]).toEqual(["light C", "heavy C"]);
});

test("20.5: 11 and 12 leave the firers low on ammunition, for all to see, and 10 does not", () => {
  const low = (...dice) =>
    shoot(range(), ...dice, 1, 3, 3)
      .view("spectator")
      .stacks.find(({ top }) => top === "A").lowAmmo;
  expect([low(5, 5, 1), low(5, 6, 1), low(6, 6)]).toEqual([false, true, true]);
});

test.each([
  ["disorganized", { state: "disorganized" }, {}, [1]],
  ["mounted", { kind: "cavalry", formation: "mounted" }, {}, [1]],
  ["hit in the flank and disorganized", { facing: "E", state: "disorganized" }, {}, [1]],
  ["routed", { state: "routed" }, {}, [2]],
  ["wrecked by this very fire", { wreckedAt: 1 }, {}, [2]],
  ["at night", {}, { time: "21:00" }, [2]],
  ["wrecked, at night and in the flank", { wreckedAt: 1, facing: "E" }, { time: "21:00" }, [1, 2]],
])("21.1: stragglers when %s", (_, target: any, plan, modifiers) => {
  const game = range([A], [{ ...T, ...target }], plan);
  game.spareDie = 1;
  expect(values(shoot(game, 5, 5).rulings("stragglers")[0])).toEqual(modifiers);
});

test("21.1: the straggler table's corners, and the roll stops at 8", () => {
  const lost = (target, ...dice) => {
    const game = range([A], [{ ...T, strength: 20, ...target }]);
    game.spareDie = 1;
    return shoot(game, ...dice).rulings("stragglers")[0].result;
  };
  const worst = { wreckedAt: 1, facing: "E" };
  expect([lost({ rating: "A" }, 3, 4, 5), lost({ rating: "A" }, 3, 4, 6), lost({ rating: "E" }, 6, 6, 1)]).toEqual([
    "0",
    "1",
    "2",
  ]);
  expect([lost({ ...worst, rating: "E" }, 1, 2, 6), lost({ ...worst, rating: "E" }, 5, 5, 6)]).toEqual(["3", "4"]);
});

test("21.1: when the top unit is gone the next takes what is left, and the checks", () => {
  const under = { ...T, id: "U", rating: "A" as const };
  const killed = shoot(range([A], [{ ...T, strength: 1 }, under]), 6, 6, 4, 3, 3);
  expect([killed.piece("T"), killed.losses("U")]).toEqual([undefined, { casualties: 1, stragglers: 1 }]);
  const scattered = shoot(range([A], [{ ...T, strength: 3 }, under]), 6, 6, 6, 3, 3);
  expect([scattered.losses("T"), scattered.losses("U")]).toEqual([
    { casualties: 2, stragglers: 1 },
    { casualties: 0, stragglers: 2 },
  ]);
  expect(scattered.rulings("morale")).toMatchObject([{ column: "1" }]);
});

test("21.1, 26.2: guns lose gun points and no more, and the troops beneath them straggle", () => {
  const battery = { ...T, id: "X", gunPoints: 1 };
  const game = shoot(range([A], [battery, T]), 6, 6, 1, 3, 3);
  expect([game.piece("X"), game.losses("T")]).toEqual([undefined, { casualties: 0, stragglers: 1 }]);
  expect(shoot(range([A], [{ ...battery, gunPoints: 5 }]), 6, 6, 3, 3).rulings("stragglers")).toEqual([]);
});

test("22: casualties and stragglers together wreck a brigade, and enough brigades a division, in secret", () => {
  const fired = (die) =>
    shoot(
      range(
        [A],
        [
          { ...T, wreckedAt: 2 },
          { id: "U", at: "20.20", wreckedAt: 1, casualties: 1 },
        ],
      ),
      3,
      4,
      die,
      1,
      2,
    );
  const line = (game) => game.view("confederate").armies[0].lossChart[0];
  expect(line(fired(1))).toMatchObject({ wrecked: false, divisionWrecked: false });
  expect(line(fired(3))).toMatchObject({ wrecked: true, divisionWrecked: true });
  expect(story(fired(3))).toContain("brigadeWrecked confederate");
});

test("28: one loss destroys a wagon that is the target, but not one in a stack", () => {
  const wagon = { id: "W", at: "10.12", kind: "wagon" as const };
  expect(shoot(range([A], [wagon]), 3, 4).piece("W")).toBeUndefined();
  expect(shoot(range([A], [wagon]), 3, 3, 1).piece("W")).toBeDefined();
  expect(shoot(range([A], [wagon, { ...T, strength: 1 }]), 6, 6).piece("W")).toBeDefined();
});
