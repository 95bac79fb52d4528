/** A scenario on one page: its title, its map and set-up, and a key. */
import { element, SIDES, type Drawing } from "../../../../kernel";
import { counted } from "../../names";
import { armyOf, hexOf, type Position } from "../../position";
import { spoken } from "../../scenario/clock";
import { drawCounters } from "./counters";
import { drawGround, patterns } from "./ground";
import { drawLabels } from "./labels";
import { drawLegend } from "./legend";
import { centreOf, HALF_WIDTH, INK, PAPER, placed, RADIUS, SERIF, words } from "./paper";

const MARGIN = 44;
const HEADING = 122;
const LEAST_WIDTH = 860;

const spanOf = (values: readonly number[], border: number): [start: number, length: number] => {
  const start = values.reduce((a, b) => Math.min(a, b)) - border;
  return [start, values.reduce((a, b) => Math.max(a, b)) + border - start];
};

function heading({ battle: { scenario, map, turns } }: Position): Drawing {
  const period = `${spoken(scenario.first)} to ${spoken(scenario.last)}`;
  const isPrinted = map.features.every(({ basis }) => basis === "printed");
  const facts = [`${map.file.name}${isPrinted ? "" : " (not a printed map)"}`, period, counted(turns.length, "turn")];
  return element("g", { "text-anchor": "start" }, [
    words([MARGIN, 68], scenario.title, { "font-size": 36, "font-weight": "bold" }),
    words([MARGIN, 98], facts.join(" \u00b7 "), { "font-size": 16, "font-style": "italic" }),
  ]);
}

export function draw(at: Position): Drawing {
  const { map, scenario } = at.battle;
  const centres = map.grid.hexes.map(centreOf);
  const [left, mapWidth] = spanOf(
    centres.map(([x]) => x),
    HALF_WIDTH,
  );
  const [top, mapHeight] = spanOf(
    centres.map(([, y]) => y),
    RADIUS,
  );
  const width = Math.ceil(Math.max(LEAST_WIDTH, mapWidth) + 2 * MARGIN);
  const legend = drawLegend(at, width - 2 * MARGIN);
  const legendTop = HEADING + mapHeight + MARGIN;
  const height = Math.ceil(legendTop + legend.height + MARGIN / 2);
  const occupied = SIDES.flatMap((side) => armyOf(at, side).pieces.map((one) => hexOf(at, one)));
  const field = [...drawGround(map), drawLabels(map, occupied), drawCounters(at)];
  const page = { xmlns: "http://www.w3.org/2000/svg", viewBox: `0 0 ${width} ${height}`, width, height, role: "img" };
  const style = {
    fill: INK,
    "font-family": SERIF,
    "text-anchor": "middle",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return element("svg", { ...page, ...style }, [
    element("title", {}, [scenario.title]),
    element("desc", {}, [scenario.description]),
    element("defs", {}, patterns()),
    element("rect", { width, height, fill: PAPER }),
    element("rect", { x: 14, y: 14, width: width - 28, height: height - 28, fill: "none", stroke: INK }),
    heading(at),
    placed([(width - mapWidth) / 2 - left, HEADING - top], field),
    placed([MARGIN, legendTop], [legend.drawing]),
  ]);
}
