/** Scenes and readings that the tests of movement share. */
import type { Terrain } from "../../../src/geometry/table";
import { area, battery, brigade, field, line } from "./field";
import type { Table } from "./table";

/** The Union brigade "a" at (50, 20), facing north, with its maneuver die rolled. The enemy is far ahead of it. */
export const rolled = (spec: Parameters<typeof brigade>[2] = {}, terrain: object[] = [], die = 10) =>
  field({ union: [brigade("a", [50, 20], spec)], confederate: [brigade("x", [50, 80])], terrain }).maneuver("a", die);

/** The Union battery "a" at (50, 20), facing north. */
export const guns = (spec: Parameters<typeof battery>[2] = {}, terrain: object[] = []) =>
  field({ union: [battery("a", [50, 20], spec)], terrain });

/** A line, or an area, from one side of the table to the other. */
export const across = (kind: Terrain, y: number) => line(kind, [0, y], [100, y]);
export const belt = (kind: Terrain, south: number, north: number) => area(kind, [0, south], [100, north]);

/** A road due north, under the units of `rolled` and `guns`. */
export const highway = line("road", [50, 0], [50, 100]);

export const inchesLeft = (table: Table, id = "a") => table.unit(id).activity!.inchesLeft;

/** How far "a" gets from (50, 20) when it is sent north. */
export const headway = (table: Table) => Math.round((table.moveTo("a", 50, 75).pose("a")[1] - 20) * 100) / 100;

/** Rulings or modifiers, such as "FF-33 house". */
export const cited = (all: readonly { rule: string; basis?: string }[] = []) =>
  all.map(({ rule, basis }) => `${rule} ${basis}`);
