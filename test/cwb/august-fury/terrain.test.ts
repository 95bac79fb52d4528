import { field } from "../support/field";
import { Game } from "./support";

const booklet = { rules: ["railroad-cut", "town-streets"] };
const cut = { kind: "railroad", class: "secondary", path: "9.06 10.06 11.06", protects: "10.06:W" };

describe("railroad-cut", () => {
  const fireFrom = (at: string, facing: "E" | "SE") => {
    const table = field({
      ...{ booklet, features: [cut], phase: "offensiveFire" },
      union: [{ id: "Blue", at, facing }],
      confederate: [{ id: "Grey", at: "10.06" }],
    });
    table.spareDie = 4;
    table.act("union", "fire", { firers: ["Blue"], target: "10.06" });
    return ["fire", "morale"].map((chart) => table.rulings(chart)[0].modifiers.map(({ value }) => value));
  };

  test("fire through its bank is one column left, and the target checks three rows up", () => {
    expect(fireFrom("10.05", "E")).toEqual([[-1], [3]]);
  });

  test("fire through another hexside gets neither", () => {
    expect(fireFrom("9.06", "SE")).toEqual([[], []]);
  });

  test.each([
    ["10.05", "10.06", 2],
    ["10.06", "10.05", 2],
    ["10.07", "10.06", 1],
  ])("a line moving from %s to %s pays %i", (at, to, points) => {
    const table = field({ booklet, features: [cut], union: [{ id: "Blue", at }] });
    expect(table.act("union", "move", { pieces: ["Blue"], to }).piece("Blue")!.spent).toBe(points);
  });
});

describe("town-streets", () => {
  test("a town hex is joined to each neighbour by a primary road, and other hexes are not", () => {
    const { map } = new Game(5).battle;
    const roads = (name: string) => map.hex(name).neighbours.map((next) => map.sideBetween(map.hex(name), next!).road);
    expect(roads("A35.16")).toEqual(Array(6).fill("primary"));
    expect(roads("A24.05")).toEqual(Array(6).fill("primary"));
    expect(roads("B23.13")).toContain(undefined);
  });
});

describe("give-them-rocks", () => {
  /** Butterfield charges a brigade that is low on ammunition. The dice let him stand, so the defender checks too. */
  function charge(options: string[], defender: string, hex = "B17.12", from = "B18.12") {
    const game = new Game(4, options).clear();
    game.put("confederate", hex, [defender], { facing: "SE", lowAmmo: true });
    game.put("union", from, ["1/2/5p"], { facing: "NW" }).leap("30 12:00", "union", "movement");
    game.throwing(1).act("union", "closeCombat", { pieces: ["1/2/5p"], hex });
    return [game.shifts("fire", 0), game.shifts("morale", 1)].map((shifts) => shifts["low on ammunition"]);
  }

  test("Jackson's men in the cut suffer neither low-ammunition shift", () => {
    expect(charge(["give-them-rocks"], "4/J/Lw")).toEqual([undefined, undefined]);
  });

  test("they suffer both without the option, or out of the cut, and so do Longstreet's men in it", () => {
    expect(charge([], "4/J/Lw")).toEqual([-1, -1]);
    expect(charge(["give-them-rocks"], "4/J/Lw", "B20.12", "B21.13")).toEqual([-1, -1]);
    expect(charge(["give-them-rocks"], "Tex/H/Rw")).toEqual([-1, -1]);
  });

  test("it does not help their ordinary fire", () => {
    const game = new Game(4, ["give-them-rocks"]).clear();
    game.put("confederate", "B17.12", ["4/J/Lw"], { facing: "SE", lowAmmo: true });
    game.put("union", "B18.12", ["1/2/5p"], { facing: "NW" }).leap("30 12:00", "union", "defensiveFire");
    game.throwing(1).act("confederate", "fire", { firers: ["4/J/Lw"], target: "B18.12" });
    expect(game.shifts("fire")["low on ammunition"]).toBe(-1);
  });
});
