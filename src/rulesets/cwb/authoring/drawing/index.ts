/** A scenario's map and set-up, ready for the page. */
import { counted, SIDES, spoken, type Drawing } from "../../../../kit";
import { drawPage } from "../../../../kit/drawing/page";
import { armyOf, hexOf, type Position } from "../../position";
import { drawCounters } from "./counters";
import { drawGround, patterns } from "./ground";
import { drawLabels } from "./labels";
import { keysOf } from "./legend";
import { centreOf, HALF_WIDTH, RADIUS } from "./paper";

const spanOf = (values: readonly number[], border: number): [start: number, length: number] => {
  const start = values.reduce((a, b) => Math.min(a, b)) - border;
  return [start, values.reduce((a, b) => Math.max(a, b)) + border - start];
};

function factsOf({ battle: { scenario, map, turns } }: Position): string[] {
  const period = `${spoken(scenario.first)} to ${spoken(scenario.last)}`;
  const isPrinted = map.features.every(({ basis }) => basis === "printed");
  return [`${map.file.name}${isPrinted ? "" : " (not a printed map)"}`, period, counted(turns.length, "turn")];
}

export function draw(at: Position): Drawing {
  const { map, scenario } = at.battle;
  const centres = map.grid.hexes.map(centreOf);
  const [left, width] = spanOf(
    centres.map(([x]) => x),
    HALF_WIDTH,
  );
  const [top, height] = spanOf(
    centres.map(([, y]) => y),
    RADIUS,
  );
  const occupied = SIDES.flatMap((side) => armyOf(at, side).pieces.map((one) => hexOf(at, one)));
  return drawPage({
    title: scenario.title,
    description: scenario.description,
    events: factsOf(at),
    frame: { left, top, width, height },
    field: [...drawGround(map), drawLabels(map, occupied), drawCounters(at)],
    keys: keysOf(at),
    patterns: patterns(),
  });
}
