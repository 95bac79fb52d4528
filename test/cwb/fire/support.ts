import type { Side } from "../../../src/kernel";
import { field, type Arrangement, type Counter } from "../support/field";
import type { Table } from "../support/table";

/** An A of Union infantry, and a Confederate one that faces it from the next hex. */
export const A: Counter = { id: "A", at: "10.11" };
export const T: Counter = { id: "T", at: "10.12" };

/** The Union's offensive fire. */
export const range = (union: Counter[] = [A], confederate: Counter[] = [T], plan: Arrangement = {}) =>
  field({ phase: "offensiveFire", union, confederate, ...plan });

export const AT_T = { firers: ["A"], target: "10.12" };

export const shoot = (game: Table, ...dice: number[]) => game.roll(...dice).act("union", "fire", AT_T);

export const preview = (game: Table, firers = ["A"], more = {}) =>
  game.ask("union", "previewFire", { firers, target: "10.12", ...more });

/** The last action's events and who was shown each, less the refreshing of the table and the notes kept for the command rules. */
export const story = (game: Table) =>
  game.last
    .filter(({ type }) => !/stacksSeen|stacksSighted|commandNoted/.test(type))
    .map(({ type, audience }) => `${type.slice(4)} ${audience}`);

export const values = ({ modifiers }) => modifiers.map(({ value }) => value);

export const retreats = (game: Table) =>
  game.events("moved").flatMap(({ manner, pieces, path }) => (manner === "retreat" ? `${pieces} ${path}` : []));

export const choiceOf = (game: Table, side: Side = "confederate") => game.army(side).choice;

/** Hexsides that shelter 10.12 from the west. */
export const SUNKEN = { features: [{ kind: "sunken-road", hexes: "10.12", protects: "10.12:W" }] };

/** Water along the whole eastern side of a hex in row 10. */
export const riverBehind = (hex: number) => ({
  features: [
    { kind: "water", class: "river", sides: [9, 10, 11].map((row) => `10.${hex}/${row}.${hex + 1}`).join(" ") },
  ],
});
