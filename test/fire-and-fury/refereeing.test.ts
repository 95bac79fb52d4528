import { isRefusal, type Action, type Side } from "../../src/kernel";
import { fireAndFury } from "../../src/rulesets/fire-and-fury";
import { contentOf } from "../authoring/support";
import { altered, SCENARIO } from "./crossroads";

/** Abel's 9 stands face Ames's 8 across 6 inches. */
const files = altered(SCENARIO, "abel, at: [20, 28]", "abel, at: [24, 16]");

let rules: any;
beforeAll(() => (rules = fireAndFury.prepare(contentOf(files, "test/crossroads"))));

/** A game at the crossroads, in which every die that is not scripted is a 5. */
function game(options: string[] = []) {
  const dice: number[] = [];
  const die = () => dice.shift() ?? 5;
  const analyst = rules.analysis.analyst();
  const table = {
    state: rules.initial,
    keep(decision: any) {
      if (isRefusal(decision)) return decision as any;
      for (const event of decision.events) {
        analyst.note(event, table.state);
        table.state = rules.evolve(table.state, event);
      }
      return decision.events;
    },
    play(side: Side, kind: string, input: object = {}, ...rolls: number[]) {
      dice.push(...rolls);
      const events = table.keep(rules.decide(table.state, side, { kind, input }, die));
      if (isRefusal(events)) throw new Error(events.message);
      return events;
    },
    correct: (kind: string, input: object) => table.keep(rules.refereeing.correct(table.state, { kind, input }, die)),
    piece: (id: string) => [...table.state.units, ...table.state.leaders].find((one) => one.id === id),
    findings: () => analyst.findings(table.state),
  };
  table.keep(rules.begin(options, die));
  return table;
}

describe("corrections", () => {
  it.each<[string, any, object]>([
    ["strength", { unit: "abel", stands: 4 }, { stands: 4 }],
    ["place", { unit: "abel", to: { x: 8, y: 20 }, facing: 90 }, { pose: { x: 8, y: 20, facing: 90 } }],
    ["place", { unit: "a-guns", formation: "unlimbered" }, { formation: "unlimbered", pose: { x: 12, y: 28 } }],
    ["place", { unit: "dunn", to: { x: 5, y: 5 } }, { position: { x: 5, y: 5 } }],
    [
      "condition",
      { unit: "ames", disordered: true, lowOnAmmunition: true },
      { disordered: true, lowOnAmmunition: true },
    ],
    ["condition", { unit: "b-guns", damaged: true, silencedFor: 1 }, { damaged: true, silencedFor: 1 }],
  ])("%s %j is made, and a second time does no more", (kind, input, expected) => {
    const table = game();
    expect(table.correct(kind, input)[0].rulings).toMatchObject([{ rule: "referee", house: true }]);
    expect(table.piece(input.unit)).toMatchObject(expected);
    expect(table.correct(kind, input)).toEqual([]);
  });

  it("gives back stands and takes off markers", () => {
    const table = game();
    const before = table.state.units;
    for (const isHurt of [true, false]) {
      table.correct("strength", { unit: "abel", stands: isHurt ? 3 : 9 });
      table.correct("condition", { unit: "abel", disordered: isHurt, lowOnAmmunition: isHurt });
      table.correct("condition", { unit: "d-guns", damaged: isHurt, silencedFor: isHurt ? 2 : 0 });
    }
    expect(table.state.units).toEqual(before);
    expect(table.findings().losses.map(({ casualties }) => casualties)).toEqual([6, -6]);
  });

  it.each<[string, object, string]>([
    ["strength", { unit: "abel", stands: 10 }, "BAD_CORRECTION"],
    ["strength", { unit: "a-guns", stands: 2 }, "BAD_CORRECTION"],
    ["strength", { unit: "custer", stands: 2 }, "NOT_ON_TABLE"],
    ["strength", { unit: "nobody", stands: 2 }, "UNKNOWN_PIECE"],
    ["place", { unit: "abel", to: { x: 30, y: 28 } }, "OVERLAPS"],
    ["place", { unit: "abel", to: { x: 20, y: 35 } }, "IN_RIVER"],
    ["place", { unit: "abel", to: { x: 1, y: 20 } }, "LEAVES_TABLE"],
    ["place", { unit: "abel", formation: "limbered" }, "BAD_FORMATION"],
    ["place", { unit: "b-guns", to: { x: 5, y: 5 } }, "NOT_ON_TABLE"],
    ["place", { unit: "adams", to: { x: 20, y: 35 } }, "IN_RIVER"],
    ["place", { unit: "adams", to: { x: -1, y: 5 } }, "LEAVES_TABLE"],
    ["place", { unit: "adams", facing: 90 }, "BAD_CORRECTION"],
    ["condition", { unit: "abel", damaged: false }, "BAD_CORRECTION"],
    ["condition", { unit: "a-guns", disordered: true }, "BAD_CORRECTION"],
  ])("%s %j is refused as %s", (kind, input, code) => {
    expect(game().correct(kind, input).code).toBe(code);
  });

  it("does not give back stands for which there is no room", () => {
    const table = game();
    table.correct("strength", { unit: "abel", stands: 3 });
    table.correct("place", { unit: "a-guns", to: { x: 27, y: 16 } });
    expect(table.correct("strength", { unit: "abel", stands: 9 }).message).toMatch(/would overlap a-guns/);
  });

  it("waits for set-up to end, and does not move a unit out of a charge", () => {
    expect(game(["free-set-up"]).correct("strength", { unit: "abel", stands: 1 }).code).toBe("WRONG_PHASE");
    const table = game();
    table.play("union", "charge", { unit: "abel", target: "ames" }, 10);
    expect(table.correct("place", { unit: "ames", to: { x: 8, y: 8 } }).message).toMatch(/in a charge/);
  });

  it("FF-127: taking away a side's last brigade ends the battle", () => {
    const table = game();
    table.correct("strength", { unit: "ames", stands: 0 });
    expect(rules.outcome(table.state).winner).toBe("union");
    expect(table.findings().level).toBe("decisive victory");
  });
});

