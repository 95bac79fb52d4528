import { Desk } from "../kit/Desk";
import type { RuleSetUi } from "../kit/rule-set-ui";

/** A game under a rule set that has no board here can still be played, by the examples of its legal actions. */
export const noBoard: RuleSetUi = {
  Board: () => <Desk board={<p className="no-board">This client has no map for this rule set. Follow the log.</p>} />,
  handles: [],
};
