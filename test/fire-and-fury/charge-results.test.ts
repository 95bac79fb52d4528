import { charged, duel, each, grounds, worn, type Scene } from "./support/combat";
import { area, battery, brigade, field, leader, line } from "./support/field";
import { byReason, type Table } from "./support/table";

const taking = (table: Table) => table.act("setStandingOrders", { pursuit: "takePosition" });
const yOf = (table: Table, ...ids: string[]) => ids.map((id) => table.pose(id)[1]);
const fight = (table: Table, ...dice: number[]) => table.roll(...dice).act("fight", { unit: "a" });

describe("the charge table", () => {
  // Both fronts are at y = 48, and the two brigades are alike, so the difference is that of the dice.
  it.each([
    [9, 2, "sweptFromTheField", [6, 54, false], [4, 60, true]],
    [9, 3, "drivenBack", [6, 48.88, false], [5, 56.01, true]],
    [9, 5, "drivenBack", [6, 48.88, false], [5, 56.01, true]],
    [9, 6, "hardPressed", [6, 48.88, false], [6, 50, true]],
    [9, 8, "hardPressed", [6, 48.88, false], [6, 50, true]],
    [8, 9, "assaultChecked", [6, 46, true], [6, 48, false]],
    [6, 9, "assaultChecked", [6, 46, true], [6, 48, false]],
    [5, 9, "attackFalters", [5, 39.99, true], [6, 48, false]],
    [3, 9, "attackFalters", [5, 39.99, true], [6, 48, false]],
    [2, 9, "chargeRepulsed", [4, 36, true], [6, 48, false]],
  ])("FF-77: %i against %i is %s", (own, other, result, ...expected) => {
    const table = fight(taking(charged(duel())), own, other);
    const state = (id: string) => [table.unit(id).stands, table.pose(id)[1], table.unit(id).disordered];
    expect([each(table, "chargeFought", "chargeResult"), state("a"), state("x")]).toEqual([[result], ...expected]);
    expect(grounds(table, "chargeFought")).toEqual(["FF-75 published", "FF-75 published", "FF-77 published"]);
  });

  it.each([
    [7, 2],
    [8, 3],
    [9, 4],
  ])("FF-77: fresh against spent, %i against 1 costs %i stands, on either side", (die, losses) => {
    const spent = { rating: [8, 7, 6] as [number, number, number], now: { stands: 6 } };
    expect(each(fight(charged(duel({}, spent)), die, 1), "standsLost", "losses")).toEqual([losses]);
    expect(each(fight(charged(duel(spent)), 1, die), "standsLost", "losses")).toEqual([losses]);
  });

  /** Five stands and a battery, against six: neither side is outnumbered. */
  const withGuns = () =>
    taking(
      charged(
        field({
          union: [brigade("a", [50, 40], worn(6))],
          confederate: [brigade("x", [49.5, 48], worn(5)), battery("g", [52.5, 48])],
        }),
      ),
    );

  it.each([
    [6, { damaged: false, silencedFor: 2, formation: "limbered" }],
    [5, { damaged: true, silencedFor: 2, formation: "limbered" }],
    [2, { fate: "captured" }],
  ])("FF-77: at 9 against %i, a battery with the defender is %j", (die, expected) => {
    expect(fight(withGuns(), 9, die).unit("g")).toMatchObject(expected);
  });

  test("FF-77: hard pressed guns go back as far as they can toward safety, and not just 2", () => {
    const [{ data }] = fight(withGuns(), 9, 6)
      .events("retreated")
      .filter(({ data }) => data.unit === "g");
    expect(data.inches).toBe(8);
  });

  test("FF-77: a desperate struggle is rolled again with the modifiers worked out afresh", () => {
    const table = fight(charged(duel({}, { rating: [7, 4, 2] })), 5, 5, 5, 5);
    // Then the attacker is worn and disordered, and the defender still fresh, but disordered.
    expect([each(table, "chargeFought", "attackerTotal"), each(table, "chargeFought", "defenderTotal")]).toEqual([
      [7, 4],
      [7, 6],
    ]);
  });
});