describe("disputes", () => {
  it("a charge concerns both units, and its move the leader who went with it", () => {
    const table = game();
    table.correct("place", { unit: "adams", to: { x: 24, y: 17 } });
    table.play("union", "attach", { leader: "adams", unit: "abel" });
    const events = table.play("union", "charge", { unit: "abel", target: "ames" }, 10);
    const concerned = (event) => rules.refereeing.concerns(table.state, event, "spectator").map(({ id }) => id);
    expect(events.map(concerned)).toEqual([["abel"], ["abel", "adams"], ["abel", "ames"]]);
  });

  it("a move reveals nothing, but reaching the enemy's fire shows his standing orders", () => {
    const table = game();
    table.play("confederate", "setStandingOrders", { defensiveFire: "hold" });
    const reveals = ({ kind, input }: Action) =>
      rules.refereeing.revealed(table.state, "union", { kind, input }, table.play("union", kind, input as object));
    const end = { kind: "endPhase", input: {} };
    const move = { kind: "move", input: { unit: "a-guns", to: { x: 12, y: 26 } } };
    expect([move, end, end].map(reveals)).toEqual([false, false, true]);
  });
});

describe("analysis", () => {
  /** Ames's 8 stands, all within 8 of Abel in the open, fire on the row 8-9. */
  function afterOneVolley(die: number) {
    const table = game();
    table.play("confederate", "setStandingOrders", { defensiveFire: "ask" });
    table.play("union", "endPhase");
    table.play("union", "endPhase");
    const events = table.play("confederate", "fire", { shots: [{ unit: "ames", target: "abel" }] }, die);
    return { table, fired: events.find(({ type }) => type === "fire-and-fury.fired")! };
  }

  it("FF-61: sets a fire beside the mean of its row, in which 8 and 9 take one stand and 10 takes two", () => {
    const { table, fired } = afterOneVolley(9);
    expect(table.findings().fires).toEqual([
      {
        ...{ turn: 1, side: "confederate", occasion: "defensive", arm: "small arms", range: 6, rangeBand: "4-8" },
        ...{ tableColumn: "8-9", flank: false, result: "telling", losses: 1, x: 25, y: 23 },
        ...{
          expectedLosses: 0.4,
          variance: expect.closeTo(0.44),
          target: "abel",
          firers: [{ unit: "ames", share: 1 }],
        },
      },
    ]);
    expect(rules.analysis.throwOf(fired, table.state)).toEqual({
      side: "confederate",
      purpose: "fire",
      wanted: "high",
      fire: table.findings().fires[0],
    });
  });

  it("accounts for every stand and gun of those that took the field", () => {
    const { table } = afterOneVolley(10);
    table.correct("strength", { unit: "baker", stands: 3 });
    table.correct("strength", { unit: "d-guns", stands: 0 });
    const { units, losses } = table.findings();
    expect(losses.map(({ unit, casualties, guns }) => [unit, casualties, guns])).toEqual([
      ["abel", 2, 0],
      ["baker", 4, 0],
      ["d-guns", 0, 1],
    ]);
    expect(units.map((one) => `${one.unit} ${one.startingStrength} ${one.finalStrength} ${one.fate}`)).toEqual([
      ...["abel 9 7 standing", "baker 7 3 wrecked", "a-guns 1 1 standing", "b-guns 1 1 standing"],
      ...["ames 8 8 standing", "d-guns 1 0 destroyed"],
    ]);
    expect(units[0].formation).toBe("Adams's division");
  });

  it("FF-85: records how a leader fell", () => {
    const table = game();
    table.play("confederate", "setStandingOrders", { defensiveFire: "ask" });
    table.play("union", "attach", { leader: "adams", unit: "abel" });
    while (table.state.phase !== "defensiveFire") table.play("union", "endPhase");
    table.play("confederate", "fire", { shots: [{ unit: "ames", target: "abel" }] }, 10, 4);
    expect(table.findings().leaderLosses).toMatchObject([{ side: "union", leader: "Adams", fate: "badly wounded" }]);
  });
});
