import { isPhone } from "../../../kit/use-phone";
import type { Situation } from "../situation";
import type { Hex } from "./field";
import { apart, boxAround, WIDTH, type Box } from "./geometry";

/** Between these, counters can be read and touched, and there is still some ground round them. */
const LEAST = (isPhone() ? 8 : 12) * WIDTH;
const MOST = (isPhone() ? 8 : matchMedia("(pointer: coarse)").matches ? 13 : 17) * WIDTH;

/** What to show first: the thick of the viewer's troops with any enemy near them, or else where they will enter. */
export function openingBox({ field, view, army }: Situation): Box | undefined {
  const all = field.all(view.stacks.map(({ hex }) => hex));
  const onMap = army ? field.all(army.pieces.map(({ hex }) => hex)) : all;
  const coming = [...(army?.reinforcements ?? []), ...(army?.expected ?? [])];
  const own = onMap.length > 0 ? onMap : field.named(coming[0]?.entry ?? "");
  const round = (centre: Hex, hexes: readonly Hex[], reach: number): Hex[] =>
    hexes.filter((hex) => apart(hex, centre) <= reach);
  const weight = (hex: Hex): number => round(hex, own, MOST / 2).length + round(hex, all, MOST / 2).length / 2;
  const [thickest] = own.toSorted((a, b) => weight(b) - weight(a));
  if (!thickest) return undefined;
  const wanted = boxAround([thickest, ...round(thickest, all, 0.7 * MOST)], 2 * WIDTH);
  const span = (start: number, length: number, edge: number, room: number): [start: number, length: number] => {
    const shown = Math.min(Math.max(length, LEAST), MOST, room);
    return [Math.min(Math.max(start + (length - shown) / 2, edge), edge + room - shown), shown];
  };
  const [x, width] = span(wanted.x, wanted.width, field.box.x, field.box.width);
  const [y, height] = span(wanted.y, wanted.height, field.box.y, field.box.height);
  return { x, y, width, height };
}
