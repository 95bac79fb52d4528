import { at, band, FAR, field, patch, shipped } from "./support";

const centres = (unit: any) => unit.footprint.stands.map(({ x, y }) => [x, y]);

describe("the table", () => {
  test("TH-1: x is east, y is north, and facings go clockwise from north", () => {
    const game = field({ U: { at: [10, 10], facing: 90, frontage: 1 }, C: FAR });
    expect(centres(game.unit("U"))).toEqual([
      [10, 10],
      [9, 10],
      [8, 10],
    ]);
    const bearings = [at(10, 15), at(15, 10), at(10, 5), at(5, 10)].map(
      (to) => game.ask("measure", { from: at(10, 10), to }).bearing,
    );
    expect(bearings).toEqual([0, 90, 180, 270]);
  });

  test("TH-2: a limit includes itself and a thousandth, a boundary is inside, and footprints may touch", () => {
    const game = field(
      { U: { at: [10, 10], stands: 1 }, U2: { at: [13, 10], stands: 1 }, C: FAR },
      { terrain: [patch("woods", 5, 5, 8, 15)] },
    );
    expect([16, 16.0009, 16.002].map((y) => game.cost("U", { to: at(10, y) }))).toEqual([
      0,
      0,
      "NOT_ENOUGH_MOVEMENT TH-26",
    ]);
    expect([8, 8.01].map((x) => game.cost("U", { to: at(x, 10) }))).toEqual([1, 0]);
    expect([12, 12.01].map((x) => game.cost("U", { to: at(x, 10) }))).toEqual([0, "OVERLAPS TH-28"]);
  });

  test("TH-3: the only dice are the deck's, a Push's and a leader's; fire has none", () => {
    const game = field({ U: { at: [10, 10] }, UL: { at: [10, 12], modifier: 0 }, C: { at: [10, 14] } });
    game.deal(2).act("push", { unit: "U" }).deal("JS", 3, 6).act("fire", { unit: "U", target: "C" });
    const dice = game.log.flatMap(({ type, rolls }) => rolls.map(({ faces }) => `${type.slice(12)} ${faces}`));
    expect(dice).toEqual([
      "cardTurned 52",
      "pushed 3",
      "cardTurned 51",
      "commandRolled 3",
      "leaderRisked 6",
      "cardTurned 50",
    ]);
  });

  test("TH-4: hills are one level up, however many overlap, and a stream reaches half its width", () => {
    const terrain = [patch("hill", 5, 14, 15, 20), patch("hill", 8, 14, 12, 18), band("stream", 1, [0, 7], [40, 7])];
    const game = field({ U: { at: [10, 10], frontage: 3 }, C: { at: [10, 14.5] } }, { terrain });
    expect(game.grade("U", "C")).toBe(2);
    expect([7.5, 7.51].map((y) => game.cost("U", { to: at(10, y), frontage: 1 }))).toEqual([3, 0]);
  });
});

