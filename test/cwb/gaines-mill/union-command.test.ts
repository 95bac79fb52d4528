import { field } from "../support/field";
import { attack, AWAIT, Game } from "./support";

const opened = (options: string[] = []) => new Game(5, options).unionCommand("27 14:30");
const move = (objective: string) => [{ task: "move" as const, objective }];

describe("McClellan", () => {
  test("2.2a: his anti-initiative of -2 is against attacks alone", () => {
    const game = opened();
    // Porter is a 3, who needs a 10; a 1 needs an 11.
    const needs = (steps) => game.ask("union", "previewInitiative", { command: "5 Corps", steps }).needs;
    expect([needs(attack("B47.25")), needs(move("B56.30")), needs([{ task: "defend" }])]).toEqual([11, 10, 10]);
  });

  test.each([
    ["union", [-2]],
    ["confederate", []],
  ] as const)("2.2b: a %s attack checks for stoppage at %j", (side, shifts) => {
    const table = field({
      [side]: [{ id: "a", at: "10.10" }],
      booklet: { rules: ["mcclellans-caution"] },
      phasing: side,
      phase: "command",
    });
    table.arrange(side, ({ commands }) => ({
      commands: commands.map((one) => ({ ...one, checkDue: one.id === "1" })),
    }));
    table.roll(6, 6).act(side, "checkStoppage");
    expect(table.rulings("stoppage")[0].modifiers.map(({ value }) => value)).toEqual(shifts);
  });

  test("2.2c: he sends only aides, from the south edge and a turn late", () => {
    const game = opened();
    const order = { command: "5 Corps", steps: AWAIT };
    expect(game.refusal("union", "issueOrder", { ...order, method: "inPerson" })).toBe("NOT_IN_PERSON 10.6b");
    expect(game.refusal("union", "holdConference", { orders: [order] })).toBe("NO_CONFERENCE 10.6c");
    // The HQ is 7 hexes from the edge: one turn's ride.
    game.act("union", "issueOrder", { ...order, method: "aideOral" });
    expect(game.army("union").orders.at(-1)).toMatchObject({ sender: "McClellan", written: 1, arrives: 3 });
  });

  test("2.6b: he comes at 5:00pm under the variant, and then commands from the map", () => {
    const game = new Game(2, ["mcclellan-crosses"]);
    expect(game.movement("26 16:30", "union").waiting("union")).toEqual([]);
    game.movement("26 17:00", "union").act("union", "enter", { pieces: ["McClellan", "A Pot HQ"], hex: "B62.16" });
    expect(game.unionCommand("26 17:30").orderRefusal("union", { command: "5 Corps", steps: AWAIT })).toBe(
      "HQ_MOVING 10.6a",
    );
  });

  function fall(options: string[]) {
    const game = new Game(5, ["mcclellan-crosses", ...options]).put("union", "B48.29", ["3-2-5", "McClellan"]);
    game.put("confederate", "B48.28", ["K-L"], { facing: "E" }).leap("27 14:30", "confederate", "offensiveFire");
    return game.throwing(6).act("confederate", "fire", { firers: ["K-L"], target: "B48.29" });
  }

  test("2.1: Sumner succeeds him, and enters by the south edge two turns later", () => {
    const game = fall([]);
    expect(game.command("union", "A Pot").leader).toBe("Sumner");
    game.leap("27 15:00", "union", "movement");
    expect(game.refusal("union", "enter", { pieces: ["Sumner"], hex: "C62.20" })).toBe("NO_ENTRY 16.6");
    game.leap("27 15:30", "union", "movement").act("union", "enter", { pieces: ["Sumner"], hex: "C62.20" });
    expect(game.piece("Sumner")).toMatchObject({ hex: "C62.20", command: "A Pot" });
  });

  test("2.1: McDowell comes first if his corps is in play", () => {
    expect(fall(["first-corps"]).command("union", "A Pot").leader).toBe("McDowell");
  });
});

describe("2.3: attachments and goals", () => {
  test("no corps takes another's division, cavalry or guns", () => {
    const game = opened(["first-corps"]);
    const transfer = { division: "1-5", to: "1 Corps" };
    expect([
      game.orderRefusal("union", { command: "5 Corps", steps: AWAIT, transfer }),
      game.refusal("union", "attach", { command: "Cav-5", to: "1 Corps" }),
      game.refusal("union", "attach", { command: "5b-1", to: "1 Corps" }),
    ]).toEqual(Array(3).fill("NO_ATTACHMENT Gaines Mill 2.3"));
  });

  test("a corps has one division on a goal, and its cavalry does not count", () => {
    const game = opened().roll(6, 6).act("union", "rollInitiative", { command: "2-5", steps: AWAIT });
    expect(game.refusal("union", "rollInitiative", { command: "1-5" })).toBe("BAD_ORDER Gaines Mill 2.3");
    game.unionCommand("27 15:00");
    expect(game.orderRefusal("union", { command: "1-5", steps: AWAIT })).toBe("BAD_ORDER Gaines Mill 2.3");
    expect(game.attempt("union", "issueOrder", { command: "Cav-5", steps: AWAIT, method: "aideOral" })).toBeUndefined();
  });

  test("a corps order cannot carry two goals, nor can a goal follow one that is on its way", () => {
    const game = opened();
    const goals = ["1-5", "2-5"].map((command) => ({ command, steps: AWAIT }));
    expect(game.orderRefusal("union", { command: "5 Corps", steps: AWAIT, goals })).toBe("BAD_ORDER Gaines Mill 2.3");
    game.act("union", "issueOrder", { ...goals[0], method: "aideOral" });
    expect(game.orderRefusal("union", goals[1])).toBe("BAD_ORDER Gaines Mill 2.3");
  });

  test("a brigade has a goal only if the scenario gives it one", () => {
    const game = new Game(1).unionCommand("26 16:00");
    expect(game.orderOf("union", "3-PaR-5")).toMatchObject({ task: "defend", goal: true });
    expect(game.orderRefusal("union", { command: "3-PaR-5", steps: AWAIT })).toBe("BAD_ORDER Gaines Mill 2.3");
  });
});

