import type { Formation } from "../../../src/rulesets/cwb/pieces";
import { field, type Arrangement, type Counter } from "../support/field";
import { barred, go, MOVERS, own, road, row, throwing } from "./support";

const to = (formation: Formation, piece = "M") => ({ piece, formation });
// A 2 rounds a half down and, twice over, drives nobody back.
const alone = (counter: Partial<Counter>, more: Arrangement = {}) =>
  throwing(2, field({ union: [{ id: "M", at: "10.05", ...counter }], ...more }));
const guns = { gunPoints: 5, formation: "unlimbered" } as const;

describe("11: formations", () => {
  test.each<[string, Partial<Counter>, Formation[]]>([
    ["infantry", MOVERS.line, ["column"]],
    ["cavalry", { kind: "cavalry", formation: "line" }, ["mounted"]],
    ["artillery", guns, ["limbered"]],
    ["a wagon", MOVERS.wagon, []],
  ])("%s has its own, and no other", (_name, counter, allowed) => {
    const all: Formation[] = ["line", "column", "mounted", "limbered", "unlimbered"];
    expect(all.filter((each) => !alone(counter).attempt("union", "changeFormation", to(each)))).toEqual(allowed);
  });

  test.each<[string, Partial<Counter>]>([
    ["column", MOVERS.column],
    ["mounted cavalry", MOVERS.mounted],
    ["limbered guns", MOVERS.limbered],
    ["routed line", { state: "routed" }],
  ])("%s cannot fire", (_name, counter) => {
    const game = alone(counter, { phase: "offensiveFire", confederate: [{ id: "T", at: "10.06" }] });
    expect(game.refusal("union", "fire", { firers: ["M"], target: "10.06" })).toBe("CANNOT_FIRE 11");
  });

  test("unlimbered guns must limber before they move, for 3 of their 7 points", () => {
    const game = alone(guns);
    expect(barred(game, "M", "10.06")).toBe("UNLIMBERED 11");
    game.act("union", "changeFormation", to("limbered"));
    expect(barred(game, "M", ...row(6, 10))).toBe("NOT_ENOUGH_MOVEMENT 16.1");
    expect(own(go(game, "M", ...row(6, 9)), "M").movementLeft).toBe(0);
  });

  test.each<[string, Partial<Counter>, Formation, number]>([
    ["line to column costs 1 of 6", MOVERS.line, "column", 5],
    ["column to line costs 1 of 6", MOVERS.column, "line", 5],
    ["unlimbering costs 3 of 7", MOVERS.limbered, "unlimbered", 4],
    ["mounting costs 1 of 6, which leaves 10 of 12", { kind: "cavalry", formation: "line" }, "mounted", 10],
    ["dismounting costs 2 of 12, which leaves 5 of 6", MOVERS.mounted, "line", 5],
  ])("[H] at the rate of the formation left: %s", (_name, counter, formation, left) => {
    const game = alone(counter).act("union", "changeFormation", to(formation));
    expect(own(game, "M")).toMatchObject({ formation, movementLeft: left });
    expect(game.last[0].rulings).toMatchObject([{ rule: "11", house: true }]);
  });

  test("a change must be paid for in full", () => {
    const game = go(alone(MOVERS.limbered), "M", ...row(6, 10));
    expect(game.refusal("union", "changeFormation", to("unlimbered"))).toBe("NOT_ENOUGH_MOVEMENT 11");
  });
});

test("16.1b: points spent scale with the allowance, and halves round up", () => {
  const dismounted = go(alone(MOVERS.mounted), "M", ...row(6, 12)).act("union", "changeFormation", to("line"));
  expect(own(dismounted, "M").movementLeft).toBe(1);
  const mounted = go(alone({ kind: "cavalry", formation: "line" }), "M", ...row(6, 8));
  expect(own(mounted.act("union", "changeFormation", to("mounted")), "M").movementLeft).toBe(4);
});

test("16.1b: half a point is kept when the allowance does not change", () => {
  const game = go(alone(MOVERS.column, { features: [road()] }), "M", "10.06");
  expect(own(game.act("union", "changeFormation", to("line")), "M").movementLeft).toBe(4.5);
});

