import { SIDES } from "../../../src/kernel";
import { refuseSteps } from "../../../src/rulesets/cwb/command/order-check";
import { inRadius } from "../../../src/rulesets/cwb/command/radius";
import { isOverstacked } from "../../../src/rulesets/cwb/movement/stacking";
import { isTroops } from "../../../src/rulesets/cwb/pieces";
import { stacksOf } from "../../../src/rulesets/cwb/position";
import { Game, when } from "./support";

const NUMBERS = [1, 2, 3, 4, 5, 6];

describe("the six scenarios", () => {
  // The booklet says 32 for scenarios 2 and 3, which its own first and last turns do not give.
  test.each([
    [1, 7, "28 17:00", "28 20:00"],
    [2, 31, "29 05:00", "29 20:00"],
    [3, 31, "30 05:00", "30 20:00"],
    [4, 17, "30 12:00", "30 20:00"],
    [5, 86, "28 17:00", "30 20:30"],
    [6, 70, "29 05:00", "30 20:00"],
  ])("scenario %i lasts %i turns", (number, count, first, last) => {
    const { turns } = new Game(number).battle;
    expect([turns.length, turns[0].time, turns.at(-1)!.time]).toEqual([count, when(first), when(last)]);
  });

  test.each([
    [1, [undefined, undefined], [undefined, undefined]],
    [2, [345, 290], [1, 1]],
    [3, [210, 180], [1, 1]],
    [4, [200, 150], [1, 2]],
    [5, [350, 300], [2, 3]],
    [6, [345, 290], [2, 3]],
  ])("scenario %i has its ammunition and panic demands", (number, ammunition, demands) => {
    const armies = (["union", "confederate"] as const).map((side) => new Game(number).army(side));
    expect(armies.map((army) => army.ammunition)).toEqual(ammunition);
    expect(armies.map((army) => army.armyStatus?.demandsLeft)).toEqual(demands);
  });

  test.each([
    [5, { "4/1/3v": 20, "Ind/1v": 20, "L/E/Lw": 21, "T/E/Lw": 12, "Tex/H/Rw": 20 }],
    [2, { "4/1/3v": 12, "Ind/1v": 20, "L/E/Lw": 17, "T/E/Lw": 9, "Tex/H/Rw": 20 }],
    [6, { "4/1/3v": 12, "Ind/1v": 20, "L/E/Lw": 17, "T/E/Lw": 9, "Tex/H/Rw": 20 }],
    [3, { "1/1/3v": 8, "Ind/1v": 17, "L/E/Lw": 17, "T/E/Lw": 8, "Tex/H/Rw": 17 }],
    [4, { "1/1/3v": 8, "Ind/1v": 17, "L/E/Lw": 17, "T/E/Lw": 8, "Tex/H/Rw": 17 }],
  ])("scenario %i has the printed starting strengths", (number, printed) => {
    const game = new Game(number);
    const strength = (id: string) =>
      (game.battle.rosters.union.brigades.get(id) ?? game.battle.rosters.confederate.brigade(id)).strength -
      game.losses(id).casualties;
    expect(Object.fromEntries(Object.keys(printed).map((id) => [id, strength(id)]))).toEqual(printed);
  });

  test.each(NUMBERS)("scenario %i sets up nothing overstacked, and no hex with both sides in it", (number) => {
    const game = new Game(number);
    const stacks = SIDES.flatMap((side) =>
      stacksOf(game, side).map(({ hex, pieces: stack }) => ({ side, hex, stack })),
    );
    expect(stacks.filter(({ side, stack }) => isOverstacked(game, side, stack))).toEqual([]);
    expect(new Set(stacks.map(({ hex }) => hex)).size).toBe(stacks.length);
  });

  // In scenarios 1 and 5 the booklet's hexes leave two of Taliaferro's brigades to close up as he attacks.
  test.each([2, 3, 4, 6])("scenario %i has out of radius just the brigades marked so", (number) => {
    const game = new Game(number);
    for (const side of SIDES) {
      const troops = game.army(side).pieces.filter(isTroops);
      expect(troops.filter((one) => !inRadius(game, side, one))).toEqual(troops.filter(({ excused }) => excused));
    }
  });

  test.each(NUMBERS)("every order in scenario %i is one that a player could have written", (number) => {
    const game = new Game(number);
    const { scenario, arrivals } = game.battle;
    const faults = SIDES.flatMap((side) =>
      [...scenario[side].orders, ...arrivals[side].flatMap(({ orders = [] }) => orders)].flatMap(
        ({ command, steps }) => refuseSteps(game, side, command, steps) ?? [],
      ),
    );
    expect(faults).toEqual([]);
  });

  test.each(NUMBERS)("scenario %i lists no arrival or option that the booklet lacks", (number) => {
    const { scenario, booklet, arrivals } = new Game(number).battle;
    expect(booklet.options.map(({ id }) => id)).toEqual(expect.arrayContaining(scenario.options));
    for (const side of SIDES) {
      expect(arrivals[side].map(({ id }) => id)).toEqual(expect.arrayContaining(scenario[side].scheduled));
    }
  });

  test("in scenario 4, 3p Corps' attack starts in D2 and 1v and 9p have no orders", () => {
    const { orders } = new Game(4).army("union");
    expect(Object.fromEntries(orders.map(({ command, status }) => [command, status]))).toEqual({
      ...{ "5p": "inForce", "3v": "inForce", "3p": "delay2", "PaR/3v": "inForce" },
      ...{ "Cav/1v": "inForce", "Cav/2v": "inForce", "Cav/3v": "inForce" },
    });
  });

  test("in scenario 5, Jackson's attack gives way to defence at nightfall", () => {
    const game = new Game(5).leap("28 20:00", "union", "offensiveFire");
    expect(game.orderOf("confederate", "Lw")!.task).toBe("attack");
    expect(game.endPhase().orderOf("confederate", "Lw")).toMatchObject({ objective: "unfinished-railroad" });
  });

  test("Jackson's second wagon is there in scenarios 2, 5 and 6 only", () => {
    expect(NUMBERS.filter((number) => new Game(number).piece("Lw Supply-2"))).toEqual([2, 5, 6]);
  });
});

