/** What each rule set's dispatch says of a few arranged events. */
import { mayKnow, type DispatchItem, type NewEvent, type Rules, type Viewer } from "../../src/kernel";
import { A, range, shoot, T } from "../cwb/fire/support";
import { field as hexField } from "../cwb/support/field";
import { advance, brigade, field as furyField, leader } from "../fire-and-fury/support/field";
import { FAR, field as hollerField, REAR } from "../then-holler/support";

interface Game {
  rules: Rules<any>;
  state: unknown;
  log: NewEvent[];
}

/** Gives a viewer's items for whatever is played from now on. */
function watch(game: Game, options: string[] = []) {
  const [start, from] = [game.state, game.log.length];
  return (viewer: Viewer, kind?: string): DispatchItem[] => {
    const writer = game.rules.dispatches!.writer({ viewer, options, view: game.rules.view(start, viewer) });
    const events = game.log.slice(from).filter(({ audience }) => mayKnow(viewer, audience));
    events.forEach((event, index) => writer.read(event, index + 1));
    const items = writer.finish(game.rules.view(game.state, viewer), events.length);
    return items.filter((item) => kind === undefined || item.kind === kind);
  };
}

const texts = (items: DispatchItem[]) => items.map(({ text }) => text);
const VIEWERS = ["union", "confederate", "spectator", "referee"] as const;

