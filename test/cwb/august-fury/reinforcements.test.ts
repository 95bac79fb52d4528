import type { Side } from "../../../src/kernel";
import { Game, when } from "./support";

const schedule = (game: Game, side: Side) =>
  game.view(side).armies[0].expected.map(({ time, entry }: any) => `${time.slice(8)} ${entry}`);

describe("the orders of appearance", () => {
  test("the Union's printed rows", () => {
    expect(schedule(new Game(5), "union").slice(0, 6)).toEqual([
      "28 19:00 entry A",
      "28 19:30 entry A",
      "29 05:00 entry E",
      "29 07:30 entry E",
      "29 09:30 entry F",
      "29 10:30 entry F",
    ]);
  });

  test("the Confederates', of which scenario 2 lacks Anderson", () => {
    const rows = ["29 08:30 entry A", "29 09:00 entry A", "29 11:00 entry G", "29 23:00 entry A"];
    expect(schedule(new Game(5), "confederate")).toEqual(rows);
    expect(schedule(new Game(2), "confederate")).toEqual(rows.slice(0, 3));
  });

  test("by the errata, 3v Supply comes with McDowell unless it set up, and Rw Supply with Longstreet", () => {
    expect(new Game(2).movement("29 05:00", "union").waiting("union")).toEqual(["McDowell", "3v HQ", "3v Supply"]);
    expect(new Game(5).movement("29 05:00", "union").waiting("union")).toEqual(["McDowell", "3v HQ"]);
    expect(new Game(2).movement("29 09:00", "confederate").waiting("confederate")).toContain("Rw Supply");
  });

  test("in scenario 4 Piatt and the reserve battery come at 4:00pm, to join 5p Corps", () => {
    const game = new Game(4).throwing(6).movement("30 16:00", "union");
    expect(game.army("union").reinforcements).toMatchObject([{ entry: "entry F", pieces: ["Piatt/5p", "Resb"] }]);
    expect(game.orderOf("union", "Piatt/5p")).toMatchObject({ task: "join", command: "5p" });
  });
});

describe("entering the map (16.6)", () => {
  const kearny = (game = new Game(2)) => game.movement("29 09:30", "union");
  const enter = (game: Game, id: string, more: object = {}) => game.act("union", "enter", { pieces: [id], ...more });

  test("nobody enters before his time", () => {
    const game = new Game(2).movement("29 09:00", "union");
    expect(game.refusal("union", "enter", { pieces: ["1/1/3p"] })).toBe("NO_ENTRY 16.6");
  });

  test("the n-th unit pays for n hexes of the road, and a leader takes no place in the queue", () => {
    const game = kearny();
    const paid = ["1/1/3p", "Kearny", "2/1/3p", "3/1/3p"].map((id, index) => {
      enter(game, id, { to: ["B16.31", "B15.34", "B16.32", "B15.34"][index] });
      return game.events("entered")[0].placed[0].spent;
    });
    expect(paid).toEqual([0.5, 0.5, 1, 1.5]);
  });

  test("troops may enter in line, one unit at a time, and only by their entry hex", () => {
    const game = enter(kearny(), "1/1/3p", { formation: "line" });
    expect(game.piece("1/1/3p")).toMatchObject({ hex: "B15.34", formation: "line" });
    expect(game.refusal("union", "enter", { pieces: ["2/1/3p", "3/1/3p"] })).toBe("NO_ENTRY 16.6");
    expect(game.refusal("union", "enter", { pieces: ["2/1/3p"], hex: "B17.34" })).toBe("NO_ENTRY 16.6");
  });

  test("those that the player leaves waiting are marched on for him, under their order", () => {
    const game = kearny().endPhase();
    expect(game.waiting("union")).toEqual([]);
    expect(game.piece("Kearny")).toBeDefined();
    expect(game.orderOf("union", "1/3p")).toMatchObject({ task: "attack", status: "inForce" });
  });

  test("an army's commander who is brought on for the player comes with his HQ", () => {
    // His group may wait for a turn.
    const game = new Game(2).movement("29 09:00", "confederate").movement("29 09:30", "confederate").endPhase();
    expect(game.piece("Lee")!.hex).toBe(game.piece("ANVa HQ")!.hex);
  });

  test("with the entry blocked they enter unqueued on the edge within 10 hexes", () => {
    const game = kearny(new Game(2).put("confederate", "B15.34", ["Cavb"], { formation: "limbered" }));
    expect(game.refusal("union", "enter", { pieces: ["1/1/3p"], hex: "B15.34" })).toBe("NO_ENTRY 16.6");
    expect(game.refusal("union", "enter", { pieces: ["1/1/3p"], hex: "B26.34" })).toBe("NO_ENTRY 16.6");
    expect(enter(game, "1/1/3p", { hex: "B25.34" }).events("entered")[0].queued).toBe(false);
  });

  test("a ZOC blocks too, and each further blocked hex widens the edge by one", () => {
    // Facing east from B14.33, it covers B15.34 and two more edge hexes, B13.34 and B14.34.
    const game = kearny(new Game(2).put("confederate", "B14.33", ["R/Cav"], { facing: "E" }));
    expect(game.refusal("union", "enter", { pieces: ["1/1/3p"], hex: "B28.34" })).toBe("NO_ENTRY 16.6");
    expect(enter(game, "1/1/3p", { hex: "B27.34" }).piece("1/1/3p")!.hex).toBe("B27.34");
  });

  test("a train needs a road, or waits", () => {
    const game = new Game(2).put("confederate", "B15.34", ["Cavb"], { formation: "limbered" });
    // The only other roads off this edge are a trail and one more than 10 hexes away.
    game.movement("29 12:30", "union").skipTo("union", "defensiveFire", { time: when("29 13:00") });
    expect(game.waiting("union")).toEqual(["A of V Supply"]);
  });

  test("double-blind: an unseen enemy on the edge is met, and was not hinted at", () => {
    const blocked = () =>
      new Game(2, ["double-blind"]).clear().put("confederate", "B15.34", ["Cavb"], { formation: "limbered" });
    const [clear, held] = [kearny(blocked()), kearny(blocked().put("confederate", "B23.34", ["2/J/Lw"]))];
    expect(held.knownTo("union")).toEqual(clear.knownTo("union"));
    enter(held, "1/1/3p", { hex: "B23.34" });
    expect(held.piece("1/1/3p")).toBeUndefined();
    expect(held.view("union").stacks.map(({ hex }: any) => hex)).toContain("B23.34");
  });

  test("Longstreet's men enter at A in column, or a turn later in line within 10 hexes", () => {
    const game = new Game(2).movement("29 08:30", "confederate");
    const inLine = { pieces: ["L/H/Rw"], formation: "line" as const };
    expect(game.refusal("confederate", "enter", inLine)).toBe("NO_ENTRY 16.6");
    game.skipTo("confederate", "movement");
    expect(game.refusal("confederate", "enter", { ...inLine, hex: "A32.00" })).toBe("NO_ENTRY 16.6");
    expect(game.act("confederate", "enter", { ...inLine, hex: "A31.01" }).piece("L/H/Rw")!.hex).toBe("A31.01");
    expect(game.endPhase().waiting("confederate")).not.toContain("Tex/H/Rw");
  });
});

