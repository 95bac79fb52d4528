import { attack, Game } from "./support";

describe("6.3: Jackson's arrival", () => {
  const SIDE = "confederate";
  const rolled = (...dice: number[]) =>
    new Game(3)
      .endPhase()
      .roll(...dice)
      .endPhase();

  test("is rolled for on the hour, and needs a 10", () => {
    const game = rolled(4, 5).endPhase();
    expect(game.waiting(SIDE)).toEqual([]);
    expect(game.skipTo(SIDE, "movement", { die: 5 }).waiting(SIDE)).toEqual([]);
    expect(game.skipTo(SIDE, "movement", { die: 5 }).waiting(SIDE)).toEqual(["B-AH"]);
  });

  test("may be held back, and the Valley Army comes the turn after Branch", () => {
    const game = rolled(5, 5).endPhase().skipTo(SIDE, "movement");
    expect(game.waiting(SIDE)).toEqual(["B-AH"]);
    game.act(SIDE, "enter", { pieces: ["B-AH"], to: "A4.14" }).skipTo(SIDE, "movement");
    expect(game.waiting(SIDE)).toEqual(expect.arrayContaining(["Jackson", "Ewell", "Cav", "Valley Supply"]));
  });

  test("is hidden from the Union while he is held back", () => {
    const [late, held] = [rolled(1, 2), rolled(6, 6)].map((game) => game.skipTo("union", "movement"));
    expect(held.knownTo("union")).toEqual(late.knownTo("union"));
  });

  test("lets his leaders try for initiative off the map, where a 2 is no loose cannon", () => {
    const attempt = { command: "E-V", steps: attack("A30.23") };
    expect(rolled(4, 5).refusal(SIDE, "rollInitiative", attempt)).toBe("NO_INITIATIVE 10.2");
    expect(rolled(5, 5).roll(1, 1).act(SIDE, "rollInitiative", attempt).events("looseCannon")).toEqual([]);
    expect(rolled(5, 5).roll(6, 6).act(SIDE, "rollInitiative", attempt).orderOf(SIDE, "E-V")!.task).toBe("attack");
  });
});

const rollAt = (game: Game, time: string, ...dice: number[]) =>
  game
    .leap(time, "confederate", "offensiveFire")
    .roll(...dice)
    .endPhase()
    .endPhase()
    .waiting("union");

test("6.4: once Union infantry is attacked, each 5 or 6 brings a division", () => {
  const game = new Game(4)
    .clear()
    .put("union", "B40.10", ["1-2-5"])
    .put("confederate", "B40.12", ["K-L"], { facing: "W" });
  expect(rollAt(game, "27 04:00")).toEqual([]);
  game
    .leap("27 10:00", "confederate", "offensiveFire")
    .throwing(2)
    .act("confederate", "fire", { firers: ["K-L"], target: "B40.10" });
  expect(rollAt(game, "27 10:00", 4)).toEqual([]);
  expect(rollAt(game, "27 10:30", 5).sort()).toEqual(["1-1-6", "2-1-6", "3-1-6", "Resb-3", "Slocum"]);
  expect(rollAt(game, "27 11:00", 6)).toContain("Richardson");
  expect(["1-6", "1-2"].map((id) => game.command("union", id).superior)).toEqual(["5 Corps", "5 Corps"]);
});

test("6.6: from 4:00am on the 27th each 10 brings a division, anywhere on the south edge of B and C", () => {
  const game = new Game(6);
  expect(rollAt(game, "26 21:00")).toEqual(["Resb-2"]);
  expect(rollAt(game, "27 04:00", 4, 5)).not.toContain("Slocum");
  expect(rollAt(game, "27 04:30", 5, 5)).toContain("Slocum");
  expect(game.refusal("union", "enter", { pieces: ["1-1-6"], hex: "A62.20" })).toBe("NO_ENTRY 16.6");
  expect(game.act("union", "enter", { pieces: ["1-1-6"], hex: "C62.20" }).piece("1-1-6")!.hex).toBe("C62.20");
});

test("6.5: two brigades of 1-2 come under a replacement", () => {
  expect(new Game(5).movement("27 17:00", "union").waiting("union")).toEqual(["2-1-2", "3-1-2", "Repl 1-2"]);
});

test.each([
  ["sixth-corps", "27 15:00", "1-6", ["Franklin", "6 Corps HQ", "Smith", "Cav-6"]],
  ["second-corps", "27 17:00", "1-2", ["Sumner", "Richardson", "Sedgwick", "1-1-2"]],
])("2.6c: %s comes whole, and keeps its division", (option, time, division, pieces) => {
  const game = new Game(5, [option]).movement(time, "union");
  expect(game.waiting("union")).toEqual(expect.arrayContaining(pieces));
  expect(game.command("union", division).superior).toBe(`${division.slice(2)} Corps`);
});

test("2.6a: on 26 June the 1st Corps enters on the first turn by either road, to report to Porter", () => {
  const game = new Game(2, ["first-corps"]).begin("union").endPhase();
  game
    .act("union", "enter", { pieces: ["1-1-1"], hex: "B1.10" })
    .act("union", "enter", { pieces: ["2-1-1"], hex: "B1.30" });
  expect(game.orderOf("union", "1 Corps")).toMatchObject({ task: "join", command: "5 Corps" });
});
