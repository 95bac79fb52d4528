/** A scenario's files, and the battle that they describe. */
import { centreOf, mapFile, snapped, tableMapOf, toward, type TableMap } from "../../../geometry/table";
import { bySide, must, refuseOversized, SIDES } from "../../../kit";
import { STANDARD_FIRE } from "../charts";
import type { Battle, Objective, ScenarioContent } from "./battle";
import { turnAt, turnTrack } from "./clock";
import { forcesFile } from "./forces-file";
import { muster } from "./muster";
import { scenarioFile, type ScenarioFile } from "./scenario-file";
import { sizeFlawsOf } from "./size";

export * from "./battle";
export { ARMS, LEVELS, type Level } from "./forces-file";
export { FORMATIONS } from "./scenario-file";

export const files = { scenario: scenarioFile, forces: forcesFile, map: mapFile };

const CIRCLE = Array.from({ length: 24 }, (_, index) => index * 15);

function objectiveOf(map: TableMap, row: ScenarioFile["victory"]["objectives"][number]): Objective {
  const { name, side, points, place = name, within } = row;
  if (within === undefined) {
    const polygon = must(map.features.find((feature) => feature.name === place)?.polygon, `area "${place}"`);
    return { name, side, points, region: { polygon }, outline: polygon, centre: centreOf(polygon) };
  }
  const { x, y } = must(
    map.landmarks.find((landmark) => landmark.name === place),
    `landmark "${place}"`,
  );
  const centre = { x, y };
  const outline = CIRCLE.map((facing) => snapped(toward(centre, facing, within)));
  return { name, side, points, region: { line: [centre, centre], width: 2 * within }, outline, centre };
}

export function prepareBattle(content: ScenarioContent): Battle {
  refuseOversized(sizeFlawsOf(content));
  const { scenario, forces, map: written } = content;
  const map = tableMapOf(written);
  const turns = turnTrack(scenario);
  const armies = bySide((side) => muster(side, forces[side], scenario[side], map, turns));
  const pieces = SIDES.flatMap((side) => [
    ...armies[side].brigades,
    ...armies[side].batteries,
    ...armies[side].leaders,
  ]);
  const { fog, freeSetUp } = scenario.options;
  const { objectives, ...victory } = scenario.victory;
  return {
    ...{ title: scenario.title, map, turns, armies, victory },
    pieces: new Map(pieces.map((piece) => [piece.id, piece])),
    fireChart: scenario.fireChart ? { rule: "FF-107", ...scenario.fireChart } : STANDARD_FIRE,
    rules: scenario.rules,
    options: { freeSetUp, fog: fog && { lastTurn: turnAt(turns, fog.last), sight: fog.sight } },
    objectives: objectives.map((row) => objectiveOf(map, row)),
  };
}
