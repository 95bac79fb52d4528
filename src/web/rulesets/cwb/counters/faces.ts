/** What to print on a counter, from whatever the viewer knows of it. */
import { countersIn, isUnit, type Roster } from "../roster";
import { piecesAt, seatOf } from "../situation";
import type { Army, Piece, PieceKind, Side, Stack } from "../types";
import type { CounterProps } from "./Counter";
import type { StackFace } from "./StackCounter";

function figuresOf(army: Army, piece: Piece): string | undefined {
  const brigade = army.lossChart.find(({ id }) => id === piece.id);
  if (brigade) return `${piece.fireLevel ?? ""} ${brigade.strength}`;
  return (piece.fireLevel ?? piece.gunPoints ?? piece.load)?.toString();
}

export function printedFace(roster: Roster, side: Side, id: string, kind?: PieceKind | null): CounterProps {
  const counter = roster.counter(side, id);
  return {
    side,
    kind: kind ?? counter?.kind ?? "leader",
    name: roster.short(side, id),
    figures: counter?.rating?.toString(),
    extension: roster.isExtension(side, id),
  };
}

export function pieceFace(roster: Roster, army: Army, piece: Piece): CounterProps {
  const printed = printedFace(roster, army.side, piece.id, piece.kind);
  return { ...printed, formation: piece.formation, figures: figuresOf(army, piece) ?? printed.figures };
}

/** `army` is the stack's owner, if the viewer may know it. */
export function stackFace(roster: Roster, stack: Stack, army: Army | undefined): StackFace {
  const { side, top, topKind, formation, facing, morale, lowAmmo } = stack;
  const [id = ""] = countersIn(stack);
  const pieces = piecesAt(army, stack.hex);
  const piece = pieces.find((one) => one.id === id);
  const others = (ids: readonly string[]): boolean => ids.some((other) => other !== id);
  const hidden = topKind === "artillery" ? stack.troops : stack.artillery;
  return {
    ...(army && piece ? pieceFace(roster, army, piece) : { ...printedFace(roster, side, id, topKind), formation }),
    ...{ facing: top ? facing : undefined, morale, lowAmmo, zoc: stack.zoc },
    beneath: army ? pieces.filter((one) => one !== piece && isUnit(one.kind)).length : Number(hidden),
    guns: topKind !== "artillery" && stack.artillery,
    leader: others(stack.leaders),
    hq: others(stack.headquarters),
    wagon: others(stack.wagons),
    seat: seatOf(army, id)?.seat,
    wrecked: army?.lossChart.some((line) => line.wrecked && line.id === piece?.brigade),
  };
}
