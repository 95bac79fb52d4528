import { equal, ok } from "node:assert/strict";
import { encloses, isOnTable, overlap, rectangleAbout } from "../../src/geometry/table";
import type { Action } from "../../src/kernel";
import type { Particulars } from "../../src/testing";

const pick = <T>(random: () => number, items: T[]): T => items[Math.floor(random() * items.length)];

function somewhereNear(random: () => number, piece: any) {
  const { x, y } = piece.pose ?? piece.position ?? piece.entry ?? { x: 0, y: 0 };
  return { x: x + random() * 16 - 8, y: y + random() * 16 - 8 };
}

/** It is worked out stand by stand from the view, and not from the outlines that the rules use. */
const squareOf = (stand: any) => rectangleAbout(stand, 0.999, 0.999);
const areNear = (a: any, b: any) => Math.hypot(a.x - b.x, a.y - b.y) < 1.5;

function theTableIsInOrder({ units, leaders }: any, map: any) {
  const fielded = units.filter(({ pose }) => pose);
  for (const unit of units) {
    ok(Number.isInteger(unit.fatigue) && unit.fatigue >= 0, `${unit.id} has whole FP`);
    equal(unit.status === "onTable", unit.pose !== undefined, `${unit.id} has a pose exactly while on the table`);
    equal(unit.status === "lost", unit.stands === 0, `${unit.id} is lost exactly when it has no stands`);
  }
  fielded.forEach((unit, index) => {
    ok(1 <= unit.lead && unit.lead <= unit.frontage && unit.frontage <= unit.stands, `${unit.id} is in a formation`);
    ok(isOnTable(map, unit.pose), `${unit.id} is on the table`);
    equal(unit.footprint.stands.length, unit.stands);
    equal(JSON.stringify(unit.footprint.stands[unit.lead - 1]), JSON.stringify(unit.pose), `${unit.id}'s lead company`);
    for (const other of fielded.slice(0, index)) {
      const collide = unit.footprint.stands.some((a) =>
        other.footprint.stands.some((b) => areNear(a, b) && overlap(squareOf(a), squareOf(b))),
      );
      ok(!collide, `${unit.id} overlaps ${other.id}`);
    }
  });
  for (const { id, side, position } of leaders.filter((each) => each.position)) {
    if (!fielded.some((unit) => unit.side === side)) continue;
    const stands = fielded.filter((unit) => unit.side !== side).flatMap(({ footprint }) => footprint.stands);
    ok(
      !stands.some((stand) => areNear(stand, position) && encloses(squareOf(stand), position)),
      `${id} is in the enemy's ranks`,
    );
  }
}

export const thenHollerParticulars: Particulars<any, any> = {
  invariant(rules, { before, after, events }) {
    const view: any = rules.view(after, "referee");
    theTableIsInOrder(view, rules.ask(after, "referee", "map", {}));
    equal(new Set(view.turned).size, view.turned.length, "no card comes twice in a pass");
    before.regiments.forEach(({ id, stands }, index) => ok(after.regiments[index].stands <= stands, `${id} grew`));
    let left = 52 - before.turned.length;
    for (const { type, rolls } of events) {
      if (type === "then-holler.deckShuffled") left = 52;
      if (type === "then-holler.cardTurned") equal(rolls[0].faces, left--, "a card is drawn from those left");
    }
  },

  questions(view, random) {
    const [one, other] = [pick<any>(random, view.units), pick<any>(random, view.units)];
    const to = somewhereNear(random, one);
    return [
      ["score", {}],
      ["zones", {}],
      ["orderOfBattle", {}],
      ["measure", { from: to, to: somewhereNear(random, other) }],
      ["previewMove", { unit: one.id, to }],
      ["previewMove", { unit: one.id, charge: other.id, newLead: 1 }],
      ["previewMove", { unit: pick<any>(random, view.leaders).id, to }],
      ["targets", { unit: one.id }],
      ["targets", { unit: one.id, to, facing: random() * 360 }],
      ["previewAttack", { unit: one.id, target: other.id }],
    ];
  },

  blunders(view, random): Action[] {
    const one = pick<any>(random, [...view.units, ...view.leaders]);
    const [unit, target, to] = [one.id, pick<any>(random, view.units).id, somewhereNear(random, one)];
    return [
      { kind: "move", input: { unit, to, frontage: 1 + Math.floor(random() * 6) } },
      { kind: "move", input: { unit, via: [to], charge: target, target } },
      { kind: "fire", input: { unit, target } },
      { kind: "strike", input: { unit, target } },
      { kind: "changeLead", input: { unit, lead: 3 } },
      { kind: "push", input: { unit } },
      { kind: "place", input: { unit, to } },
      { kind: "activate", input: { command: one.command } },
    ];
  },
};
