import { area, battery, brigade, field } from "./support/field";
import { belt } from "./support/marching";

/** The rule by which "a" at (50, 20) cannot see "x" at (50, 40), if it cannot. It must be the same both ways. */
function blockedBy(terrain: object[], others: any[] = [], looker = brigade("a", [50, 20])) {
  const table = field({ union: [looker, ...others], confederate: [brigade("x", [50, 40])], terrain });
  const ruleFor = (fromUnit: string, toUnit: string) =>
    table.ask("measure", { fromUnit, toUnit }).blockedBy?.match(/FF-\d+/)![0];
  expect(ruleFor("x", "a")).toBe(ruleFor("a", "x"));
  return ruleFor("a", "x");
}

describe("on the level", () => {
  it("FF-49: a third unit blocks sight, unless the line only grazes it", () => {
    expect([50, 52.99, 53].map((x) => blockedBy([], [brigade("b", [x, 30])]))).toEqual(["FF-49", "FF-49", undefined]);
  });

  it("FF-49: there is no seeing between units that touch, or between the ranks of one", () => {
    expect(blockedBy([], [brigade("b", [47, 30]), brigade("c", [53, 30])])).toBe("FF-49");
    expect(blockedBy([], [brigade("b", [46.99, 30]), brigade("c", [53.01, 30])])).toBeUndefined();
    const sideOn = brigade("b", [50.875, 30], { facing: 90, formation: "supportedLine", rating: [5, 4, 2] });
    expect(blockedBy([], [sideOn])).toBe("FF-49");
  });

  it("FF-49: a hill blocks sight unless one end is on it", () => {
    const hills = [belt("hill", 28, 32), belt("hill", 10, 32), belt("hill", 28, 50)];
    expect(hills.map((hill) => blockedBy([hill]))).toEqual(["FF-49", undefined, undefined]);
    expect(blockedBy([belt("hill", 10, 22), belt("hill", 28, 32)])).toBe("FF-49");
  });

  it("FF-49, FF-100: woods of both kinds and town are added together, and 2 is allowed", () => {
    const upTo = (north: number) =>
      blockedBy([belt("woods", 22, 23), belt("marsh", 25, 25.5), belt("town", 30, north)]);
    expect([upTo(30.5), upTo(30.51)]).toEqual([undefined, "FF-49"]);
  });

  it("FF-121: marsh that lies over woods is counted once", () => {
    expect(blockedBy([belt("woods", 22, 24), belt("marsh", 22, 24)])).toBeUndefined();
  });
});

describe("from a hill", () => {
  const [hill, guns] = [belt("hill", 10, 26), battery("a", [50, 20])];

  it("FF-50: only a battery sees, and is seen, over what is lower", () => {
    const [woods, friends] = [belt("woods", 28, 34), [brigade("b", [50, 36])]];
    expect(blockedBy([hill, woods], friends, guns)).toBeUndefined();
    expect([blockedBy([hill, woods]), blockedBy([hill], friends)]).toEqual(["FF-49", "FF-49"]);
  });

  it("FF-50: the battery may be at the lower end, but the two must be on different levels", () => {
    const friends = [brigade("b", [50, 30])];
    expect(blockedBy([belt("hill", 36, 50)], friends, guns)).toBeUndefined();
    expect(blockedBy([hill, belt("hill", 36, 50)], friends, guns)).toBe("FF-49");
  });

  it("FF-50: what stands on the hill itself still blocks", () => {
    expect(blockedBy([hill], [brigade("b", [50, 24])], guns)).toBe("FF-50");
    expect([24, 23.99].map((south) => blockedBy([hill, belt("woods", south, 34)], [], guns))).toEqual([
      undefined,
      "FF-50",
    ]);
  });

  it("FF-50: so does a unit within 2 of the lower end", () => {
    expect([37.99, 38].map((y) => blockedBy([hill], [brigade("b", [50, y])], guns))).toEqual([undefined, "FF-50"]);
  });

  it("FF-50: a stretch of woods that comes within 2 of the lower end counts in full", () => {
    const woods = (south: number, north: number) =>
      blockedBy([hill, area("woods", [0, south], [100, north])], [], guns);
    expect([woods(30, 37.99), woods(30, 38), woods(36, 38)]).toEqual([undefined, "FF-50", undefined]);
  });
});

it("FF-91: in fog nothing is seen beyond 4, until it lifts", () => {
  const sees = (table, y: number) => table.ask("measure", { fromUnit: "a", to: { x: 50, y } }).inSight;
  const scene = { union: [brigade("a", [50, 20])] };
  const table = field({ ...scene, options: ["fog"] }).skipTo("confederate", "maneuver", { turn: 2 });
  expect([sees(table, 24), sees(table, 24.01), sees(field(scene), 90)]).toEqual([true, false, true]);
  expect(sees(table.endPhase(), 90)).toBe(true);
});
