/** The keys that work while the map has the focus, besides those that move its cursor. */
import { DIRECTIONS } from "./map/geometry";
import { selectionAt } from "./selecting";
import type { Situation, Tool } from "./situation";

/** The stacks that have yet to move or fire come first. If there are none, any of the viewer's will do. */
function nextStack({ view, army, selection, offers, select, reveal }: Situation): void {
  const able = new Set(["move", "fire", "place"].flatMap((kind) => offers(kind)).map(({ cwb }) => cwb?.pieces[0]));
  const fresh =
    army?.pieces.filter(({ id, spent }) => able.has(id) && (view.phase !== "movement" || spent === 0)) ?? [];
  const hexes = [...new Set((fresh.length > 0 ? fresh : (army?.pieces ?? view.stacks)).map(({ hex }) => hex))].sort();
  const next = hexes.find((hex) => hex > (selection?.hex ?? "")) ?? hexes[0];
  if (next === undefined) return;
  select(selectionAt(view, next, null));
  reveal([next]);
}

function turn({ chosen: [piece], offers, send }: Situation, sixths: number): void {
  const facing = piece && DIRECTIONS[(DIRECTIONS.indexOf(piece.facing) + sixths + 6) % 6];
  if (facing && offers("face").some(({ cwb }) => cwb?.hexes[0] === piece.hex))
    void send({ face: { hex: piece.hex, facing } });
}

export function pressKey(situation: Situation, tool: Tool, key: string): boolean {
  if (key === "Escape") tool.cancel?.();
  else if (key.toLowerCase() === "n") nextStack(situation);
  else if (key === "[" || key === "]") turn(situation, key === "]" ? 1 : -1);
  else return false;
  return true;
}
