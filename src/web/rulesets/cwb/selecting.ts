/** What a click on a stack picks up. */
import { isUnit } from "./roster";
import { armyOf, piecesAt, type Selection } from "./situation";
import type { Piece, View } from "./types";

/** A leader takes along his HQ, if it is in his hex. */
export const withHq = (stack: readonly Piece[], piece: Piece): string[] => [
  piece.id,
  ...stack
    .filter(
      ({ kind, command, hex }) =>
        piece.kind === "leader" && kind === "hq" && command === piece.command && hex === piece.hex,
    )
    .map(({ id }) => id),
];

/** The top unit first, with its own leader; then each leader with his HQ; then each counter alone. */
function handfuls(stack: readonly Piece[], singly: boolean): string[][] {
  const top = stack.find(({ kind }) => isUnit(kind)) ?? stack[0];
  if (!top) return [[]];
  const alone = [top, ...stack.filter((one) => one !== top)].map(({ id }) => [id]);
  const escort = stack.filter((one) => isUnit(top.kind) && one.kind === "leader" && one.command === top.command);
  const staffs = stack.map((one) => withHq(stack, one)).filter((ids) => ids.length > 1);
  if (singly) return alone;
  if (escort.length > 0) return [[top, ...escort].map(({ id }) => id), ...staffs, ...alone];
  return isUnit(top.kind) ? alone.toSpliced(1, 0, ...staffs) : [...staffs, ...alone];
}

const inAnyOrder = (ids: readonly string[]): string => ids.toSorted().join();

/** Clicking the same stack again goes down through it. */
export function selectionAt(view: View, hex: string, before: Selection | null): Selection | null {
  const here = view.stacks.filter((stack) => stack.hex === hex);
  const stack = here.find(({ side }) => armyOf(view, side)) ?? here[0];
  if (!stack) return null;
  const choices = handfuls(piecesAt(armyOf(view, stack.side), hex), view.phase !== "movement");
  const last = before?.hex === hex ? choices.findIndex((ids) => inAnyOrder(ids) === inAnyOrder(before.ids)) : -1;
  return { side: stack.side, hex, ids: choices[(last + 1) % choices.length] ?? [] };
}

/** A selection follows its first piece, and lets go of any that are lost or left behind. Reinforcements stay ticked until they enter. */
export function followed(view: View, selection: Selection | null): { selection: Selection | null; chosen: Piece[] } {
  if (!selection) return { selection, chosen: [] };
  const { side, ids } = selection;
  const army = armyOf(view, side);
  const waiting = ids.filter((id) => army?.reinforcements.some(({ pieces }) => pieces.includes(id)));
  if (waiting.length > 0) return { selection: { side, ids: waiting }, chosen: [] };
  const hex = army?.pieces.find(({ id }) => id === ids[0])?.hex ?? selection.hex;
  const chosen = piecesAt(army, hex).filter(({ id }) => ids.includes(id));
  const stands = view.stacks.some((stack) => stack.side === side && stack.hex === hex);
  return { selection: stands ? { side, hex, ids: chosen.map(({ id }) => id) } : null, chosen };
}