describe("11.3, 15.0c: after being fired on", () => {
  function firedOn(counter: Partial<Counter>, formLine: "always" | "never" | "ask") {
    const game = alone(counter, { phase: "defensiveFire", confederate: [{ id: "T", at: "10.06", strength: 3 }] });
    game.act("union", "setStandingOrders", { formLine });
    return game.roll(1, 1).act("confederate", "fire", { firers: ["T"], target: "10.05" });
  }

  test.each(["column", "mounted"] as const)("%s troops form line, free and drawing no more fire", (name) => {
    const game = firedOn(MOVERS[name], "always");
    expect(own(game, "M")).toMatchObject({ formation: "line", spent: 0 });
    expect(game.events("fired")).toHaveLength(1);
  });

  test("it is their owner's choice", () => {
    expect(own(firedOn(MOVERS.column, "never"), "M").formation).toBe("column");
    expect(own(firedOn(MOVERS.column, "ask").act("union", "answer", { option: "yes" }), "M").formation).toBe("line");
  });

  test("guns stay limbered", () => {
    expect(own(firedOn(MOVERS.limbered, "always"), "M").formation).toBe("limbered");
  });
});

describe("15.0b: changing formation in an enemy ZOC", () => {
  // A C at one hex has 1 fire point.
  const confederate: Counter[] = [{ id: "T", at: "10.06", strength: 3 }];

  test.each<[string, Partial<Counter>, Formation, string]>([
    ["into line, draws fire as column", MOVERS.column, "line", "3-4"],
    ["into column, draws fire as column", MOVERS.line, "column", "3-4"],
    ["dismounting, draws fire as mounted", MOVERS.mounted, "line", "5-6"],
  ])("%s, and the change stands", (_name, counter, formation, column) => {
    const game = alone(counter, { confederate }).roll(1, 1).act("union", "changeFormation", to(formation));
    expect(game.events("fired")).toMatchObject([{ occasion: "drawn", from: ["10.06"], column }]);
    expect(own(go(game, "M", "10.04"), "M").formation).toBe(formation);
  });

  test("only the units that exert the ZOC fire, all together", () => {
    const others: Counter[] = [
      { id: "U", at: "9.06", strength: 3 },
      { id: "V", at: "11.06", facing: "E" },
      { id: "W", at: "11.07" },
    ];
    const game = alone({}, { confederate: [...confederate, ...others] });
    game.roll(1, 1).act("union", "changeFormation", to("column"));
    expect(game.events("fired").map(({ from }) => from.toSorted())).toEqual([["10.06", "9.06"]]);
  });

  test("15.0a: drawn fire does not use up the firer's own", () => {
    const game = alone({}, { confederate }).roll(1, 1).act("union", "changeFormation", to("column")).endPhase();
    game.roll(1, 1).act("confederate", "fire", { firers: ["T"], target: "10.05" });
    expect(game.events("fired")).toMatchObject([{ occasion: "aimed" }]);
  });

  test("two hexes off, troops draw none", () => {
    const game = alone({}, { confederate: [{ id: "T", at: "10.07" }] }).act("union", "changeFormation", to("column"));
    expect(game.events("fired")).toEqual([]);
  });

  test("[H] a unit beneath another comes to the top to take the fire", () => {
    const union = ["N", "M"].map((id) => ({ id, at: "10.05" }));
    const game = throwing(1, field({ union, confederate })).roll(3, 4).act("union", "changeFormation", to("column"));
    expect([game.losses("M").casualties, game.losses("N").casualties]).toEqual([1, 0]);
    expect(game.last.find(({ type }) => type === "cwb.restacked")?.rulings).toMatchObject([{ house: true }]);
  });
});

