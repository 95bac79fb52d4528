import type { Counter } from "../support/field";
import type { Table } from "../support/table";

/** One of each kind of mover, all called "M" but the leader. */
export const MOVERS = {
  line: { id: "M" },
  column: { id: "M", formation: "column" },
  mounted: { id: "M", kind: "cavalry", formation: "mounted" },
  limbered: { id: "M", gunPoints: 5, formation: "limbered" },
  wagon: { id: "M", kind: "wagon" },
  leader: { id: "U-Army" },
} satisfies Record<string, Counter>;

/** Strengths of infantry, by fire level. */
export const [C, B, A, AB, AA, AAA] = [3, 5, 10, 14, 20, 28];

/** Row 10 from one hex number to another, both included. */
export const row = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => `10.${String(first + index).padStart(2, "0")}`);

export const road = (grade = "primary", hexes = row(1, 30)) => ({ kind: "road", class: grade, path: hexes.join(" ") });

export const along = (id: string | string[], ...path: string[]) => ({ pieces: [id].flat(), path });

export const go = (game: Table, id: string | string[], ...path: string[]) =>
  game.act("union", "move", along(id, ...path));

export const barred = (game: Table, id: string | string[], ...path: string[]) =>
  game.refusal("union", "move", along(id, ...path));

/** A Union piece in its owner's view. */
export const own = (game: Table, id: string) => game.view("union").armies[0].pieces.find((one) => one.id === id);

/** Throws `die` for every roll that the test does not script. */
export function throwing(die: number, game: Table) {
  game.spareDie = die;
  return game;
}
