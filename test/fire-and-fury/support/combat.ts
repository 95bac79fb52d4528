/** Scenes and readings that the tests of fire and of charges share. */
import type { Modifier, Ruling } from "../../../src/kernel";
import { brigade, field } from "./field";
import type { Table } from "./table";

export type Scene = Parameters<typeof field>[0];
type Spec = Parameters<typeof brigade>[2];

/** Union `a` and Confederate `x`, face to face at the limit of musketry. */
export const duel = (a: Spec = {}, x: Spec = {}, scene: Scene = {}): Table =>
  field({
    ...scene,
    union: [brigade("a", [50, 40], a), ...(scene.union ?? [])],
    confederate: [brigade("x", [50, 48], x), ...(scene.confederate ?? [])],
  });

/** A brigade of so many stands that is worn, and so adds nothing to a charge for its condition. */
export const worn = (stands: number): Spec => ({ rating: [stands + 2, stands + 1, 1], now: { stands } });

/** Each makes its charge, nobody fires, and the Charge phase begins. */
export function charged(table: Table, ...charges: [unit: string, target: string][]): Table {
  for (const [unit, target] of charges.length > 0 ? charges : [["a", "x"]]) table.charge(unit, target);
  return table.skipTo(table.state.phasing, "charge");
}

/** Such as "-2 FF-95 stated". */
export const cited = (modifiers: readonly Modifier[]) =>
  modifiers.map(({ value, rule, basis }) => `${value > 0 ? "+" : ""}${value} ${rule} ${basis}`);

/** Such as "FF-61 published", for the last action's first event of a type. */
export const grounds = (table: Table, type: string) =>
  table.events(type)[0].rulings.map(({ rule, basis }: Ruling) => `${rule} ${basis}`);

/** One field of each of the last action's events of a type. */
export const each = (table: Table, type: string, name: string) => table.events(type).map(({ data }) => data[name]);

/** The modifiers with which a combat is really fought. It throws a 1 and a 2 by turns until the combat is over. */
export function foughtWith(table: Table, unit = "a"): { attacker: Modifier[]; defender: Modifier[] } {
  let thrown = 0;
  const action = { kind: "fight", input: { unit } };
  const { events } = table.rules.decide(table.state, table.awaited, action, () => 1 + (thrown++ % 2)) as any;
  const [attacker, defender] = events.find(({ type }: any) => type === "fire-and-fury.chargeFought").rulings;
  return { attacker: attacker.modifiers, defender: defender.modifiers };
}
