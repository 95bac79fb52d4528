import { FuryTableDocument, type FireAndFuryActionInput } from "../../../generated/graphql";
import { ruleSetUi, type Ask, type Wording } from "../../../kit/rule-set-ui";
import { byPlaceNames } from "../story/places";
import { Board } from "./Board";
import { Instructing } from "./Instructing";
import type { View } from "./faces";
import { narrator } from "./story";

const HANDLED: readonly (keyof FireAndFuryActionInput)[] = [
  ...(["place", "attach", "detach", "maneuver", "move", "changeFormation", "charge"] as const),
  ...(["fire", "fight", "answer", "setStandingOrders"] as const),
];

/** "Hold fire" is kept out of the bar, where it would lie under a click meant for the last phase's "End". */
const handles = ({ phase }: View): readonly string[] =>
  phase === "defensiveFire" || phase === "offensiveFire" ? [...HANDLED, "endPhase"] : HANDLED;

const fetchWording = async (ask: Ask): Promise<Wording> =>
  byPlaceNames((await ask(FuryTableDocument, {})).game?.fireAndFury?.map);

export default ruleSetUi<View>({ Board, handles, narrator, fetchWording, scorePanel: "armies", Instructing });
