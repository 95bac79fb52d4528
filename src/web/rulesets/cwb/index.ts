import type { CwbActionInput } from "../../generated/graphql";
import { ruleSetUi } from "../../kit/rule-set-ui";
import { Board } from "./Board";
import { narrator } from "./story/narrator";
import type { View } from "./types";

const HANDLED: readonly (keyof CwbActionInput)[] = [
  ...(["place", "writeOpeningOrder", "chooseVariants", "setStandingOrders"] as const),
  ...(["issueOrder", "holdConference", "checkStoppage", "rollInitiative", "attach", "dropGoal"] as const),
  ...(["emergencyRetreat", "demandPanic", "springSurprise", "markRecovery", "workOnBridge"] as const),
  ...(["move", "enter", "exit", "face", "restack", "changeFormation", "extend", "closeUp", "forceMarch"] as const),
  ...(["detachGuns", "mergeGuns", "closeCombat", "fire", "fireAtWill", "answer", "orderLooseCannon"] as const),
];

export default ruleSetUi<View>({ Board, handles: HANDLED, narrator, scorePanel: "score" });