describe("who suffers", () => {
  test("FF-78: losses fall on the lead unit and then the next largest; all in contact retreat in disorder", () => {
    const table = field({
      union: [brigade("a", [50, 40], worn(7))],
      confederate: [brigade("z", [47, 48], worn(2)), brigade("x", [50, 48], worn(3)), brigade("y", [53, 48], worn(2))],
    });
    // A fresh attacker has 9 + 2, and a defender who has just lost two stands 1 - 2: a difference of 12.
    charged(table)
      .set("a", { rating: { stands: 7, wornAt: 5, spentAt: 3 } })
      .set("x", { lostToFire: 2 });
    fight(table, 9, 1);
    expect(table.events("standsLost").map(({ data }) => [data.unit, data.losses])).toEqual([
      ["x", 3],
      ["z", 1],
    ]);
    expect([each(table, "disordered", "unit"), each(table, "retreated", "unit")]).toEqual(Array(2).fill(["z", "y"]));
  });

  test("FF-74, FF-78: a supporter does not share the result", () => {
    const table = fight(charged(duel({}, {}, { confederate: [brigade("y", [56.5, 48.5])] })), 9, 5);
    expect([table.unit("y").disordered, yOf(table, "x", "y")]).toEqual([false, [50, 48.5]]);
  });

  test("FF-78: the loser of a flank attack goes away from the attacker, and keeps its facing", () => {
    const table = field({ union: [brigade("a", [40, 48], { facing: 90 })], confederate: [brigade("x", [50, 48])] });
    expect(fight(charged(table), 6, 5).pose("x")).toEqual([52, 48, 180]);
  });

  it.each([
    [2, ["outOfAction", "attached"]],
    [3, ["attached", "attached"]],
  ])("FF-77, FF-78: only a repulse loses a leader, the most junior: a %i against 9", (die, expected) => {
    const leaders = [leader("corps", [50, 40], { level: "corps" }), leader("division", [50, 40], { command: "corps" })];
    const table = duel({ command: "division" }, { exceptional: true }, { union: leaders });
    for (const { id } of leaders) table.act("attach", { leader: id, unit: "a" });
    fight(charged(table), die, 9);
    expect(["division", "corps"].map((id) => table.leader(id).status)).toEqual(expected);
  });

  const gunsAlone = (now = {}) =>
    charged(
      field({
        union: [brigade("a", [50, 40], worn(6))],
        confederate: [battery("x", [51, 48], { now }), battery("y", [49, 48])],
      }),
    );

  test("FF-78: of two batteries the first listed is captured, and the other retreats silenced", () => {
    const table = fight(gunsAlone(), 9, 5);
    expect([table.unit("x").fate, table.unit("y").silencedFor, each(table, "retreated", "unit")]).toEqual([
      "captured",
      2,
      ["y"],
    ]);
  });

  test("FF-78: in a desperate struggle, guns alone have one damaged", () => {
    const table = fight(gunsAlone(), 2, 5, 1, 5);
    expect([each(table, "damaged", "unit"), grounds(table, "damaged")]).toEqual([["x"], ["FF-78 house"]]);
  });

  test("FF-78: if a struggle wipes out one side, the other holds or takes the position", () => {
    const last = { now: { stands: 1 } };
    // The single stand is spent and outnumbered 4:1, which puts it 8 behind.
    const [held, taken] = [fight(charged(duel(last)), 9, 1), fight(charged(duel({}, last)), 1, 9)];
    expect([held.unit("a").fate, yOf(held, "x")]).toEqual(["destroyed", [48]]);
    expect([taken.unit("x").fate, yOf(taken, "a")]).toEqual(["destroyed", [48.88]]);
  });

  test("FF-73, FF-78: once a struggle has destroyed the flank attack, the defender is outflanked no longer", () => {
    const last = { now: { stands: 1 } };
    const table = field({
      union: [brigade("b", [42, 48.5], { ...last, facing: 90 }), brigade("a", [50, 40], last)],
      confederate: [brigade("x", [50, 48], { now: { stands: 2 } })],
    });
    // Both are spent, and the defender is outflanked.
    fight(charged(table, ["b", "x"], ["a", "x"]), 2, 5, 4, 5);
    const defence = table.events("chargeFought").map(({ rulings }) => byReason(rulings[1].modifiers));
    expect(defence).toEqual([
      { spent: -2, outflanked: -3 },
      { spent: -2, disordered: -1 },
    ]);
  });
});

