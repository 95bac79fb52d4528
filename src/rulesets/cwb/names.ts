/** How pieces are spoken of in summaries and refusals. */
import type { Side } from "../../kernel";
import { isExtension, type Piece } from "./pieces";
import type { Position } from "./position";

/** It needs only the id, which is all that an enemy sees. */
export function nameById({ battle }: Position, side: Side, id: string): string {
  const [brigadeId = id, extension] = id.split("+");
  const brigade = battle.rosters[side].brigades.get(brigadeId);
  if (brigade) return extension ? `${brigade.name}'s extended line` : `${brigade.name} (${id})`;
  return battle.rosters[side].counters.get(id.replace(/\/d\d+$/, ""))?.kind === "artillery" ? `battery ${id}` : id;
}

export const listed = (names: readonly string[]): string =>
  names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;

export const nameOf = (at: Position, side: Side, ...pieces: readonly Piece[]): string =>
  listed(pieces.map(({ id }) => nameById(at, side, id)));

export const brigadeName = (at: Position, side: Side, one: Piece): string =>
  nameById(at, side, isExtension(one) ? (one.brigade ?? one.id) : one.id);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (sentence: string): string => sentence.charAt(0).toUpperCase() + sentence.slice(1);
