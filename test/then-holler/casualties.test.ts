import { at, FAR, field, patch, REAR, type Field, type Figure } from "./support";

/** U, at 6 FP, with the enemy to its north. */
const shaken = (others: Record<string, Figure> = {}, U: Figure = {}, more?: Field) =>
  field({ U: { at: [10, 20], ...U }, C: { at: [10, 22] }, UR: REAR, CR: FAR, ...others }, more).tire({ U: 6 });

test("TH-61: on an Ace every regiment sheds its Fatigue Grade", () => {
  const game = field({
    U: { at: [10, 10], fatigueGrade: 4 },
    U2: { at: [20, 10] },
    C: { at: [10, 30], fatigueGrade: 1 },
  });
  game.tire({ U: 9, U2: 2, C: 9 }).turn("AH");
  expect(["U", "U2", "C"].map((id) => game.unit(id).fatigue)).toEqual([5, 0, 8]);
});

test("TH-62: on a King each regiment over 5 FP loses one stand, however far over", () => {
  const game = shaken().tire({ C: 30 }).turn("KH");
  expect([game.unit("U").stands, game.unit("C").stands]).toEqual([2, 2]);
});

test("TH-63: it closes up on the same position with the same FP, until it is destroyed", () => {
  const game = shaken({}, { lead: 3 }).turn("KH");
  expect(game.unit("U")).toMatchObject({
    fatigue: 6,
    frontage: 2,
    lead: 2,
    pose: at(10, 20),
    footprint: { stands: [at(9, 20), at(10, 20)] },
  });
  expect(game.turn("KS", "KD").unit("U")).toMatchObject({ status: "lost", stands: 0 });
  expect(game.unit("U")).not.toHaveProperty("footprint");
  expect(shaken({}, { stands: 4, frontage: 3 }).turn("KH").unit("U").formation).toBe("3-X");
});

test("TH-64: on a Queen every regiment over 5 FP routs, and does so again on the next", () => {
  const game = shaken().tire({ C: 6 }).turn("QH", "QS");
  expect(game.events("routed").map(({ unit }) => unit)).toEqual(["U", "C", "U", "C"]);
});

test("TH-65: it runs 6 inches from the nearest enemy, as it stands, disordered, over anything", () => {
  const others: Record<string, Figure> = { C: { at: [13, 24] }, U2: { at: [8, 17.5], stands: 1 } };
  const game = shaken(others, { facing: 90 }, { terrain: [patch("abatis", 0, 10, 20, 19)] }).turn("QH");
  expect(game.unit("U")).toMatchObject({
    pose: { x: 6.4, y: 15.2, facing: 90 },
    frontage: 3,
    lead: 2,
    disordered: true,
    fatigue: 6,
  });
});

test("with no enemy on the table, it runs to its own rear", () => {
  const confederate = { reinforcements: [{ command: "confederate", entry: "South" }] };
  const game = field({ U: { at: [10, 20], facing: 90 }, C: {} }, { confederate })
    .tire({ U: 6 })
    .turn("QH");
  expect(game.unit("U").pose).toMatchObject(at(4, 20));
  expect(game.last[2].rulings[1].result).toBe('6" to its rear, with no enemy on the table, disordered');
});

test("TH-66: directions are fixed before anyone runs, and a tie goes to the enemy listed first", () => {
  // Once U has gone, U2 is the nearer to C.
  const game = shaken({ U2: { at: [15, 22] } })
    .tire({ C: 6 })
    .turn("QH");
  expect(game.events("routed").map(({ unit, pose }) => [unit, pose.x, pose.y])).toEqual([
    ["U", 10, 14],
    ["C", 10, 28],
  ]);
  expect(
    shaken({ C: { at: [10, 24] }, C2: { at: [14, 20] } })
      .turn("QH")
      .unit("U").pose,
  ).toMatchObject(at(10, 14));
});

describe("TH-67: a rout", () => {
  test("goes on by quarter-inches until it is off its friends and clear of the enemy", () => {
    expect(
      shaken({ U2: { at: [10, 13.9] } })
        .turn("QH")
        .unit("U").pose.y,
    ).toBe(12.75);
    expect(
      shaken({ U2: { at: [10, 14] } })
        .turn("QH")
        .unit("U").pose.y,
    ).toBe(13);
    expect(
      shaken({ C2: { at: [12, 14], stands: 1 } })
        .turn("QH")
        .unit("U"),
    ).toMatchObject({ pose: { y: 12.75 }, stands: 3 });
  });

  test("through the enemy costs one stand", () => {
    const game = shaken({ C2: { at: [10, 17] }, C3: { at: [10, 16] } }).turn("QH");
    expect(game.unit("U")).toMatchObject({ pose: at(10, 14), stands: 2 });
  });

  test("destroys a regiment whose position leaves the table, and lets the rest overhang until it moves", () => {
    const from = (y: number) => shaken({ C: { at: [10, 9] } }, { at: [10, y] }).turn("QH");
    expect(from(5.99).events("regimentLost")).toEqual([{ side: "union", unit: "U", routedOff: true }]);
    expect(from(5.99).ask("score")[1].points).toBe(3);
    const game = from(6);
    expect([0.4, 0.5].map((y) => game.cost("U", { to: at(10, y) }))).toEqual(["LEAVES_TABLE TH-28", 2]);
  });
});