describe("the advance", () => {
  it.each([
    ["by the defender's depth", 2, 49.75],
    ["to 1 short of the enemy", 5, 49],
  ])("FF-79: the attacker takes the position %s", (_, die, y) => {
    // A supported line is 1.75 deep, and has +1. It is driven back, or is hard pressed and goes only 2.
    const table = fight(taking(charged(duel({}, { formation: "supportedLine" }))), 8, die);
    expect([yOf(table, "a"), grounds(table, "advanced")]).toEqual([[y], ["FF-79 house"]]);
  });

  test("FF-79: it stops short of a friend", () => {
    const table = field({
      union: [brigade("a", [50, 40]), battery("g", [52.5, 50])],
      confederate: [brigade("x", [49, 48], { formation: "fieldColumn" })],
    });
    expect(yOf(fight(taking(charged(table)), 8, 2), "a")).toEqual([48.5]);
  });

  test("FF-79: if fire has destroyed every defender, the attacker advances without dice", () => {
    const table = field({
      union: [brigade("a", [50, 40])],
      confederate: [battery("x", [50, 48], { now: { damaged: true } })],
    });
    table.charge("a", "x").skipTo("union", "offensiveFire").roll(10).fire("a", "x");
    expect(table.unit("x").fate).toBe("wrecked");
    expect(table.ask("previewCharge", { unit: "a", target: "x" }).odds).toEqual([]);
    expect(yOf(table.endPhase(), "a")).toEqual([49.5]);
  });

  const swept = (scene: Scene, a = {}) => fight(charged(duel(a, {}, scene)), 9, 2);

  test("FF-80: a breakthrough is half of the brigade's own move", () => {
    const table = swept({}, { arm: "cavalry", mounted: true });
    expect([yOf(table, "a"), grounds(table, "advanced")]).toEqual([[57], ["FF-80 published", "FF-82 house"]]);
  });

  test("FF-82: it pays for the ground", () => {
    // The defender has 2 of open ground and 5 of marsh; the attacker 2 and 2.
    expect(yOf(swept({ terrain: [area("marsh", [30, 50], [70, 70])] }), "x", "a")).toEqual([55, 52]);
  });

  test("FF-82: with no contact, it ends at least 1 from the enemy", () => {
    const table = swept({ confederate: [battery("g", [50, 54.5])] });
    expect([table.view().contacts, yOf(table, "a")]).toEqual([[], [expect.closeTo(53.5, 1)]]);
    expect(table.ask("measure", { fromUnit: "a", toUnit: "g" }).inches).toBeGreaterThanOrEqual(1);
  });

  test("FF-80, FF-82: it wheels no more than 45 degrees toward the nearest enemy ahead, and ignores one behind", () => {
    const facing = (y: number) => swept({ confederate: [battery("g", [61, y])] }).pose("a")[2];
    expect([facing(49), facing(46)]).toEqual([45, 0]);
  });

  test("FF-82: only the lead unit breaks through, and the rest take the position", () => {
    const table = field({
      union: [brigade("b", [46, 40], worn(2)), brigade("a", [50, 40], worn(6))],
      confederate: [brigade("x", [50, 48], worn(8))],
    });
    fight(charged(table, ["b", "x"], ["a", "x"]), 9, 2);
    expect(yOf(table, "a", "b")).toEqual([54, 48.88]);
  });

  test("FF-81, FF-82: its combat comes after all the others, with no roll and no fire before it", () => {
    const scene = { union: [brigade("b", [80, 40])], confederate: [brigade("next", [50, 52]), brigade("y", [80, 48])] };
    const table = fight(charged(duel({}, {}, scene), ["a", "x"], ["b", "y"]), 9, 2);
    expect(table.refusal("fight", { unit: "a" })).toBe("OUT_OF_SEQUENCE FF-82");
    table.roll(4, 5, 3, 5).endPhase();
    expect(each(table, "chargeFought", "defenders")).toEqual([["y"], ["next"]]);
    expect(each(table, "chargeFought", "attackerTotal")).toEqual([4 + 2, 3 + 2 + 1]);
  });

  test("FF-81, FF-82: after a breakthrough, driving the enemy back offers no second one", () => {
    const table = fight(swept({ confederate: [brigade("next", [50, 52])] }), 8, 5);
    expect([table.view().choice, yOf(table, "a")]).toEqual([undefined, [52.88]]);
  });

  test("FF-46, FF-82: a stream that was crossed in the first charge still tells in the breakthrough", () => {
    const scene = { confederate: [brigade("next", [50, 52])], terrain: [line("stream", [30, 44], [70, 44])] };
    const { defenderModifiers } = fight(charged(duel({}, {}, scene)), 9, 1).ask("previewCharge", {
      unit: "a",
      target: "next",
    });
    expect(byReason(defenderModifiers)).toEqual({ fresh: 2, "attacker crossed a stream": 1 });
  });
});

