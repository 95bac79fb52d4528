// A special rule for the Civil War, Brigade Series. Try it with:
//   adjutant simulate downpour/brawner-farm --rules ./index.mjs --log
import { isCommandPhaseOf, proclaim, recall } from "adjutant/cwb";
import { when } from "adjutant/kit";

const RAIN = { side: "union", key: "rain" };

/** @type {import("adjutant/cwb").SpecialRule} */
const downpour = {
  onPhase(recorder) {
    if (isCommandPhaseOf(recorder, "union") && !recall(recorder, RAIN))
      proclaim(recorder, RAIN, "falling", "It rains.");
  },
  fireShifts: (at, _shot, shifts) => [...shifts, ...when(Boolean(recall(at, RAIN)), "Rain 1", "wet powder", -1)],
};

export default { specialRules: { cwb: { downpour } }, scenarios: "scenarios" };
