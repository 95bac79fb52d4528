import type { BookletRule } from "../booklet-rule";
import { armyArtillery } from "./army-artillery";
import { bridgeWork } from "./bridge-work";
import { confederateWings } from "./confederate-wings";
import { fatigue } from "./fatigue";
import { jacksonsAilment, jacksonsArrival, valleyArmyDelay } from "./jackson";
import { mcclellansAbsence, mcclellansCaution, mcclellansHeir } from "./mcclellan";
import { mechanicsvilleReserves } from "./reserves";
import { signalsToCross } from "./signals";
import { noCrossingDownstream, swampFire } from "./terrain";
import { armyBrigades, oneGoalACorps, potomacAttachments, unionWing } from "./union-command";
import { choiceOfEntry, helpFromDawn, helpOnceAttacked, lentDivisions, richardsonsDeputy } from "./union-arrivals";

export const rules: Readonly<Record<string, BookletRule>> = {
  "swamp-fire": swampFire,
  "no-crossing-downstream": noCrossingDownstream,
  "bridge-work": bridgeWork,
  "mcclellans-caution": mcclellansCaution,
  "mcclellans-absence": mcclellansAbsence,
  "mcclellans-heir": mcclellansHeir,
  "potomac-attachments": potomacAttachments,
  "one-goal-a-corps": oneGoalACorps,
  "army-brigades": armyBrigades,
  "union-wing": unionWing,
  "confederate-wings": confederateWings,
  "army-artillery": armyArtillery,
  "jacksons-ailment": jacksonsAilment,
  "jacksons-arrival": jacksonsArrival,
  "valley-army-delay": valleyArmyDelay,
  "signals-to-cross": signalsToCross,
  "mechanicsville-reserves": mechanicsvilleReserves,
  "choice-of-entry": choiceOfEntry,
  "lent-divisions": lentDivisions,
  "richardsons-deputy": richardsonsDeputy,
  "help-once-attacked": helpOnceAttacked,
  "help-from-dawn": helpFromDawn,
  fatigue,
};
