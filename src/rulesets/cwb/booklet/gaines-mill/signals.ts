/** Lee's plan for 26 June: Branch's march sets A. P. Hill going, and his crossing the other two divisions. */
import { ruled } from "../../../../kit";
import { commandOf, orderInForce } from "../../command/chain";
import { progress } from "../../command/order-log";
import { isTroops } from "../../pieces";
import type { CwbRecorder } from "../../recorder";
import type { BookletRule } from "../booklet-rule";
import { recall, remember, type Note } from "../notes";
import { isCommandPhaseOf } from "../phases";
import { isNorthOfRiver } from "./landmarks";

const RULE = "Gaines Mill 6.2";
const SIDE = "confederate";
const BRANCHS_MARK = "A15.15";

/** Each holds the turn on which the signal was given. */
const BRANCH: Note = { side: SIDE, key: "Branch at his mark" };
const CROSSING: Note = { side: SIDE, key: "A. P. Hill across" };

const WAITING_FOR: readonly (readonly [string, Note])[] = [
  ["AH", BRANCH],
  ["DH", CROSSING],
  ["L", CROSSING],
];

function give(recorder: CwbRecorder, signal: Note, summary: string): void {
  if (recall(recorder, signal) === undefined) remember(recorder, signal, String(recorder.state.turn), summary);
}

export const signalsToCross: BookletRule = {
  /** House ruling: a division has crossed once its first brigade has. */
  afterMove(recorder, side, pieces, path) {
    const troops = side === SIDE ? pieces.filter(isTroops) : [];
    if (troops.some(({ id }) => id === "B-AH") && path.some(({ name }) => name === BRANCHS_MARK)) {
      give(recorder, BRANCH, `Branch has reached ${BRANCHS_MARK}.`);
    }
    const hills = troops.some(({ command, brigade }) => command === "AH" && brigade !== "B-AH");
    if (hills && path.some((hex) => isNorthOfRiver(recorder, hex))) {
      give(recorder, CROSSING, "A. P. Hill is across the Chickahominy.");
    }
  },

  onPhase(recorder) {
    const { turn } = recorder.state;
    if (!isCommandPhaseOf(recorder, SIDE)) return;
    for (const [division, signal] of WAITING_FOR) {
      const order = orderInForce(recorder, SIDE, commandOf(recorder, SIDE, division));
      const waiting = order?.written === 0 && order.step === 1 && order.steps[0]?.task === "await";
      if (!waiting || order.steps.length === 1 || Number(recall(recorder, signal) ?? turn) >= turn) continue;
      progress(recorder, SIDE, order, { step: 2 }, [ruled(RULE, signal.key)]);
    }
  },
};
