/** The pieces, as the service first draws them up. */
import { DIRECTIONS } from "../../../../geometry";
import { element, SIDES, type Drawing, type Side } from "../../../../kit";
import { COLOURS, HALO, lineThrough, PAPER, placed, SANS, stroke, words } from "../../../../kit/drawing/paper";
import { nameById } from "../../names";
import { isExtension, isLeader, isUnit, type Piece } from "../../pieces";
import { armyOf, hexOf, pieceOf, stacksOf, type Position } from "../../position";
import { centreOf, toward } from "./paper";

const WIDTH = 32;
const HEIGHT = 25;
const BOX = "M-7-10h14v9h-14z";

export const SYMBOLS: Readonly<Record<Piece["kind"], { name: string; d: string }>> = {
  infantry: { name: "Infantry", d: `${BOX}M-7-10L7-1M-7-1L7-10` },
  cavalry: { name: "Cavalry", d: `${BOX}M-7-1L7-10` },
  artillery: { name: "Artillery", d: `${BOX}M-1-5.5a1 1 0 1 0 2 0a1 1 0 1 0-2 0` },
  leader: { name: "Leader", d: "M0-10.5l2.9 9-7.6-5.6h9.4l-7.6 5.6z" },
  hq: { name: "HQ", d: "M-4 0v-10h10l-3 2.5 3 2.5h-10" },
  wagon: { name: "Wagon", d: "M-7-4v-3q7-6 14 0v3zM-5-2h2M3-2h2" },
  train: { name: "Supply train", d: "M-7-4v-3q7-6 14 0v3zM-5-2h2M3-2h2M0-10v6" },
};

const card = (side: Side, shift: number): Drawing =>
  element("rect", {
    x: shift - WIDTH / 2,
    y: shift - HEIGHT / 2,
    width: WIDTH,
    height: HEIGHT,
    rx: 2.5,
    fill: COLOURS[side],
    stroke: PAPER,
    "stroke-width": 0.8,
  });

/** `under` is how many more lie beneath it. */
export function counter(side: Side, kind: Piece["kind"], label: string, under = 0): Drawing[] {
  const size = Math.min(8.5, (2 * WIDTH - 8) / Math.max(1, label.length));
  return [
    ...[2, 1].filter((depth) => depth <= under).map((depth) => card(side, 2 * depth)),
    card(side, 0),
    stroke(SYMBOLS[kind].d, PAPER, 1),
    words([0, 9], label, { fill: PAPER, "font-size": size }),
  ];
}

function drawStack(at: Position, side: Side, stack: readonly Piece[]): Drawing[] {
  const top = stack.find(isUnit) ?? stack.find((one) => !isLeader(one)) ?? stack[0];
  if (!top) return [];
  const angle = 60 * DIRECTIONS.indexOf(top.facing);
  const arrow = lineThrough([
    toward([0, 0], angle - 22, 18),
    toward([0, 0], angle, 25),
    toward([0, 0], angle + 22, 18),
  ]);
  return [
    placed(centreOf(hexOf(at, top)), [
      element("title", {}, [`${top.hex}: ${stack.map(({ id }) => nameById(at, side, id)).join(", ")}`]),
      ...(isUnit(top) ? [element("path", { d: `${arrow}L0 0Z`, fill: COLOURS[side] })] : []),
      ...counter(side, top.kind, isExtension(top) ? "ext." : top.id, stack.length - 1),
    ]),
  ];
}

/** Leaders are named under their stacks. */
function drawLeaders(at: Position, side: Side, stack: readonly Piece[]): Drawing[] {
  const leaders = stack.every(isLeader) ? stack.slice(1) : stack.filter(isLeader);
  return leaders.map((leader, index) => {
    const [x, y] = centreOf(hexOf(at, leader));
    return words([x, y + 24 + 8 * index], `\u2605${leader.id}`, { fill: COLOURS[side], "font-size": 8, ...HALO });
  });
}

function drawTies(at: Position, side: Side): Drawing[] {
  return armyOf(at, side)
    .pieces.filter(isExtension)
    .map((part) => [part, pieceOf(at, side, part.brigade ?? part.id)].map((one) => centreOf(hexOf(at, one))))
    .map((ends) => stroke(lineThrough(ends), COLOURS[side], 7));
}

export function drawCounters(at: Position): Drawing {
  const each = (draw: typeof drawStack): Drawing[] =>
    SIDES.flatMap((side) => stacksOf(at, side).flatMap(({ pieces }) => draw(at, side, pieces)));
  const ties = SIDES.flatMap((side) => drawTies(at, side));
  return element("g", { "font-family": SANS, "font-weight": "bold" }, [
    ...ties,
    ...each(drawStack),
    ...each(drawLeaders),
  ]);
}