describe("Civil War, Brigade Series", () => {
  const features = [
    { name: "the Mill", kind: "town", hexes: "10.05" },
    { name: "the Orchard", kind: "field", hexes: "10.10" },
  ];

  it.each(VIEWERS)("tells the %s of a division's march in one line, from place to place", (viewer) => {
    const union = [
      { id: "A", at: "10.05" },
      { id: "B", at: "12.05" },
    ];
    const game = hexField({ union, confederate: [{ id: "T", at: "10.25" }], features });
    const told = watch(game);
    game.act("union", "move", { pieces: ["A"], to: "10.07" }).act("union", "move", { pieces: ["A"], to: "10.10" });
    game.act("union", "move", { pieces: ["B"], to: "12.10" });
    const [move, ...others] = told(viewer, "MOVE");
    expect([move.text, others]).toEqual(["U-1's division (2 units) moved east from the Mill to the Orchard.", []]);
    expect(move.pieces.map(({ side, id }) => `${side} ${id}`)).toEqual(["union A", "union B"]);
    expect(move.arrows.map(({ from, to }) => `${from.hex} ${to.hex}`)).toEqual(["10.05 10.10", "12.05 12.10"]);
  });

  it("follows an enemy that marches in beneath another", () => {
    const union = [
      { id: "A", at: "10.08", strength: 4 },
      { id: "B", at: "10.05", strength: 4 },
    ];
    const game = hexField({ union, confederate: [{ id: "T", at: "10.25" }] });
    const told = watch(game);
    game.act("union", "move", { pieces: ["B"], to: "10.08" });
    expect(texts(told("confederate"))).toEqual(["B moved east from 10.05 to 10.08."]);
  });

  it("in double-blind play says nothing of a march out of sight, and names no unseen leader", () => {
    const options = ["double-blind"];
    const union = ["A", "B"].map((id, index) => ({ id, at: `1${index}.03` }));
    const game = hexField({ union, confederate: [{ id: "T", at: "10.27" }], options });
    const told = watch(game, options);
    game.act("union", "move", { pieces: ["A"], to: "10.04" });
    expect([told("confederate"), told("spectator")]).toEqual([[], []]);
    game.act("union", "move", { pieces: ["A"], to: "10.08" }).act("union", "move", { pieces: ["B"], to: "11.08" });
    expect(texts(told("confederate"))).toEqual(["A was sighted at 10.08.", "B was sighted at 11.08."]);
  });

  it.each(VIEWERS)("gives the %s the men really lost, when the chart calls for more than there are", (viewer) => {
    const game = range([{ ...A, strength: 20 }], [{ ...T, strength: 1, formation: "column" }]);
    const told = watch(game);
    game.spareDie = 6;
    shoot(game, 6, 6);
    expect(game.events("fired")[0].losses).toBeGreaterThan(1);
    expect(told(viewer, "LOSSES")).toMatchObject([
      { side: "confederate", text: "T lost 100 men at 10.12.", losses: [{ measure: "men", count: 100 }] },
    ]);
    expect(told(viewer, "FIRE")[0].arrows).toMatchObject([{ from: { hex: "10.11" }, to: { hex: "10.12" } }]);
    // Its counter was on show, so everyone sees it taken off.
    expect(texts(told(viewer, "BROKEN"))).toEqual(["T was destroyed at 10.12."]);
    expect(told(viewer, "SIGHTING")).toEqual([]);
  });

  it("tells both sides of a leader's fall and a rout, and only the owner of stragglers", () => {
    const game = range(
      [{ ...A, strength: 20 }],
      [
        { ...T, rating: "E" },
        { id: "C-1", at: "10.12" },
      ],
    );
    const told = watch(game);
    game.spareDie = 6;
    shoot(game, 6, 6);
    for (const side of ["union", "confederate"] as const) {
      expect(texts(told(side, "LEADER_LOST"))).toEqual(["C-1 was wounded at 10.12."]);
      expect(told(side, "ROUT")).toMatchObject([{ pieces: [{ side: "confederate", id: "T" }] }]);
    }
    const measures = (viewer: Viewer) => told(viewer, "LOSSES")[0].losses.map(({ measure }) => measure);
    expect([measures("union"), measures("confederate")]).toEqual([["men"], ["men", "stragglers"]]);
  });

  it.each(VIEWERS)("names to the %s both parties to a charge", (viewer) => {
    const game = hexField({ union: [A], confederate: [T] });
    const told = watch(game);
    game.spareDie = 3;
    game.act("union", "closeCombat", { pieces: ["A"], hex: "10.12" });
    expect(told(viewer, "CHARGE")).toMatchObject([
      {
        text: expect.stringMatching(/^A charged T at 10\.12[,.]/),
        arrows: [{ kind: "CHARGE", from: { hex: "10.11" }, to: { hex: "10.12" } }],
      },
    ]);
  });

  it("tells a side, and nobody else, what became of its order", () => {
    const union = [
      { id: "U-Army", at: "10.02" },
      { id: "Army HQ", at: "10.02" },
      { id: "I HQ", at: "10.05" },
      { id: "U-I", at: "10.05" },
      A,
    ];
    const game = hexField({ union, confederate: [{ id: "T", at: "10.28" }], phase: "command", features });
    game.skipTo("union", "command");
    const told = watch(game);
    game.spareDie = 4;
    const order = { command: "I", steps: [{ task: "move" as const, objective: "the Orchard" }] };
    game
      .act("union", "issueOrder", { ...order, method: "aideWritten" })
      .skipTo("union", "command")
      .skipTo("union", "movement");
    const news = texts(told("union", "ORDER")).filter((text) => text.includes("the Orchard"));
    expect(news).toEqual([
      expect.stringMatching(/^Order U3 to U-I's corps (has arrived|is now|was accepted).*: move to the Orchard\.$/),
    ]);
    expect(told("confederate", "ORDER").filter(({ side }) => side === "union")).toEqual([]);
  });
});

describe("Fire and Fury", () => {
  it("tells of a division's advance, by the leader's name", () => {
    const union = [
      leader("Meade", [50, 28]),
      brigade("a", [46, 30], { command: "Meade" }),
      brigade("b", [54, 30], { command: "Meade" }),
    ];
    const table = furyField({
      union,
      confederate: [brigade("x", [50, 70])],
      landmarks: { Bridge: [50, 29], Barn: [50, 43] },
    });
    const told = watch(table);
    for (const id of ["a", "b"]) table.maneuver(id).steps(id, advance(12));
    const [move, ...others] = told("confederate", "MOVE");
    expect([move.text, others]).toEqual(["Meade's division (2 units) moved north from Bridge to Barn.", []]);
    expect(move.arrows.map(({ from, to }) => [from.x, from.y, to.x, to.y])).toEqual([
      [46, 30, 46, 42],
      [54, 30, 54, 42],
    ]);
  });

  it("tells of the stands that fire cost, and of disorder", () => {
    const table = furyField({ union: [brigade("a", [50, 40])], confederate: [brigade("x", [50, 48])] }).endPhase();
    const told = watch(table);
    table.roll(8).fire("x", "a");
    expect(told("spectator", "LOSSES")).toMatchObject([{ side: "union", losses: [{ measure: "stands", count: 1 }] }]);
    expect(texts(told("spectator", "SETBACK"))).toEqual([expect.stringMatching(/ was disordered at \(50, 40\)\.$/)]);
    expect(told("spectator", "FIRE")[0].arrows).toMatchObject([{ side: "confederate", to: { x: 50, y: 40 } }]);
  });
});

describe("Then Holler", () => {
  const tired = () => hollerField({ U: { at: [10, 20] }, C: { at: [10, 22] }, UR: REAR, CR: FAR }).tire({ U: 6 });

  it("tells of a rout and its run, and of who is in danger", () => {
    const game = tired();
    const told = watch(game);
    game.turn("QH");
    expect(told("confederate", "ROUT")).toMatchObject([{ pieces: [{ side: "union", id: "U" }] }]);
    expect(told("confederate", "SETBACK")[0].arrows).toMatchObject([
      { kind: "RETREAT", from: { y: 20 }, to: { y: 14 } },
    ]);
    expect(told("union", "TASK").map(({ pieces }) => pieces)).toEqual([[], [{ side: "union", id: "U" }]]);
    expect(told("confederate", "TASK")).toEqual([]);
  });

  it("counts every stand of a regiment that is destroyed", () => {
    const game = tired();
    const told = watch(game);
    game.turn("KH", "KS", "KD");
    expect(told("union", "LOSSES")[0].losses).toEqual([{ measure: "stands", count: 3 }]);
    expect(texts(told("union", "BROKEN"))).toEqual([expect.stringContaining("was destroyed")]);
  });
});
