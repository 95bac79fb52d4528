/** A dispatch's picture: the map as the viewer knows it, cropped to the action. */
import { element, sideName, SIDES, type DispatchPlace, type DispatchScene, type Drawing } from "../../../kit";
import { cropToAction, holds } from "../../../kit/drawing/frame";
import { drawMarks } from "../../../kit/drawing/marks";
import { COLOURS, PAPER, placed, SANS, stroke, words, type Key, type Spot } from "../../../kit/drawing/paper";
import { drawPicture } from "../../../kit/drawing/picture";
import { counter, COUNTER, drawCounters, SYMBOLS } from "../authoring/drawing/counters";
import { drawGround } from "../authoring/drawing/ground";
import { drawLabels } from "../authoring/drawing/labels";
import { centreOf, frameOf, HALF_WIDTH } from "../authoring/drawing/paper";
import { patterns } from "../authoring/drawing/relief";
import { parentOf, staffIn, type Face } from "../pieces";
import type { Battle } from "../scenario/battle";
import { EMPTY_TABLE } from "../state";
import type { CwbView } from "../view/declared";

const HEX = 2 * HALF_WIDTH;

const lastSeenMarker = (side: Face["side"], label: string): Drawing[] => [
  element("rect", {
    ...{ x: -14, y: -14, width: 28, height: 28, rx: 4, fill: PAPER, "fill-opacity": 0.7 },
    ...{ stroke: COLOURS[side], "stroke-dasharray": "3 2.5" },
  }),
  element("g", { fill: COLOURS[side], "font-family": SANS, "font-weight": "bold", "text-anchor": "middle" }, [
    words([0, -5], label, { "font-size": Math.min(7, 42 / Math.max(1, label.length)) }),
    words([0, 9], "?", { "font-size": 13 }),
  ]),
];

export function drawDispatch(prepared: Battle, scene: DispatchScene<CwbView>): Drawing {
  const { view, items, options, viewer } = scene;
  const battle = prepared.playedWith(options);
  const { map, rosters } = battle;
  const spotOf = ({ hex = "" }: Partial<DispatchPlace>): Spot => centreOf(map.hex(hex));
  const frame = cropToAction(scene, {
    field: frameOf(map),
    margin: 2 * HEX,
    widths: [17 * HEX, 28 * HEX],
    spotOf,
    pieces: view.stacks.map(spotOf),
  });
  const isShown = (hex: string): boolean => holds(frame, spotOf({ hex }), HEX);
  const lastSeen = view.armies
    .flatMap((army) => (army.side === viewer ? army.lastSeen : []))
    .map(({ stack }) => stack)
    .filter(({ hex }) => isShown(hex));
  const ghosts = lastSeen.map((face) => {
    const id = parentOf(face.top ?? staffIn(face)[0] ?? "");
    return placed(
      spotOf(face),
      lastSeenMarker(face.side, rosters[face.side].brigades.get(id)?.name ?? rosters[face.side].staffName(id)),
    );
  });
  const ruins = view.bridges
    .filter(({ standing }) => !standing)
    .flatMap(({ id }) => map.features.find((each) => each.id === id)?.sides ?? [])
    .map(([a, b]) => centreOf({ across: (a.across + b.across) / 2, row: (a.row + b.row) / 2 }))
    .map((spot) => placed(spot, [stroke("M-7-7L7 7M7-7L-7 7", "#b3200e", 3)]));
  const { left: x, top: y, width, height } = frame;
  const { under, over } = drawMarks(items, spotOf, COUNTER / 2 + 2);
  const occupied = [...view.stacks, ...lastSeen].filter(({ hex }) => isShown(hex)).map(({ hex }) => map.hex(hex));
  const small = (sample: Drawing[]): Drawing[] => [element("g", { transform: "scale(0.75)" }, sample)];
  // With nobody to place on it, thousands of hex numbers would only make the picture slow to show.
  const isGroundOnly = viewer === "spectator" && view.stacks.length === 0;
  return drawPicture(scene, {
    frame,
    field: [
      element("g", {}, drawGround(map, frame, !isGroundOnly)),
      ...ruins,
      drawLabels(map, occupied, frame),
      ...(view.night ? [element("rect", { x, y, width, height, fill: "#1b2a55", "fill-opacity": 0.22 })] : []),
      ...under,
      ...ghosts,
      drawCounters({ battle, state: EMPTY_TABLE }, view, isShown),
      ...over,
    ],
    patterns: patterns(),
    keys: [
      ...SIDES.map((side): Key => [sideName(side), small(counter(side, SYMBOLS.infantry.d, ""))]),
      ...lastSeen.slice(0, 1).map(({ side }): Key => ["Last seen", small(lastSeenMarker(side, ""))]),
    ],
    credit: map.file.credit,
  });
}