describe("regiments", () => {
  test("TH-5: a regiment has stands and a Fatigue Grade", () => {
    expect(shipped("stone-vs-iron").unit("19 IN")).toMatchObject({ stands: 5, fatigueGrade: 3 });
  });

  test("TH-6: a company is ordered like any regiment", () => {
    const game = shipped("matthews-hill", { script: ["2H"] }).act("move", { unit: "A/4 SC", to: at(19.5, 20) });
    expect(game.unit("A/4 SC")).toMatchObject({ name: expect.stringMatching(/^Company/), fatigue: 1 });
  });

  test("TH-7: a regiment is in the terrain that its lead company is in", () => {
    const grade = (x: number, lead: number) =>
      field({ U: { at: [10, 10] }, C: { at: [x, 14], lead } }, { terrain: [patch("wheat", 10.6, 13, 15, 15)] }).grade(
        "U",
        "C",
      );
    expect([grade(11, 1), grade(10, 2)]).toEqual([2, 3]);
  });

  test("TH-8: a stand is an inch square, and the position is the centre of the lead company", () => {
    expect(field({ U: { at: [10, 10], stands: 1 }, C: FAR }).unit("U").footprint).toEqual({
      ...{ standWidth: 1, standDepth: 1 },
      stands: [{ x: 10, y: 10, facing: 0 }],
    });
  });

  test("TH-9: Frontage is the stands in the front rank, and 1 in column", () => {
    const game = field({ U: { at: [10, 10], stands: 5 }, C: FAR });
    const inFront = (frontage: number) =>
      game.ask("previewMove", { unit: "U", to: at(10, 11), frontage }).move.footprint.stands.filter(({ y }) => y === 11)
        .length;
    expect([1, 3, 5].map(inFront)).toEqual([1, 3, 5]);
  });

  test("TH-10: the shorthand is the front rank, then what is behind it", () => {
    const game = field({ U: { at: [10, 10], stands: 6 }, U2: { at: [20, 10], stands: 4, frontage: 3 }, C: FAR });
    expect([game.unit("U").formation, game.unit("U2").formation]).toEqual(["6-X", "3-1"]);
  });

  test("TH-11: ranks fill from the left, and the lead and the Frontage have their bounds", () => {
    const game = field({
      U: { at: [10, 10], stands: 5, frontage: 3, lead: 3 },
      U2: { at: [10, 5], stands: 1 },
      C: FAR,
    });
    expect(centres(game.unit("U"))).toEqual([
      [8, 10],
      [9, 10],
      [10, 10],
      [8, 9],
      [9, 9],
    ]);
    expect(game.refusal("move", { unit: "U", frontage: 6 })).toBe("BAD_FORMATION TH-11");
    expect(game.refusal("move", { unit: "U", frontage: 2, lead: 3 })).toBe("BAD_FORMATION TH-11");
    // The gap in the rear rank is in the box, but is no part of the footprint.
    expect(game.cost("U2", { to: at(10, 9) })).toBe(0);
  });

  test("TH-12: the lead changes at no cost, and the order goes on", () => {
    const game = field({ U: { at: [10, 10] }, C: { at: [13, 14], stands: 1 } });
    expect([game.grade("U", "C"), game.grade("U", "C", { newLead: 3 })]).toEqual([2, 3]);
    game.act("changeLead", { unit: "U", lead: 3 });
    expect(game.unit("U").fatigue).toBe(0);
    expect(game.act("move", { unit: "U", to: at(17, 10) }).events("moved")[0].inches).toBe(6);
  });

  test("TH-13: a change of lead moves the position and no stand, and only at the start of an order", () => {
    const game = field({ U: { at: [10, 10] }, C: FAR }).act("changeLead", { unit: "U", lead: 1 });
    expect(game.unit("U").pose).toEqual({ x: 9, y: 10, facing: 0 });
    expect(centres(game.unit("U"))).toEqual([
      [9, 10],
      [10, 10],
      [11, 10],
    ]);
    expect(game.refusal("changeLead", { unit: "U", lead: 3 })).toBe("ORDER_BEGUN TH-13");
  });

  // The box runs from x 18.5 to 21.5, and from y 18.5 to 20.5.
  test.each([
    [24.5, 23.5, "front"],
    [24.51, 23.5, "flank"],
    [15.5, 23.5, "front"],
    [15.49, 23.5, "flank"],
    [24.5, 15.5, "rear"],
    [24.5, 15.51, "flank"],
    [15.5, 15.5, "rear"],
  ])("TH-14: (%d, %d) is to the %s, for a ray belongs to the front or rear", (x, y, aspect) => {
    const game = field({
      U: { at: [x, y], stands: 1, facing: x > 20 ? 270 : 90 },
      C: { at: [20, 20], facing: 0, stands: 4, frontage: 3 },
    });
    const facing = game.ask("measure", { from: at(x, y), to: at(20, 20) }).bearing;
    expect(game.ask("targets", { unit: "U", facing })[0].aspect).toBe(aspect);
  });

  test("TH-15: fatigue starts at 0, has no ceiling and never goes below 0", () => {
    const game = field({ U: { at: [10, 10] }, C: { at: [10, 14] } });
    expect(game.unit("C").fatigue).toBe(0);
    game.tire({ C: 99 }).deal("AS").act("fire", { unit: "U", target: "C" });
    expect([game.unit("U").fatigue, game.unit("C").fatigue]).toEqual([0, 99]);
    expect(game.events("fired")[0].targetFatigue).toBe(102);
  });

  test("TH-16: at exactly 5 FP it is wavering", () => {
    const game = field({ U: { at: [10, 10] }, C: FAR });
    expect([4, 5, 6].map((U) => game.tire({ U }).unit("U").wavering)).toEqual([false, true, false]);
  });

  test.each(["QS", "KS"])("TH-17: 6 FP suffer on the %s, and 5 do not", (card) => {
    const game = field({ U: { at: [10, 10] }, U2: { at: [20, 20] }, C: FAR })
      .tire({ U: 5, U2: 6 })
      .turn(card);
    expect([...game.events("routed"), ...game.events("standLost")].map(({ unit }) => unit)).toEqual(["U2"]);
  });

  test("TH-18: a regiment over 5 FP may still push, charge and strike", () => {
    const game = field({ U: { at: [10, 10] }, C: { at: [10, 14] } }).tire({ U: 9 });
    game.deal(1).act("push", { unit: "U" }).act("move", { unit: "U", charge: "C", target: "C" });
    expect([game.unit("U").fatigue, game.unit("C").fatigue]).toEqual([9 + 1 + 2 + 1 + 2, 3]);
  });

  test("TH-19: Elite adds 1 to fire as stated, and to melee by our ruling", () => {
    const game = field({ U: { at: [10, 10], elite: true }, C: { at: [10, 14] } });
    const elite = (supposing: object) => game.ask("targets", { unit: "U", ...supposing })[0];
    expect(elite({})).toMatchObject({ combatGrade: 4, modifiers: [{}, { rule: "TH-19", value: 1, basis: "stated" }] });
    expect(elite({ to: at(10, 13) })).toMatchObject({ kind: "strike", modifiers: [{}, { value: 1, basis: "house" }] });
  });
});

test("at any facing, a new lead company's position is exactly where that stand was", () => {
  for (let facing = 1; facing < 90; facing += 7) {
    const game = field({ U: { at: [10.1234, 10.4321], facing, stands: 4, lead: 4 }, C: FAR });
    const { footprint } = game.unit("U");
    expect(game.act("changeLead", { unit: "U", lead: 2 }).unit("U")).toMatchObject({
      footprint,
      pose: footprint.stands[1],
    });
    expect(game.tryCorrecting("regiment", { unit: "U", stands: 4 }).events).toEqual([]);
  }
});