describe("15.0d: guns", () => {
  const enemyAt = (at: string, more: Partial<Counter> = {}) => ({ confederate: [{ id: "T", at, ...more }] });

  test("may not unlimber in an enemy ZOC", () => {
    const game = alone(MOVERS.limbered, enemyAt("10.06"));
    expect(game.refusal("union", "changeFormation", to("unlimbered"))).toBe("IN_ENEMY_ZOC 15.0d");
  });

  test("that unlimber within 2 hexes draw fire as limbered", () => {
    const game = alone(MOVERS.limbered, enemyAt("10.07")).roll(1, 1).act("union", "changeFormation", to("unlimbered"));
    expect(game.events("fired")).toMatchObject([{ occasion: "drawn", atGuns: true, column: "5-6" }]);
    expect(own(game, "M").formation).toBe("unlimbered");
  });

  test.each<[string, Arrangement]>([
    ["guns 3 hexes off", enemyAt("10.08", guns)],
    ["troops facing away", enemyAt("10.07", { facing: "E" })],
    ["troops in column", enemyAt("10.07", { formation: "column" })],
    ["troops low on ammunition", enemyAt("10.07", { lowAmmo: true })],
    ["troops behind a wood", { ...enemyAt("10.07"), features: [{ kind: "forest", hexes: "10.06" }] }],
  ])("that unlimber draw none from %s", (_name, plan) => {
    expect(alone(MOVERS.limbered, plan).act("union", "changeFormation", to("unlimbered")).events("fired")).toEqual([]);
  });

  test("that limber in an enemy ZOC draw no fire, but roll for loss", () => {
    const limbering = (die: number) =>
      alone(guns, enemyAt("10.06")).roll(die).act("union", "changeFormation", to("limbered"));
    expect([1, 2, 3, 4, 5, 6].map((die) => own(limbering(die), "M").gunPoints)).toEqual([5, 5, 4, 4, 3, 2]);
  });

  test("that limber outside one do neither", () => {
    const game = alone(guns, enemyAt("10.07")).act("union", "changeFormation", to("limbered"));
    expect(game.last.map(({ type }) => type)).toEqual(["cwb.formationChanged", "cwb.stacksSeen"]);
  });

  test("that lose their last gun point are gone", () => {
    const game = alone({ ...guns, gunPoints: 2 }, enemyAt("10.06"));
    expect(own(game.roll(6).act("union", "changeFormation", to("limbered")), "M")).toBeUndefined();
  });
});

describe("18: forced march", () => {
  const force = { piece: "M" };

  test("2 points are bought with a light straggler check, 2 more with a heavy one, and that is all", () => {
    const game = alone({ ...MOVERS.column, strength: 20 });
    game.roll(4).act("union", "forceMarch", force);
    expect([own(game, "M").movementLeft, game.losses("M").stragglers]).toEqual([8, 1]);
    game.roll(4).act("union", "forceMarch", force);
    expect([own(game, "M").movementLeft, game.losses("M").stragglers]).toEqual([10, 3]);
    expect(game.refusal("union", "forceMarch", force)).toBe("NO_FORCED_MARCH 18");
    expect(own(go(game, "M", ...row(6, 15)), "M").movementLeft).toBe(0);
  });

  test("they may be bought once the allowance is spent, and last for the phase only", () => {
    const game = go(alone(MOVERS.column, { confederate: [{ id: "T", at: "28.28" }] }), "M", ...row(6, 11));
    go(game.roll(1).act("union", "forceMarch", force), "M", ...row(12, 13));
    expect(own(game.skipTo("union", "movement"), "M").movementLeft).toBe(6);
  });

  test("the check takes its usual modifiers", () => {
    const game = alone(MOVERS.column, { time: "21:00" }).roll(5).act("union", "forceMarch", force);
    expect(game.losses("M").stragglers).toBe(2);
  });

  test.each<[string, Partial<Counter>]>([
    ["line", MOVERS.line],
    ["cavalry", MOVERS.mounted],
    ["guns", MOVERS.limbered],
    ["a disorganized column", { ...MOVERS.column, state: "disorganized" }],
    ["a routed column", { ...MOVERS.column, state: "routed" }],
  ])("is not for %s", (_name, counter) => {
    expect(alone(counter).refusal("union", "forceMarch", force)).toBe("NO_FORCED_MARCH 18");
  });

  test("the brigade must start in column", () => {
    const game = alone({}).act("union", "changeFormation", to("column"));
    expect(game.refusal("union", "forceMarch", force)).toBe("NO_FORCED_MARCH 18");
  });

  test("it stays in column through a close combat, and may form line when fired on in the next phase", () => {
    const game = alone(MOVERS.column, { confederate: [{ id: "T", at: "10.06", strength: 3 }] });
    game.act("union", "forceMarch", force).act("union", "closeCombat", { pieces: ["M"], hex: "10.06" });
    const { formation, hex } = own(game, "M");
    expect(formation).toBe("column");
    game.endPhase().act("confederate", "fire", { firers: ["T"], target: hex });
    expect(own(game, "M").formation).toBe("line");
  });

  test("it may not form line", () => {
    const game = alone(MOVERS.column).roll(1).act("union", "forceMarch", force);
    expect(game.refusal("union", "changeFormation", to("line"))).toBe("FORCE_MARCHING 18");
  });
});
