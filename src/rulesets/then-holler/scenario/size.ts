/** Whether a scenario is small enough to lay out. */
import { checkAtMost, Notes, SIDES, sum, tableSizeFlaws, type Flaw, type SizeLimits } from "../../../kit";
import { MOST_PASSES, MOST_STANDS, type ScenarioContent } from "./files";

const MOST_REGIMENTS = 500;

/** Limits of the schemas are repeated, for content from a store has not been through them. */
const LIMITS: SizeLimits = {
  ...Object.fromEntries(
    SIDES.flatMap((side) => [
      [`forces.${side}.regiments.stands`, MOST_STANDS],
      [`scenario.${side}.setUp`, 1000],
    ]),
  ),
  "scenario.passes": MOST_PASSES,
};

export function sizeFlawsOf(content: ScenarioContent): Flaw[] {
  const flaws = tableSizeFlaws(content, LIMITS);
  for (const side of SIDES) {
    const count = sum(content.forces[side].map(({ regiments }) => regiments.length));
    checkAtMost(new Notes(flaws, "forces").at(side), count, MOST_REGIMENTS, `This side has ${count} regiments`);
  }
  return flaws;
}
