import { join } from "node:path";
import { readCatalogue, SHIPPED_SCENARIOS } from "../../src/scenarios";
import { ruleSets } from "../../src/rulesets";
import { fireAndFury } from "../../src/rulesets/fire-and-fury";
import { battery, begun, brigade, field, form, leader, march } from "./support/field";
import { cited, highway, inchesLeft } from "./support/marching";

describe("reinforcements", () => {
  const arrives = { turn: 1, entry: "A" };
  const due = (id: string, spec = {}) => brigade(id, [0, 0], { arrives, ...spec });
  const waiting = (union: any[], confederate: any[] = []) =>
    field({ union, confederate, landmarks: { A: [50, 0], B: [20, 0] }, terrain: [highway] });

  it("FF-116: they wait for their turn, and may come later", () => {
    const table = waiting([due("a", { arrives: { turn: 2, entry: "A" } })]);
    expect(table.refusedSteps("a", march(50, 10))).toBe("NOT_YET_DUE FF-116");
    expect(table.skipTo("union", "maneuver", { turn: 3 }).steps("a", march(50, 10)).pose("a")).toEqual([50, 10, 0]);
  });

  it("FF-118: a brigade enters in march column, well handled without a roll, and may deploy", () => {
    const table = waiting([due("a")]);
    expect(table.refusal("maneuver", { unit: "a" })).toBe("NO_ROLL FF-118");
    table.steps("a", march(50, 12));
    expect(table.unit("a")).toMatchObject({ formation: "marchColumn", activity: { result: "wellHandled" } });
    expect(cited(table.last[0].rulings)).toEqual(["FF-118 house"]);
    expect(inchesLeft(table.steps("a", form("line")))).toBe(0);
  });

  it("FF-118: a battery must drive on before it unlimbers", () => {
    const table = waiting([battery("g", [0, 0], { arrives })]);
    expect(table.refusedSteps("g", form("unlimbered", 180))).toBe("OUT_OF_SEQUENCE FF-118");
    expect(table.steps("g", march(50, 24), form("unlimbered")).pose("g")).toEqual([50, 24, 0]);
  });

  it("FF-118: each pays at its own road rate, for the length that those ahead had as they entered", () => {
    const table = waiting([due("horse", { arm: "cavalry" }), battery("g", [0, 0], { arrives })]);
    table.steps("horse", march(50, 18), { kind: "dismount" });
    // Six mounted stands are 7.5 long, which is 2.5 of a battery's 8; and 3 of road is 1 more.
    expect(inchesLeft(table.steps("g", march(50, 3)), "g")).toBe(4.5);
  });

  it("FF-118: the queue is of one entry and one turn, and a unit that cannot get on waits", () => {
    const long = { rating: [14, 9, 6] };
    const elsewhere = due("d", { arrives: { turn: 1, entry: "B" } });
    const table = waiting([due("a", long), due("b", long), due("c"), elsewhere]);
    table.moveTo("a", 50, 90).moveTo("b", 50, 90);
    expect(table.pose("b")).toEqual([50, 11.75, 0]);
    expect(table.refusedSteps("c", march(50, 1))).toBe("ENTRY_CROWDED FF-118");
    expect(table.moveTo("d", 20, 90).pose("d")).toEqual([20, 12, 0]);
    table.skipTo("union", "maneuver").maneuver("a").moveTo("a", 50, 90).maneuver("b").moveTo("b", 50, 90);
    expect(inchesLeft(table.steps("c", march(50, 2)), "c")).toBe(11);
  });

  it("FF-118: a column's tail may trail off the table, but not its head", () => {
    const table = waiting([due("a")]);
    expect(table.refusedSteps("a", march(50, 0.8))).toBe("LEAVES_TABLE FF-41");
    expect(table.steps("a", march(50, 0.875)).unit("a").whereabouts).toBe("onTable");
  });

  it("FF-118: an enemy within 2 closes the entry, to leaders too", () => {
    const watched = (x: number) =>
      waiting([due("a"), leader("d", [0, 0], { arrives }), leader("e", [10, 10])], [battery("x", [x, 0])]);
    expect(watched(52.5).refusedSteps("a", march(50, 10))).toBe("ENTRY_BLOCKED FF-118");
    expect(watched(52.5).endPhase().refusedSteps("d", march(50, 10))).toBe("ENTRY_BLOCKED FF-118");
    const open = watched(52.51).steps("a", march(50, 10)).endPhase().moveTo("d", 50, 90);
    expect([open.pose("a"), open.leader("d").position]).toEqual([[50, 10, 0], { x: 50, y: 36 }]);
  });
});