describe("blocked-arrivals", () => {
  test("a blocked arrival may wait one turn, and then comes on at the nearest free edge hex", () => {
    const game = new Game(2).put("confederate", "B15.34", ["Cavb"], { formation: "limbered" });
    game.movement("29 09:30", "union").endPhase();
    expect(game.waiting("union")).toContain("1/1/3p");
    game.skipTo("union", "movement").endPhase();
    expect(game.waiting("union")).toEqual([]);
    expect(["B14.34", "B16.34"]).toContain(game.events("entered")[0].placed[0].hex);
  });
});

describe("morells-roll", () => {
  const STRAYS = ["Morell", "1/1/5p", "Piatt/5p", "Resb"];
  const rolling = (die: number) => new Game(3).leap("30 06:30", "union", "command").roll(die).endPhase();

  test.each([5, 6])("on a %i Morell's group enters with the corps", (die) => {
    expect(rolling(die).waiting("union")).toEqual(expect.arrayContaining([...STRAYS, "Porter"]));
    expect(rolling(die).waiting("union")).not.toContain("Repl 1/5p");
  });

  test.each([1, 4])("on a %i it never comes, and a replacement leads 1/5p", (die) => {
    const game = rolling(die).skipTo("union", "defensiveFire", { time: when("30 07:30") });
    expect(STRAYS.filter((id) => game.piece(id) ?? game.waiting("union").includes(id))).toEqual([]);
    expect(game.piece("Repl 1/5p")).toBeDefined();
    expect(game.log.map(({ summary }) => summary)).toContain(
      "Morell has strayed, and a brigadier takes over his division.",
    );
    expect(game.orderOf("union", "5p")!.steps[0]).toEqual({ task: "join", command: "A of V" });
  });

  test.each(["confederate", "spectator"] as const)("the %s learns nothing of the roll", (viewer) => {
    expect(rolling(1).knownTo(viewer)).toEqual(rolling(6).knownTo(viewer));
  });
});

describe("the option early-5p", () => {
  const order = { command: "5p", steps: [{ task: "attack" as const, objective: "B38.11" }] };

  test("the whole corps comes at D at dawn with no roll, under the order written for it", () => {
    const game = new Game(3, ["early-5p"]).act("union", "writeOpeningOrder", order).movement("30 05:00", "union");
    expect(game.army("union").reinforcements).toMatchObject([{ entry: "entry D" }]);
    expect(game.waiting("union")).toEqual(expect.arrayContaining(["Morell", "1/1/5p", "Piatt/5p", "Resb"]));
    expect(game.orderOf("union", "5p")).toMatchObject({ task: "attack", status: "inForce" });
    expect(schedule(game, "union")).toEqual([]);
  });

  test("no order can be written without the option, or for another corps", () => {
    expect(new Game(3).refusal("union", "writeOpeningOrder", order)).toBe("FIXED_BY_SCENARIO 10.1i");
    const other = { ...order, command: "3v" };
    expect(new Game(3, ["early-5p"]).refusal("union", "writeOpeningOrder", other)).toBe("FIXED_BY_SCENARIO 10.1i");
  });
});
