import { HollerTableDocument, type ThenHollerActionInput } from "../../../generated/graphql";
import { ruleSetUi, type Ask, type Wording } from "../../../kit/rule-set-ui";
import { byPlaceNames } from "../story/places";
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

const fetchWording = async (ask: Ask): Promise<Wording> =>
  byPlaceNames((await ask(HollerTableDocument, {})).game?.thenHoller?.map);

export default ruleSetUi<View>({ Board, handles: HANDLED, narrator, fetchWording, scorePanel: "armies" });
