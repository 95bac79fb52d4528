/** Rule 12. */
import { isRefusal, Refusal, ruled, type Side } from "../../../kernel";
import { setMorale, worsened } from "../morale/states";
import { nameOf } from "../names";
import { idsOf, isExtension, isUnit, type Piece } from "../pieces";
import { armyOf, piecesNamed, stackAt, stacksOf, type Position } from "../position";
import { totalGunPoints, totalQuarters } from "../strength";
import type { Umpire } from "../umpire";

export const MOST_QUARTERS = 12;
const MOST_GUN_POINTS = 10;

export const isOverstacked = (at: Position, side: Side, pieces: readonly Piece[]): boolean =>
  pieces.length > 1 && (totalQuarters(at, side, pieces) > MOST_QUARTERS || totalGunPoints(pieces) > MOST_GUN_POINTS);

/** Why these pieces could not all stand in one hex. */
export function refuseStack(at: Position, side: Side, pieces: readonly Piece[], hex: string): Refusal | undefined {
  if (isOverstacked(at, side, pieces)) {
    return new Refusal("OVERSTACKED", `${hex} can hold no more than AAA of troops and 10 gun points.`, "12.1");
  }
  // One that has reached its own parent is about to close up, and is no longer an extension.
  const extensions = pieces.filter((one) => isExtension(one) && !pieces.some(({ id }) => id === one.brigade));
  return extensions.length > 1
    ? new Refusal("EXTENSIONS_STACKED", `${hex} would hold two extended lines.`, "17.1")
    : undefined;
}

/** 12.5: a hex suffers once for being overstacked, when that comes about. */
export function penaliseOverstacking(umpire: Umpire, side: Side): void {
  const before = armyOf(umpire, side).overstacked;
  const crowded = [...stacksOf(umpire, side)].filter(([, stack]) => isOverstacked(umpire, side, stack));
  const fresh = crowded.filter(([hex]) => !before.includes(hex));
  if (fresh.length === 0 && crowded.length === before.length) return;
  const hexes = crowded.map(([hex]) => hex);
  const summary = hexes.length > 0 ? `Overstacked: ${hexes.join(", ")}.` : "No hex is overstacked any longer.";
  umpire.confide(side, "cwb.stackingTested", { hexes }, summary);
  for (const [, stack] of fresh) {
    const units = stack.filter(isUnit);
    const state =
      units[0]?.morale === "disorganized" || units[0]?.morale === "routed" ? worsened("disorganized") : "disorganized";
    setMorale(umpire, side, units, state, ruled("12.5", "overstacked"));
  }
}

/** The whole stack, with the pieces named on top in the order given. */
export function planRestack(at: Position, side: Side, ids: readonly string[]): Piece[] | Refusal {
  const named = piecesNamed(at, side, ids);
  if (isRefusal(named)) return named;
  const hex = named[0]?.hex ?? "";
  if (named.some((one) => one.hex !== hex)) return new Refusal("NOT_TOGETHER", "They are not all in one hex.", "12.1");
  return [...named, ...stackAt(at, side, hex).filter((one) => !named.includes(one))];
}

export function restack(umpire: Umpire, side: Side, stack: readonly Piece[]): void {
  const summary = `${nameOf(umpire, side, stack.find(isUnit) ?? (stack[0] as Piece))} is now on top at ${stack[0]?.hex}.`;
  umpire.confide(side, "cwb.restacked", { pieces: idsOf(stack) }, summary);
}
