import { deepStrictEqual, equal, ok } from "node:assert/strict";
import {
  boundsOf,
  covers,
  distance,
  featuresOf,
  isIn,
  isOnTable,
  mayMeet,
  overlap,
  rectangleAbout,
} from "../../src/geometry/table";
import { sum } from "../../src/kit";
import { type Action } from "../../src/kernel";
import type { Particulars } from "../../src/testing";

const pick = <T>(random: () => number, items: T[]): T => items[Math.floor(random() * items.length)];
const near = (random: () => number, { x, y }) => ({ x: x + random() * 24 - 12, y: y + random() * 24 - 12 });
const isPlaced = ({ pose }) => pose !== undefined;

/** Stand by stand from the view, which is not how the rules themselves look for room. */
const standsOf = ({ footprint: { stands, standWidth, standDepth } }, margin = 0) =>
  stands.map((pose) => rectangleAbout(pose, standWidth - margin, standDepth - margin));

/** A view rounds each stand's centre and facing. */
const ROUNDING = 0.004;

function standsAreConserved({ before, after, events }) {
  after.units.forEach((unit, index) => {
    const old = before.units[index];
    if (!old || old === unit) return;
    const own = (type: string) =>
      events.filter((event) => event.type === `fire-and-fury.${type}` && event.data.unit === unit.id);
    const left = own("unitLost").length > 0 ? 0 : old.stands - sum(own("standsLost").map(({ data }) => data.losses));
    equal(unit.stands, left, `${unit.id} has the stands that its events leave it`);
    equal(unit.whereabouts === "lost", unit.stands === 0, `${unit.id} is in play exactly while it has stands`);
    equal(unit.whereabouts === "onTable", isPlaced(unit), `${unit.id} has a place exactly while it is on the table`);
    ok(unit.stands <= old.stands, `${unit.id} has gained no stands`);
  });
}

function hasRoom(unit: any, units: any[], map: any) {
  const stands = standsOf(unit, ROUNDING);
  equal(stands.length, unit.stands, `${unit.id} shows all its stands`);
  const isColumn = unit.formation === "marchColumn";
  const corners = (isColumn ? stands.slice(0, 1) : stands).flat();
  ok(
    corners.every((corner) => isOnTable(map, corner)),
    `${unit.id} is on the table`,
  );
  for (const centre of unit.footprint.stands.filter((stand) =>
    featuresOf(map, "river").some((river) => covers(river, stand)),
  )) {
    ok((isColumn || unit.arm === "artillery") && isIn(map, "road", centre), `${unit.id} is in a river`);
  }
  const bounds = boundsOf(stands.flat());
  for (const other of units.filter((each) => each !== unit && isPlaced(each) && distance(each.pose, unit.pose) < 30)) {
    const theirs = standsOf(other, ROUNDING);
    if (!mayMeet(bounds, boundsOf(theirs.flat()))) continue;
    ok(!stands.some((stand) => theirs.some((each) => overlap(stand, each))), `${unit.id} overlaps ${other.id}`);
  }
}

function leadersAreInPlace({ units, leaders }, map: any) {
  for (const { id, status, position, attachedTo } of leaders) {
    equal(
      position !== undefined,
      status === "attached" || status === "detached",
      `${id} has a place while he is in play`,
    );
    ok(!position || isOnTable(map, position), `${id} is on the table`);
    equal(attachedTo !== undefined, status === "attached", `${id} has a brigade while he is attached`);
    const brigade = attachedTo && units.find((unit) => unit.id === attachedTo);
    if (!brigade) continue;
    ok(brigade.chain.includes(id), `${id} commands ${brigade.id}`);
    deepStrictEqual(position, { x: brigade.pose.x, y: brigade.pose.y }, `${id} is with ${brigade.id}`);
  }
}

export const fireAndFuryParticulars: Particulars<any, any> = {
  invariant(rules, step) {
    const { before, after } = step;
    const view: any = rules.view(after, "referee");
    const map = rules.ask(after, "referee", "map", {});
    standsAreConserved(step);
    leadersAreInPlace(view, map);
    view.units.forEach((unit, index) => {
      if (after.units[index] === before.units[index]) return;
      ok((unit.activity?.inchesLeft ?? 0) >= 0, `${unit.id} has kept within its move`);
      const [old, now] = [before.units[index], after.units[index]];
      const isUnmoved = old?.pose === now.pose && old?.stands === now.stands && old?.formation === now.formation;
      if (isPlaced(unit) && !isUnmoved) hasRoom(unit, view.units, map);
    });
    if (before.phasing !== after.phasing) equal(view.contacts.length, 0, "every charge is fought in its own turn");
  },

  questions(view, random) {
    const [one, other]: any[] = [pick(random, view.units.filter(isPlaced)), pick(random, view.units)];
    if (!one) return [["score", {}]];
    return [
      ["score", {}],
      ["zones", {}],
      ["measure", { fromUnit: one.id, toUnit: other.id }],
      ["measure", { from: near(random, one.pose), toUnit: one.id }],
      ["previewManeuver", { unit: other.id }],
      ["previewMove", { unit: one.id, to: near(random, one.pose) }],
      ["planMove", { command: one.chain[0] ?? one.id, to: near(random, one.pose) }],
      ["targets", { unit: other.id }],
      ["fieldOfFire", { unit: one.id, to: near(random, one.pose) }],
      ["previewAttach", { leader: one.chain[0] ?? one.id, unit: one.id }],
      ["previewGesture", { officer: view.choice?.options.at(-1) ?? one.id }],
      ["previewFire", { side: one.side, atWill: true }],
      ["previewCharge", { unit: one.id, target: other.id }],
    ];
  },

  blunders(view, random): Action[] {
    const [one, other, leader]: any[] = [view.units.filter(isPlaced), view.units, view.leaders].map((all) =>
      pick(random, all),
    );
    if (!one) return [];
    const [unit, there, degrees] = [one.id, near(random, one.pose), random() * 360 - 180];
    return [
      { kind: "move", input: { unit, to: there } },
      {
        kind: "move",
        input: {
          unit,
          steps: [
            { kind: "wheel", degrees },
            { kind: "advance", inches: random() * 20 },
          ],
        },
      },
      { kind: "move", input: { unit: other.id, steps: [{ kind: "march", to: there }] } },
      { kind: "move", input: { unit: leader.id, to: there } },
      { kind: "changeFormation", input: { unit, formation: pick(random, ["line", "marchColumn", "unlimbered"]) } },
      { kind: "charge", input: { unit, target: other.id } },
      { kind: "attach", input: { leader: leader.id, unit } },
      { kind: "detach", input: { leader: leader.id } },
      { kind: "place", input: { unit, to: there } },
      { kind: "fire", input: { shots: [{ unit, target: other.id, stands: [1, 20] }] } },
      { kind: "fight", input: { unit } },
      { kind: "answer", input: { option: unit } },
    ];
  },
};