describe("a free set-up", () => {
  const settingUp = () =>
    field({
      union: [brigade("a", [50, 20], { zone: [40, 60, 10, 30] })],
      confederate: [
        brigade("x", [50, 80], { command: "d", zone: [40, 60, 70, 90] }),
        brigade("y", [20, 80], { command: "d", zone: [10, 45, 70, 90] }),
        brigade("z", [80, 80], { zone: [70, 90, 70, 90] }),
        leader("d", [50, 85]),
      ],
      options: ["free-set-up"],
    });
  const at = (unit: string, x: number, y: number, more = {}) => ({ unit, to: { x, y }, ...more });

  it("FF-124: the whole footprint, in the formation chosen, is in the zone and clear of others", () => {
    const table = settingUp();
    expect(table.refusal("place", at("x", 50, 84.76, { formation: "marchColumn" }))).toBe("OUTSIDE_ZONE FF-124");
    table.act("place", at("x", 44, 84.75, { formation: "marchColumn" }));
    expect(table.refusal("place", at("y", 41, 86))).toBe("OVERLAPS FF-41");
    expect(table.act("place", at("y", 40.5, 86)).pose("y")).toEqual([40.5, 86, 180]);
  });

  it("FF-124: a leader may start in any zone of his own command", () => {
    const table = settingUp().act("place", at("d", 10, 70));
    expect(table.leader("d").position).toEqual({ x: 10, y: 70 });
    expect(table.refusal("place", at("d", 80, 85))).toBe("OUTSIDE_ZONE FF-124");
    expect(["d", "x"].map((id) => table.attempt("place", at(id, 80, 85))?.message)).toEqual([
      "d must set up in the set-up zone of one of his units.",
      "x must set up wholly inside its own set-up zone.",
    ]);
  });

  it("FF-124: the Union waits for the Confederates, and nobody is placed once play has begun", () => {
    const table = settingUp();
    expect(table.refusal("place", at("a", 50, 25), "union")).toBe("NOT_YOUR_TURN FF-15");
    expect(
      table
        .endPhase()
        .endPhase()
        .refusal("place", at("a", 50, 25)),
    ).toBe("CANNOT_PLACE FF-124");
  });
});

describe("at Fredericksburg", () => {
  const { content } = readCatalogue(ruleSets, join(SHIPPED_SCENARIOS, "fire-and-fury")).find(
    ({ id }) => id === "fire-and-fury/fredericksburg",
  )!;
  const rules = fireAndFury.prepare(content);
  const onTurn = (turn: number) => {
    const table = begun(rules);
    table.state = { ...table.state, turn };
    return table;
  };

  it("FF-116, FF-121: Whipple crosses the middle bridge from turn 13, and must keep to its road", () => {
    expect(onTurn(12).refusedSteps("whipple_carroll", march(45, 70))).toBe("NOT_YET_DUE FF-116");
    const table = onTurn(13);
    expect(table.refusedSteps("whipple_carroll", march(45, 70), march(48, 70))).toBe("IMPASSABLE FF-121");
    expect(inchesLeft(table.steps("whipple_carroll", march(45, 67)), "whipple_carroll")).toBe(9.5);
  });
});
