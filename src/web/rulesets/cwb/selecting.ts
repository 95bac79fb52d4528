/** What a click on a stack picks up. */
import { isUnit } from "./roster";
import { armyOf, piecesAt, type Selection } from "./situation";
import type { Piece, View } from "./types";

/** The top unit first, with its own leader; then each counter alone. */
function handfuls(stack: readonly Piece[], singly: boolean): string[][] {
  const top = stack.find(({ kind }) => isUnit(kind)) ?? stack[0];
  if (!top) return [[]];
  const escort = stack.filter((one) => one !== top && one.kind === "leader" && one.command === top.command);
  const alone = [top, ...stack.filter((one) => one !== top)].map(({ id }) => [id]);
  return singly || escort.length === 0 ? alone : [[top, ...escort].map(({ id }) => id), ...alone];
}

/** Clicking the same stack again goes down through it. */
export function selectionAt(view: View, hex: string, before: Selection | null): Selection | null {
  const here = view.stacks.filter((stack) => stack.hex === hex);
  const stack = here.find(({ side }) => armyOf(view, side)) ?? here[0];
  if (!stack) return null;
  const choices = handfuls(piecesAt(armyOf(view, stack.side), hex), view.phase !== "movement");
  const last = before?.hex === hex ? choices.findIndex((ids) => ids.join() === before.ids.join()) : -1;
  return { side: stack.side, hex, ids: choices[(last + 1) % choices.length] ?? [] };
}

/** A selection follows its first piece, and lets go of any that are lost or left behind. */
export function followed(view: View, selection: Selection | null): { selection: Selection | null; chosen: Piece[] } {
  if (!selection) return { selection, chosen: [] };
  const { side, ids } = selection;
  const army = armyOf(view, side);
  const hex = army?.pieces.find(({ id }) => id === ids[0])?.hex ?? selection.hex;
  const chosen = piecesAt(army, hex).filter(({ id }) => ids.includes(id));
  if (hex === undefined) {
    const waiting = army?.reinforcements.some(({ pieces }) => ids.some((id) => pieces.includes(id)));
    return { selection: waiting ? selection : null, chosen };
  }
  const stands = view.stacks.some((stack) => stack.side === side && stack.hex === hex);
  return { selection: stands ? { side, hex, ids: chosen.map(({ id }) => id) } : null, chosen };
}
