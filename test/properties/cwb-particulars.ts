import { equal, ok } from "node:assert/strict";
import { SIDES, type Action, type Rules } from "../../src/kernel";
import { sum } from "../../src/kit";
import { ARTILLERY_POINTS, FIRE } from "../../src/rulesets/cwb/charts";
import { type Match, type Particulars, type Naming } from "../../src/testing";

const pick = <T>(random: () => number, items: T[]): T => items[Math.floor(random() * items.length)];
const isUnit = ({ kind }) => ["infantry", "cavalry", "artillery"].includes(kind);

/** A hex within a few of this one, by name alone. */
function near(random: () => number, hex: string): string {
  const [, sheet, row, number] = /^(\D?)(\d+)\.(\d+)$/.exec(hex)!;
  const shift = () => Math.floor(random() * 7) - 3;
  return `${sheet}${Math.max(0, Number(row) + shift())}.${String(Math.max(1, Number(number) + shift())).padStart(2, "0")}`;
}

function strengthIsConserved(view: any, { before, after, events }) {
  for (const { side, lossChart, pieces, exited, reinforcements } of view.armies) {
    const lost = (state) => sum(state.armies[side].lossChart.map(({ casualties }) => casualties));
    const counted = after.casualties[side] - before.casualties[side];
    // Men who are lost on the march, before they reach the field, are no battle casualties.
    const onTheMarch = events.some(({ type }) => type === "cwb.mustered" || type === "cwb.entered");
    if (!onTheMarch) equal(lost(after) - lost(before), counted, "the loss chart and the casualty total agree");
    for (const { id, fullStrength, strength, casualties, stragglers } of lossChart) {
      ok(
        Math.min(strength, casualties, stragglers) >= 0 && strength + casualties + stragglers === fullStrength,
        `${id} adds up`,
      );
      const present =
        pieces.some((one) => one.id === id) ||
        exited.includes(id) ||
        reinforcements.some((group) => group.pieces.includes(id));
      equal(present, strength > 0, `${id} is in play exactly while it has strength`);
    }
    const guns = ({ armies }) =>
      sum([...armies[side].pieces, ...armies[side].exited].map(({ gunPoints }) => gunPoints ?? 0));
    ok(guns(after) <= guns(before) || onTheMarch, "no guns appear from nowhere");
  }
}

function stackingIsEnforced(view: any, { before, after }) {
  if (view.waitingFor) return;
  const owners = new Map<string, string>();
  for (const { side, pieces } of view.armies) {
    for (const hex of new Set<string>(pieces.map((one) => one.hex))) {
      ok(!owners.has(hex), `both sides are in ${hex}`);
      owners.set(hex, side);
      const units = pieces.filter((one) => one.hex === hex && isUnit(one));
      const crowded =
        sum(units.map(({ quarters }) => quarters)) > 12 || sum(units.map(({ gunPoints }) => gunPoints ?? 0)) > 10;
      // Units may pause among friends until their Movement Phase ends.
      const moving = after.phase === "movement" && after.phasing === side;
      const suffered = after.armies[side].overstacked.includes(hex);
      ok(suffered === crowded || (moving && crowded), `${hex} is within the limits, or has suffered for it`);
      ok(moving || new Set(units.map(({ morale }) => morale)).size <= 1, `${hex} has one morale state`);
      ok(new Set(units.map(({ facing }) => facing)).size <= 1, `${hex} has one facing`);
      ok(units.filter(({ id }) => id.includes("+")).length <= 1, `${hex} holds one extended line at most`);
    }
    for (const { id, brigade, quarters, formation } of pieces.filter((one) => one.brigade && one.brigade !== one.id)) {
      ok(
        quarters > 0 && formation === "line" && pieces.some((one) => one.id === brigade),
        `${id} is a line with a parent`,
      );
    }
  }
  if (before.phase === after.phase) return;
  for (const side of SIDES)
    ok(after.armies[side].reforming.length === 0 || after.phasing === side, "markers last one turn");
}