describe("standing orders", () => {
  it.each([
    ["takePosition", 48.88],
    ["breakThrough", 54],
  ] as const)("FF-77: the order %s settles the choice after driving the enemy back", (pursuit, y) => {
    const table = charged(duel()).act("setStandingOrders", { pursuit }).roll(9, 5).endPhase();
    expect([yOf(table, "a"), table.moment]).toEqual([[y], "1 confederate maneuver"]);
  });

  test("FF-77: a choice stops everything else, and the other combats go on once it is made", () => {
    const scene = { union: [brigade("b", [80, 40])], confederate: [brigade("y", [80, 48])] };
    const table = charged(duel({}, {}, scene), ["a", "x"], ["b", "y"])
      .roll(9, 5)
      .endPhase();
    expect(table.refusal("fight", { unit: "b" })).toBe("CHOICE_AWAITED FF-77");
    expect(table.refusal("answer", { option: "none" })).toBe("BAD_ANSWER FF-77");
    expect(table.refusal("answer", { option: "takePosition" }, "confederate")).toBe("NOT_YOUR_TURN FF-15");
    expect(yOf(table.roll(4, 5).act("answer", { option: "takePosition" }), "a", "b")).toEqual([48.88, 46]);
  });

  it.each([
    ["atWill", "atWill", [1, 1], ["confederate", "union"]],
    ["hold", "atWill", [1], ["union"]],
    ["atWill", "hold", [1], ["confederate"]],
    ["hold", "hold", [], []],
  ] as const)(
    "FF-17: defensive fire %s and offensive fire %s need nobody",
    (defensiveFire, offensiveFire, dice, sides) => {
      const table = duel().act("setStandingOrders", { defensiveFire }, "confederate");
      table
        .act("setStandingOrders", { offensiveFire })
        .roll(...dice)
        .endPhase();
      expect([each(table, "fired", "side"), table.moment]).toEqual([sides, "1 confederate maneuver"]);
    },
  );

  test("an order that is left out stays as it was, and only its own side learns of a change", () => {
    const table = duel().act("setStandingOrders", { pursuit: "breakThrough" }, "confederate");
    expect(table.view("confederate").standingOrders).toEqual([
      { side: "confederate", defensiveFire: "ask", offensiveFire: "ask", gestures: "never", pursuit: "breakThrough" },
    ]);
    expect(table.last).toMatchObject([{ audience: "confederate" }]);
  });
});
