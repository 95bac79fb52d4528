import type { ThenHollerActionInput } from "../../../generated/graphql";
import { ruleSetUi } from "../../../kit/rule-set-ui";
import { Board } from "./Board";
import type { View } from "./faces";
import { narrator } from "./story";

const HANDLED: readonly (keyof ThenHollerActionInput)[] = [
  "endPhase",
  "place",
  "activate",
  "changeLead",
  "push",
  "move",
  "fire",
  "strike",
  "setStandingOrders",
];

export default ruleSetUi<View>({ Board, handles: HANDLED, narrator, scorePanel: "armies" });
