/** What the table needs to know of a unit or a leader, whatever its rule set. */
import type { Side, TableFootprint, TablePoint } from "../../../generated/graphql";
import { apart, covers, middleOf } from "./geometry";

export type Look = "infantry" | "skirmishers" | "snipers" | "cavalry" | "mounted" | "guns" | "limbered" | "leader";

export interface Face {
  readonly id: string;
  readonly side: Side;
  readonly name: string;
  readonly look: Look;
  /** Where its rule set measures from. Absent while it is off the table. */
  readonly position?: TablePoint | null;
  readonly footprint?: TableFootprint | null;
  /** Where it comes on, while it is waiting to. */
  readonly entry?: TablePoint | null;
  /** A few letters to know it by. */
  readonly label: string;
  /** For a table too crowded to letter beside the figures. */
  readonly isCrowded?: boolean;
  /** A letter or sign for each thing that ails it, as the legend explains. */
  readonly flags: string;
  /** A figure to show at its position. */
  readonly token?: { readonly figure: number; readonly isUrgent: boolean };
  readonly disordered?: boolean;
  /** Its state in words. */
  readonly summary: string;
}

export const centreOf = ({ footprint, position }: Face): TablePoint | undefined =>
  footprint ? middleOf(footprint.stands) : (position ?? undefined);

/** The nearest enemy unit on the table. */
export function nearestEnemy(faces: readonly Face[], side: Side, point: TablePoint): Face | undefined {
  const gap = ({ footprint }: Face): number =>
    Math.min(...(footprint?.stands ?? []).map((stand) => apart(stand, point)));
  return faces.filter((face) => face.side !== side && face.footprint).sort((a, b) => gap(a) - gap(b))[0];
}

const LEADER_REACH = 0.45;

/** Leaders first, as they stand on top. */
export const facesAt = (faces: readonly Face[], point: TablePoint): Face[] => [
  ...faces.filter(({ footprint, position }) => !footprint && position && apart(position, point) <= LEADER_REACH),
  ...faces.filter(({ footprint }) => footprint && covers(footprint, point)),
];

/** The figure nearest to a point, if any is within `reach` inches of it. */
export function faceNear(faces: readonly Face[], point: TablePoint, reach: number): Face | undefined {
  const gap = ({ footprint, position }: Face): number =>
    Math.min(...(footprint?.stands ?? (position ? [position] : [])).map((place) => apart(place, point)));
  return faces.filter((face) => gap(face) <= reach).sort((a, b) => gap(a) - gap(b))[0];
}

/** A view keeps the objects of units that did not change. So then do their faces, and they are not drawn again. */
export function remembering<Piece extends object>(faceOf: (piece: Piece) => Face): (piece: Piece) => Face {
  const known = new WeakMap<Piece, Face>();
  return (piece) => {
    const face = known.get(piece) ?? faceOf(piece);
    known.set(piece, face);
    return face;
  };
}