describe("2.4: separate units", () => {
  test("a wrecked cavalry brigade checks morale at -6", () => {
    const game = new Game(5).clear().put("union", "B40.10", ["Cav-5"]).mark("union", ["Cav-5"], { casualties: 3 });
    game.put("confederate", "B40.11", ["K-L"], { facing: "W" }).leap("27 14:30", "confederate", "offensiveFire");
    game.throwing(3).act("confederate", "fire", { firers: ["K-L"], target: "B40.10" });
    expect(Object.values(game.shifts("morale"))).toEqual([-6]);
  });

  test("the army's cavalry and engineers roll for initiative at 2, and a corps' cavalry does not", () => {
    const game = opened().put("union", "B57.29", ["Eng"]);
    const preview = (command) => game.ask("union", "previewInitiative", { command, steps: move("B56.30") });
    expect([preview("Cav").needs, preview("Eng").needs, preview("Cav-5").code]).toEqual([11, 11, "NO_INITIATIVE"]);
    game.roll(6, 6).act("union", "rollInitiative", { command: "Cav", steps: move("B56.30") });
    expect(game.orderOf("union", "Cav")).toMatchObject({ task: "move", goal: true });
  });

  test("the army's cavalry may join any corps, and no division", () => {
    const game = opened(["first-corps"]);
    expect(game.refusal("union", "attach", { command: "Cav", to: "1-5" })).toBe("NO_ATTACHMENT Gaines Mill 2.4b");
    expect(game.act("union", "attach", { command: "Cav", to: "1 Corps" }).command("union", "Cav").superior).toBe(
      "1 Corps",
    );
  });

  test("a reserve battery serves any corps whose HQ it can trace to, with no order", () => {
    const game = opened(["first-corps"]).put("union", "C55.20", ["1 Corps HQ"]);
    expect(game.refusal("union", "attach", { command: "Resb-1", to: "1 Corps" })).toBe(
      "NO_ATTACHMENT Gaines Mill 2.4d",
    );
    game.put("union", "C55.21", ["Resb-1"]).endPhase();
    expect([game.command("union", "Resb-1").superior, game.piece("Resb-1")!.outOfRadius]).toEqual(["1 Corps", false]);
  });
});

describe("2.5: the wing commander", () => {
  const together = () => opened(["first-corps"]).put("union", "B55.31", ["1 Corps HQ", "McDowell"]);
  const byPorter = { command: "5 Corps", for: "1 Corps", steps: move("B56.30") };
  const byMcDowell = { command: "1 Corps", for: "5 Corps", steps: move("B56.30") };

  test("Porter gives another corps an order by initiative, and nobody else can", () => {
    const game = together();
    expect(game.refusal("union", "rollInitiative", byMcDowell)).toBe("NO_INITIATIVE 10.5b");
    game.roll(6, 6).act("union", "rollInitiative", byPorter).endPhase();
    expect(game.orderOf("union", "1 Corps")).toMatchObject({ task: "move", sender: "Porter" });
  });

  test("his authority stops at the river", () => {
    const game = opened(["first-corps"]).put("union", "B62.10", ["1 Corps HQ", "Porter"]);
    expect(game.refusal("union", "rollInitiative", byPorter)).toBe("NO_INITIATIVE 10.5b");
  });

  test("McClellan gives the post to another by a simple order", () => {
    const game = together();
    const order = { command: "1 Corps", wing: { change: "form" as const } };
    expect(game.orderRefusal("union", { ...order, steps: attack("B47.25") })).toBe("BAD_ORDER Gaines Mill 2.5");
    game.deliver("union", { ...order, steps: AWAIT });
    expect(game.refusal("union", "rollInitiative", byPorter)).toBe("NO_INITIATIVE 10.5b");
    expect(game.roll(6, 6).attempt("union", "rollInitiative", byMcDowell)).toBeUndefined();
  });

  test("or takes it away", () => {
    const game = together().deliver("union", { command: "5 Corps", steps: AWAIT, wing: { change: "abolish" } });
    expect(game.refusal("union", "rollInitiative", byPorter)).toBe("NO_INITIATIVE 10.5b");
  });
});
