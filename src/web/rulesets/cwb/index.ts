import type { CwbActionInput, CwbStacksSeen } from "../../generated/graphql";
import { ruleSetUi, type LogLine, type Viewer } from "../../kit/rule-set-ui";
import { Board } from "./Board";

import type { View } from "./types";

const HANDLED: readonly (keyof CwbActionInput)[] = [
  ...(["place", "writeOpeningOrder", "chooseVariants", "setStandingOrders"] as const),
  ...(["issueOrder", "holdConference", "checkStoppage", "rollInitiative", "attach", "dropGoal"] as const),
  ...(["emergencyRetreat", "demandPanic", "springSurprise", "markRecovery", "workOnBridge"] as const),
  ...(["move", "enter", "exit", "face", "restack", "changeFormation", "extend", "closeUp", "forceMarch"] as const),
  ...(["detachGuns", "mergeGuns", "closeCombat", "fire", "answer", "orderLooseCannon"] as const),
];

/** What the enemy is seen to do is all that a side learns of his moves. */
function tells({ type, json }: LogLine, viewer: Viewer): boolean {
  if (viewer === "referee") return false;
  return type === "cwb.stacksSighted" || (type === "cwb.stacksSeen" && (json as CwbStacksSeen).side !== viewer);
}

export default ruleSetUi<View>({ Board, handles: HANDLED, tells });