describe("set-up (1.4)", () => {
  test("a piece may go anywhere within its zone, and no farther", () => {
    const game = new Game(3).act("union", "place", { piece: "Cav/3v", hex: "B27.24" });
    expect(game.piece("Cav/3v")!.hex).toBe("B27.24");
    expect(game.refusal("union", "place", { piece: "Cav/3v", hex: "B28.24" })).toBe("FIXED_BY_SCENARIO 1.4");
  });

  test("a piece with a hex of its own stays there", () => {
    expect(new Game(3).refusal("union", "place", { piece: "1/1/3p", hex: "B11.21" })).toBe("FIXED_BY_SCENARIO 1.4");
  });

  test("nothing may be overstacked", () => {
    const game = new Game(3).act("union", "place", { piece: "3/2/3v", hex: "B27.24" });
    expect(game.refusal("union", "place", { piece: "2/2/3v", hex: "B27.24" })).toBe("OVERSTACKED 12.1");
  });

  test("in scenario 4, 5p Corps keeps on or north of the turnpike", () => {
    const game = new Game(4).act("union", "place", { piece: "5p Supply", hex: "B21.19" });
    expect(game.refusal("union", "place", { piece: "5p Supply", hex: "B22.21" })).toBe("FIXED_BY_SCENARIO 1.4");
  });

  test("a division set along the railroad stays on it, in line", () => {
    const game = new Game(3);
    expect(game.refusal("confederate", "place", { piece: "2/J/Lw", hex: "B19.08" })).toBe("FIXED_BY_SCENARIO 1.4");
    const column = { piece: "2/J/Lw", formation: "column" } as const;
    expect(game.refusal("confederate", "changeFormation", column)).toBe("FIXED_BY_SCENARIO 1.4");
  });

  test("where no formation is stated, any may be taken", () => {
    const game = new Game(2).act("union", "changeFormation", { piece: "Ind/1v", formation: "column" });
    expect(game.piece("Ind/1v")!.formation).toBe("column");
  });

  test("Ewell's replacement sets up with Lawton or Trimble, and not with a brigade that is out of radius", () => {
    const game = new Game(2);
    const other = game.piece("Repl E/Lw")!.hex === "B18.10" ? "B16.12" : "B18.10";
    game.act("confederate", "place", { piece: "Repl E/Lw", hex: other });
    expect(game.refusal("confederate", "place", { piece: "Repl E/Lw", hex: "B25.01" })).toBe("FIXED_BY_SCENARIO 1.4");
  });

  test("a leader goes with the only brigade that he was with", () => {
    const game = new Game(3).act("union", "place", { piece: "1/2/1v", hex: "B22.24" });
    expect(game.piece("v. Steinwher")!.hex).toBe("B22.24");
  });

  test("the enemy sees no change until both sides are ready", () => {
    const game = new Game(3).act("union", "place", { piece: "Cav/3v", hex: "B27.24" }).act("union", "endPhase");
    const seen = () => game.view("confederate").stacks.find(({ hex }: any) => hex === "B27.24")?.top;
    expect(seen()).toBeUndefined();
    game.act("confederate", "endPhase");
    expect(seen()).toBe("Cav/3v");
  });
});

describe("out of command units", () => {
  test("a brigade set up out of radius stays where it is, and may move only toward its leader", () => {
    const game = new Game(3).movement("30 05:00", "confederate");
    expect(game.refusal("confederate", "move", { pieces: ["H/E/Lw"], to: "B1.11" })).toBe("OUT_OF_RADIUS 10.5a");
    expect(game.endPhase().piece("H/E/Lw")!.hex).toBe("B1.12");
  });

  test("one that has moved must go on", () => {
    const game = new Game(3).movement("30 05:00", "confederate");
    game.act("confederate", "move", { pieces: ["H/E/Lw"], to: "B2.12" }).endPhase();
    expect(game.piece("H/E/Lw")!.hex).not.toBe("B2.12");
  });
});
