import { isTroops } from "../pieces";
import type { CommandView } from "../view/declared";
import type { Situation } from "./situation";

/**
 * What a command's order comes to this turn. "engage" is a march that has the enemy too near to pass him by, and
 * "owed" a move that the service will make for it.
 */
export type Posture = "attack" | "engage" | "march" | "hold" | "owed";

const TOO_NEAR_TO_PASS = 6;

export function postureOf(situation: Situation, head: CommandView): Posture {
  const [order, step] = [situation.orderOf(head), situation.stepOf(head)];
  if (head.duty || order?.source === "looseCannon" || order?.source === "panic") return "owed";
  // A command that has just been fired on, and has no ground to keep, hits back.
  const stung = (head.attackedOn ?? -Infinity) >= situation.view.turn - 1 && !situation.view.night;
  if (!step || (step.objective === undefined && step.task !== "join")) return stung ? "engage" : "hold";
  if (step.task === "attack") return "attack";
  const troops = situation.piecesUnder(head).filter((one) => isTroops(one) && !one.excused);
  const threatened = !situation.view.night && troops.some(({ hex }) => situation.danger(hex) <= TOO_NEAR_TO_PASS);
  if (step.task !== "defend" && step.task !== "await") return threatened ? "engage" : "march";
  const anchor = situation.piece(head.anchor);
  // An HQ that can still gain on its objective has not reached it.
  const arrived =
    !anchor ||
    (anchor.spent === 0 &&
      !situation.seat
        .tryAsk("reach", { pieces: [anchor.id], within: 3 })
        ?.some(({ toGo }) => toGo !== undefined && toGo > 0));
  return arrived || threatened ? "hold" : "march";
}
