/** Each thing that a player would miss has one line in his log, and none in the log of one who may not know it. */
import { mayKnow, type EventTable, type NewEvent, type Viewer } from "../../src/kernel";
import { events as cwbEvents } from "../../src/rulesets/cwb/events";
import { events as furyEvents } from "../../src/rulesets/fire-and-fury/events";
import { events as hollerEvents } from "../../src/rulesets/then-holler/events/declared";
import { A, range, shoot, T } from "../cwb/fire/support";
import { AWAIT, Game as GainesMill } from "../cwb/gaines-mill/support";
import { field as hexField, type Counter } from "../cwb/support/field";
import { advance, brigade, field as furyField } from "../fire-and-fury/support/field";
import { field as hollerField } from "../then-holler/support";

const DECLARED: EventTable = { ...cwbEvents, ...furyEvents, ...hollerEvents };
const BLIND = ["double-blind"];

const story = (events: readonly NewEvent[], viewer: Viewer, options: string[] = []) =>
  events
    .filter(({ audience }) => mayKnow(viewer, audience))
    .filter(
      ({ type, data }) => !DECLARED[type].bookkeeping || DECLARED[type].isNewsTo?.(viewer, data as never, options),
    )
    .map(({ summary }) => summary);

describe("Civil War, Brigade Series", () => {
  it.each(["union", "spectator"] as const)("double-blind, the %s is told of a sighting once", (viewer) => {
    const game = hexField({ options: BLIND, phasing: "confederate", union: [A], confederate: [{ ...T, at: "10.16" }] });
    game.act("confederate", "move", { pieces: ["T"], to: "10.15" });
    expect(story(game.last, viewer, BLIND)).toEqual([expect.stringMatching(/^Seen: T \(T\) at 10.15/)]);
  });

  it.each([
    ["M", "M (M) moves to 10.09, for 4 movement points, and is halted by an unseen enemy."],
    ["U-Army", "U-Army can go no farther in this phase: the enemy is in the way."],
  ])("double-blind, the owner of %s is told what halted it", (id, line) => {
    const [union, confederate] = [[{ id, at: "10.05" }], [{ id: "T", at: "10.10" }]];
    const game = hexField({ options: BLIND, time: "21:00", union, confederate });
    game.act("union", "move", { pieces: [id], path: ["10.06", "10.07", "10.08", "10.09", "10.10", "10.11"] });
    expect(story(game.last, "union", BLIND)).toContain(line);
    expect(story(game.last, "confederate", BLIND).join()).not.toMatch(/halted|farther/);
  });

  it("each side is told once of a top counter that is destroyed, and the enemy nothing of the one beneath", () => {
    const weak = (id: string): Counter => ({ ...T, id, strength: 1 });
    const game = shoot(range([{ ...A, strength: 30 }], [weak("T"), weak("U")]), 6, 6);
    const destroyed = (viewer: Viewer) => story(game.last, viewer).filter((line) => line.includes("destroyed"));
    expect(destroyed("confederate")).toEqual(["T (T) is destroyed.", "U (U) is destroyed."]);
    expect(destroyed("union")).toEqual(["T (T) is destroyed at 10.12."]);
  });

  it("the orders that form and abolish a wing are fulfilled, and one that gives way says to what", () => {
    const wing = (command: string, change: "form" | "abolish") => ({ command, steps: AWAIT, wing: { change } });
    const game = new GainesMill(2).begin("confederate");
    game.deliver("confederate", wing("L", "form")).deliver("confederate", wing("Left Wing", "abolish"));
    const orders = game.army("confederate").orders.filter((order) => order.wing);
    expect(orders.map(({ status }) => status)).toEqual(["fulfilled", "fulfilled"]);
    expect(story(game.log, "confederate")).toContainEqual(
      expect.stringContaining(`is cancelled, since order ${orders[1].id} takes its place.`),
    );
  });

  it("lists a side's batteries with their detachments, and a destroyed one with no guns", () => {
    const guns: Counter[] = [{ id: "G", at: "10.12", gunPoints: 1, formation: "unlimbered" }];
    const game = hexField({ union: [{ id: "B", at: "10.05", gunPoints: 5 }], confederate: guns });
    game.act("union", "detachGuns", { piece: "B", gunPoints: 2 });
    expect(story(game.last, "union")).toContainEqual(expect.stringMatching(/^2 gun points are detached/));
    expect(game.ask("union", "batteries")).toMatchObject([{ id: "B", startingGunPoints: 5, gunPoints: 5 }]);
    expect(game.ask("spectator", "batteries")).toEqual([]);
    const lost = shoot(range([{ ...A, strength: 30 }], guns), 6, 6);
    expect(lost.ask("confederate", "batteries")).toMatchObject([{ id: "G", startingGunPoints: 1, gunPoints: 0 }]);
  });

  it("double-blind, a victory hex that is taken unseen has a holder only for its taker", () => {
    const features = [{ id: "mill", name: "the Mill", kind: "town", hexes: "10.20" }];
    const [union, confederate] = [[{ ...A, at: "10.19" }], [{ ...T, at: "10.02" }]];
    const game = hexField({ options: BLIND, time: "21:00", features, objectives: ["mill"], union, confederate });
    game.act("union", "move", { pieces: ["A"], to: "10.20" });
    expect(game.ask("union", "victoryHexes")).toEqual([{ hex: "10.20", objective: "the Mill", holder: "union" }]);
    for (const viewer of ["confederate", "spectator"] as const)
      expect(game.ask(viewer, "victoryHexes")).toEqual([{ hex: "10.20", objective: "the Mill" }]);
  });
});

describe("Fire and Fury", () => {
  const facing = () =>
    furyField({ union: [brigade("a", [50, 40]), brigade("b", [57, 40])], confederate: [brigade("x", [53, 47])] });

  it("a side alone is told of its order that a poor roll has dropped", () => {
    const table = furyField({ union: [brigade("a", [50, 20])], confederate: [brigade("x", [50, 60])] });
    // 1, and 2 for a fresh brigade, is Tardy: half of its 12 inches.
    table.roll(1).steps("a", advance(10));
    const dropped = (viewer: Viewer) => story(table.log, viewer).filter((line) => line.includes("is dropped"));
    expect([dropped("union").length, dropped("confederate").length, table.pose("a")[1]]).toEqual([1, 0, 20]);
  });

  it("fire that is held reads the same, whether by standing orders or by ending the step", () => {
    const byOrders = facing().act("setStandingOrders", { defensiveFire: "hold" }, "confederate").endPhase();
    for (const table of [byOrders, facing().endPhase().endPhase()])
      expect(story(table.log, "union").filter((line) => line.includes("hold"))).toEqual(["X holds fire."]);
  });

  it("names those who hold their fire while another fires", () => {
    const table = facing().skipTo("union", "offensiveFire").roll(1).fire("a", "x");
    expect(table.events("fireHeld").map(({ data }) => data)).toEqual([{ side: "union", unitsHolding: ["b"] }]);
  });
});

it("Then Holler: a card that is declined has a line, and one that is used has none for its end", () => {
  const game = hollerField({ U: { at: [10, 10] }, C: { at: [10, 18] } });
  const from = game.log.length;
  game.deal("3S", "4S").act("endPhase").act("fire", { unit: "U", target: "C" });
  expect(story(game.log.slice(from), "confederate").filter((line) => /player|complete/.test(line))).toEqual([
    "The Union player lets the card go by.",
  ]);
});