/** The booklets' own terms, which are the same in every game and so tell nothing of any one. */
const TERMS = ["Pope's blindness", "Pope's status", "Jackson's wing", "McClellan Points", "A. P. Hill's blue uniforms"];

/** Shiloh has brigades called 2-3 and 3-4. */
const HEADINGS = [...FIRE.columns, ...ARTILLERY_POINTS.ranges];

function naming(rules: Rules, { entry, options }: Match): Naming<any> | undefined {
  if (!options?.includes("double-blind")) return undefined;
  const ask = (name: string): any => rules.ask(rules.initial, "spectator", name, {});
  const { features, places } = ask("map");
  // A replacement is called after the man whom he follows, whose name is in the printed order of battle.
  const fallen = (side: string, id: string): string[] =>
    id.startsWith("Repl ")
      ? ask("forces").flatMap((one) =>
          one.side === side && one.kind === "leader" && id === `Repl ${one.command}` ? [one.id] : [],
        )
      : [];
  return {
    pieces: ask("forces").map(({ side, id, shortName, command }) => ({ side, id, command, names: [id, shortName] })),
    otherNames: [
      entry.title,
      ...TERMS,
      ...HEADINGS,
      ...[...features, ...places].flatMap(({ id, name }) => [id, name]).filter(Boolean),
    ],
    shownBy: ({ type, data }) =>
      (type === "cwb.stacksSeen" || type === "cwb.stacksSighted" ? data.stacks : []).flatMap(
        ({ side, top, leaders, headquarters, wagons }) =>
          // An extended line or a detachment of guns bears its parent's name.
          [top ?? [], leaders, leaders.flatMap((id) => fallen(side, id)), headquarters, wagons]
            .flat()
            .map((id) => ({ side, id: id.replace(/(\+|\/d)\d+$/, "") })),
      ),
  };
}

export const cwbParticulars: Particulars<any, any> & { turnsForOptions: number } = {
  // Shorter scenarios have no army commanders.
  turnsForOptions: 11,

  naming,

  invariant(rules, step) {
    const view = rules.view(step.after, "referee");
    strengthIsConserved(view, step);
    stackingIsEnforced(view, step);
  },

  questions(view, random) {
    const [{ pieces, commands }] = view.armies;
    if (pieces.length === 0) return [["score", {}]];
    const one: any = pick(random, pieces);
    const { hex: target } = pick<any>(random, view.stacks);
    const order = {
      command: pick<any>(random, commands).id,
      steps: [{ task: "move", objective: near(random, target) }],
    };
    return [
      ["score", {}],
      ["victoryHexes", {}],
      ["batteries", {}],
      ["targets", {}],
      ["fog", {}],
      ["obligations", { command: one.command }],
      ["reach", { pieces: [one.id], facings: true }],
      ["fieldOfFire", { piece: one.id, hex: near(random, one.hex) }],
      ["offers", { piece: one.id }],
      ["sight", { from: one.hex, to: near(random, target) }],
      ["previewFire", { firers: [one.id], target }],
      ["previewCloseCombat", { pieces: [one.id], hex: target }],
      ["previewOrder", { ...order, method: "aideOral" }],
      ["previewInitiative", order],
    ];
  },

  blunders(view, random): Action[] {
    const [{ pieces }] = view.armies;
    if (pieces.length === 0) return [];
    const { id, hex }: any = pick(random, pieces);
    const there = near(random, hex);
    return [
      { kind: "move", input: { pieces: [id], to: there } },
      { kind: "move", input: { pieces: [id], path: [there, near(random, there)] } },
      { kind: "fire", input: { firers: [id], target: there, atGuns: random() < 0.5 } },
      { kind: "closeCombat", input: { pieces: [id], hex: there } },
      { kind: "extend", input: { piece: id, hex: there } },
      { kind: "changeFormation", input: { piece: id, formation: "unlimbered" } },
      { kind: "markRecovery", input: { brigade: id } },
      { kind: "place", input: { piece: id, hex: there } },
      { kind: "answer", input: { option: there } },
      { kind: "demandPanic", input: {} },
    ];
  },
};
