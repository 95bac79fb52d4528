import { at, field, patch, type Field, type Figure } from "./support";

const lines = (C: Figure = {}, others: Record<string, Figure> = {}, more?: Field) =>
  field({ U: { at: [10, 10] }, C: { at: [10, 14], ...C }, ...others }, more);

/** The two lines front to front, fresh, with a new Union card turned. */
const melee = (...args: Parameters<typeof lines>) => lines(...args).correct("regiment", { unit: "U", to: at(10, 13) });

test("TH-43: a charge costs 1 on top of the move", () => {
  expect([12.8, 13].map((y) => lines().cost("U", { to: at(10, y) }))).toEqual([2, 3]);
});

test("TH-44: contact is within a tenth, and only the front rank may make it", () => {
  const charged = (y: number) => lines().ask("previewMove", { unit: "U", to: at(10, y) }).move.enemiesCharged;
  expect([12.89, 12.9].map(charged)).toEqual([[], ["C"]]);
  expect(lines().cost("U", { to: at(10, 11), facing: 180, frontage: 1 })).toBe("TOO_CLOSE TH-44");
  const game = lines().act("move", { unit: "U", to: at(10, 12.9) });
  expect([game.unit("U").inMeleeWith, game.unit("C").inMeleeWith]).toEqual([["C"], ["U"]]);
});

test("a charge that names its enemy finds its own way into contact, and is offered only within reach", () => {
  const game = lines({ at: [14, 14], facing: 200 }, { C2: { at: [3, 19] } });
  expect(game.offers().find(({ label }) => label === "Charge with U").choices.targets).toEqual(["C"]);
  expect(game.refusal("move", { unit: "U", charge: "C2" })).toBe("NOT_ENOUGH_MOVEMENT TH-26");
  expect(game.act("move", { unit: "U", charge: "C" }).unit("U").inMeleeWith).toEqual(["C"]);
});

test("TH-45: a strike costs 2, may follow a charge on its card, and needs contact", () => {
  const game = lines();
  expect(game.refusal("strike", { unit: "U", target: "C" })).toBe("NOT_IN_MELEE TH-45");
  game.act("move", { unit: "U", to: at(10, 13) }).act("strike", { unit: "U", target: "C" });
  expect([game.unit("U").fatigue, game.unit("C").fatigue]).toEqual([2 + 1 + 2, 3]);
});

test("TH-46: flank, slope and terrain count as for fire", () => {
  const terrain = [patch("hill", 5, 13.5, 15, 20), patch("woods", 5, 13.5, 15, 20)];
  expect([melee({}, {}, { terrain }).grade("U", "C"), melee({}, {}, { terrain }).grade("C", "U")]).toEqual([1, 4]);
  expect(melee({ at: [10, 15], facing: 90 }).grade("U", "C")).toBe(4);
});

test("TH-47: a flank strikes with its ranks, the rear with its Frontage, and only on its own card", () => {
  const flanked = melee({ at: [10, 15], facing: 90, stands: 5, frontage: 3 });
  expect(flanked.grade("C", "U")).toBe(2);
  const behind = melee({ facing: 0 });
  expect([behind.grade("U", "C"), behind.grade("C", "U")]).toEqual([5, 3]);
  behind.act("strike", { unit: "U", target: "C" });
  expect([behind.unit("U").fatigue, behind.unit("C").fatigue]).toEqual([2, 5]);
});

test("TH-47: a strike stops at 0", () => {
  const game = melee({}, {}, { terrain: [patch("house", 9, 13.6, 11, 15)] }).correct("regiment", {
    unit: "U",
    disordered: true,
  });
  expect(game.act("strike", { unit: "U", target: "C" }).last[0]).toMatchObject({
    data: { combatGrade: 0 },
    rulings: [{ rule: "TH-46" }, { rule: "TH-47", basis: "house" }, { rule: "TH-45" }],
  });
});

test.each([
  ["fire", "target", "TH-36", "TH-42"],
  ["move", "charge", "TH-43", "TH-43"],
  ["strike", "target", "TH-45", "TH-45"],
])("a %s whose %s is a friend is refused by %s, and a leader by %s", (kind, name, friend, leader) => {
  const game = lines({}, { U2: { at: [20, 10] }, CL: { at: [10, 16], modifier: 0 } });
  expect(["U2", "CL"].map((id) => game.refusal(kind, { unit: "U", [name]: id }))).toEqual([
    `NOT_AN_ENEMY ${friend}`,
    `NOT_A_REGIMENT ${leader}`,
  ]);
});

test("TH-48: it may re-form at the usual cost, or leave in disorder", () => {
  expect(melee().act("move", { unit: "U", frontage: 2 }).unit("U")).toMatchObject({
    fatigue: 1,
    disordered: false,
    inMeleeWith: ["C"],
  });
  expect(
    melee()
      .act("move", { unit: "U", to: at(10, 9) })
      .unit("U"),
  ).toMatchObject({ fatigue: 2, disordered: true });
});

test("TH-49: it has left only when it touches none of those that it did", () => {
  const game = melee({ at: [9, 14], stands: 1 }, { C2: { at: [11, 14], stands: 1 }, C3: { at: [16, 14], stands: 1 } });
  const leaves = (x: number) => game.ask("previewMove", { unit: "U", to: at(x, 13) }).move.disordered;
  expect([12, 15].map(leaves)).toEqual([false, true]);
});

test("TH-50: nobody fires out of a melee or into one, but both recover", () => {
  const game = melee({}, { U2: { at: [16, 14], facing: 270 }, C2: { at: [4, 22] }, UL: { at: [10, 11], modifier: 0 } });
  expect(game.refusal("fire", { unit: "U", target: "C2" })).toBe("IN_MELEE TH-50");
  expect(game.refusal("fire", { unit: "U2", target: "C" })).toBe("TARGET_IN_MELEE TH-50");
  game.tire({ U: 5, C: 5 }).turn("AS", "JS", 1);
  expect([game.unit("U").fatigue, game.unit("C").fatigue]).toEqual([1, 2]);
});

describe("TH-51: a disordered regiment", () => {
  const disordered = () => melee().act("move", { unit: "U", to: at(10, 10) });

  test("fights with a Frontage of 1, and may fire on the enemy that it has just left", () => {
    expect(
      melee()
        .act("move", { unit: "U", to: at(10, 10), target: "C" })
        .unit("C").fatigue,
    ).toBe(1);
    expect(melee().correct("regiment", { unit: "U", disordered: true }).grade("U", "C")).toBe(1);
  });

  test("cannot charge", () => {
    expect(disordered().turn().refusal("move", { unit: "U", charge: "C" })).toBe("DISORDERED TH-51");
  });

  test("re-forms as it stands at the usual cost, and then fires at full strength", () => {
    const game = disordered().turn().act("move", { unit: "U", target: "C" });
    expect([game.unit("U").disordered, game.unit("U").fatigue, game.unit("C").fatigue]).toEqual([false, 2 + 2 + 1, 3]);
  });
});
