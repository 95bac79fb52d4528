/** Whether a scenario is small enough to lay out. */
import { SIDES, tableSizeFlaws, type Flaw, type SizeLimits } from "../../../kit";
import type { ScenarioContent } from "./battle";
import { MOST_ROWS, MOST_STANDS } from "./forces-file";

/** The limits of the forces file's schema are repeated, for content from a store has not been through it. */
const LIMITS: SizeLimits = {
  ...Object.fromEntries(
    SIDES.flatMap((side) => [
      ...["leaders", "brigades", "batteries"].map((list) => [`forces.${side}.${list}`, MOST_ROWS]),
      [`forces.${side}.brigades.stands`, MOST_STANDS],
      ...["zones", "setUp", "arrivals", "offTable"].map((list) => [`scenario.${side}.${list}`, 1000]),
    ]),
  ),
  "scenario.victory.objectives": 200,
  "scenario.fireChart.bands": 200,
  "scenario.fireChart.rows": 200,
};

export const sizeFlawsOf = (content: ScenarioContent): Flaw[] => tableSizeFlaws(content, LIMITS);
