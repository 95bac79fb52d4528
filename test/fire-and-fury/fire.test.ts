import { area, battery, brigade, field, line } from "./support/field";
import { byReason } from "./support/table";

const facing = (terrain: object[] = []) =>
  field({ union: [brigade("a", [50, 40])], confederate: [brigade("x", [50, 48])], terrain });

const preview = (table: ReturnType<typeof field>) => table.ask("previewFire", { side: "union", atWill: true });

test("FF-17: the defender fires first, and his result tells on the reply", () => {
  const table = facing().endPhase();
  expect([table.moment, table.awaited]).toEqual(["1 union defensiveFire", "confederate"]);
  table.roll(8).fire("x", "a");
  expect(table.unit("a")).toMatchObject({ stands: 5, disordered: true });
  // Five halved stands; the line has closed up on its centre.
  expect(table.roll(1).fire("a", "x").events("fired")[0].data.firePoints).toBe(2.5);
});

test("standing orders fire for a defender without asking him", () => {
  const table = facing().act("setStandingOrders", { defensiveFire: "atWill" }, "confederate");
  expect(table.roll(1).endPhase().types).toEqual(["phaseBegan", "fired", "phaseBegan"]);
  expect(table.moment).toBe("1 union offensiveFire");
  expect(table.view("union").standingOrders.map(({ side }) => side)).toEqual(["union"]);
});

test("FF-52: each stand has its own arc", () => {
  const table = field({ union: [brigade("a", [50, 40])], confederate: [battery("g", [54, 42])] });
  // The battery's far left corner is at (53.5, 43.5), which is 45 degrees from x = 50.
  expect(table.ask("targets", { unit: "a" })[0].fire.stands).toEqual([4, 5, 6]);
});

test("FF-53: a stand fires once in a step", () => {
  const table = facing().skipTo("union", "offensiveFire");
  const shot = { unit: "a", target: "x", stands: [2] };
  expect(table.refusal("fire", { shots: [shot, shot] })).toBe("ALREADY_FIRED FF-53");
});

test("FF-58: fire from behind a target's front edge is doubled", () => {
  const table = field({ union: [brigade("a", [50, 40])], confederate: [brigade("x", [50, 46], { facing: 0 })] });
  expect(preview(table)[0].points).toBe(12);
});

test("FF-48, FF-95: only the best cover counts", () => {
  const [volley] = preview(facing([area("woods", [0, 47], [100, 60]), line("wall", [0, 47.5], [100, 47.5])]));
  expect(byReason(volley.modifiers)).toEqual({ "target behind the wall": -2 });
  expect(volley.odds).toEqual([
    { result: "desultory", chance: 0.6 },
    { result: "lively", chance: 0.3 },
    { result: "telling", chance: 0.1 },
  ]);
});

test("FF-49, FF-50: guns on a hill fire over a friend, unless he is within 2 of the target", () => {
  const targets = (y: number, terrain: object[]) =>
    field({ union: [battery("g", [50, 30]), brigade("a", [50, y])], confederate: [brigade("x", [50, 48])], terrain })
      .ask("targets", { unit: "g" })
      .map(({ target }) => target);
  const hill = [area("hill", [40, 20], [60, 31])];
  expect([targets(40, []), targets(40, hill), targets(46, hill)]).toEqual([[], ["x"], []]);
});

test("FF-64: a silenced battery sits out two of its side's fire steps", () => {
  const table = field({ union: [brigade("a", [50, 40])], confederate: [battery("g", [50, 46])] });
  table.skipTo("union", "offensiveFire").roll(5).fire("a", "g");
  expect(table.unit("g").silencedFor).toBe(2);
  expect(table.skipTo("union", "maneuver").unit("g").silencedFor).toBe(1);
  expect([table.endPhase().moment, table.unit("g").silencedFor]).toEqual(["2 union offensiveFire", 0]);
});

test("FF-65, FF-95: a natural 10 leaves a brigade low on ammunition, except in a sunken road", () => {
  const isLow = (terrain: object[]) => facing(terrain).endPhase().roll(10).fire("x", "a").unit("x").lowOnAmmunition;
  expect([isLow([]), isLow([area("sunkenRoad", [40, 48], [60, 50])])]).toEqual([true, false]);
});

test("FF-104: guns off the table add 2 to the range, and only two join their fire", () => {
  const guns = ["g1", "g2", "g3"];
  const table = field({
    union: guns.map((id) => battery(id, [0, 0], { offTable: "heights" })),
    ...{ confederate: [brigade("x", [50, 15])], landmarks: { heights: [50, 0] } },
  });
  expect(preview(table)[0].contributions).toMatchObject([
    { unit: "g1", range: 17, points: 3 },
    { unit: "g2", range: 17, points: 3 },
  ]);
  const shots = guns.map((unit) => ({ unit, target: "x" }));
  expect(table.refusedQuestion("previewFire", { side: "union", shots })).toBe("TOO_MANY_BATTERIES FF-104");
});
