/** Jackson: whether he is himself, when he comes, and how long he takes to go in. */
import { dayOf, refuse, ruled, sum } from "../../../../kit";
import { belongsTo, isPartOf } from "../../command/chain";
import { isDelayed } from "../../command/order";
import { ordersTo } from "../../command/order-log";
import { armyOf, playing, turnOf, type Position } from "../../position";
import { onTheHour } from "../../scenario/clock";
import { knownEnemy } from "../../sight/enemy";
import type { BookletRule } from "../booklet-rule";
import { recall, remember, type Note } from "../notes";
import { isCommandPhaseOf } from "../phases";

const SIDE = "confederate";
const JACKSON = "Jackson";
const VALLEY_ARMY = "Valley";

const AT_HIS_BEST = 4;
/** By the errata. */
const HOUR_OF_THE_ROLL = "05:00";
/** "awake" or "ailing", as he starts. */
const HEALTH: Note = { side: SIDE, key: "Jackson's health" };

const isAwake = (at: Position): boolean => playing(at, "jackson-awake", SIDE) || recall(at, HEALTH) === "awake";

export const jacksonsAilment: BookletRule = {
  rating: (at, side, leader, rating) => (side === SIDE && leader === JACKSON && isAwake(at) ? AT_HIS_BEST : rating),

  onPhase(recorder) {
    const { time } = turnOf(recorder);
    const afterANight = time.endsWith(HOUR_OF_THE_ROLL) && dayOf(time) > dayOf(recorder.battle.scenario.first);
    if (!isCommandPhaseOf(recorder, SIDE) || !afterANight || playing(recorder, "jackson-awake", SIDE)) return;
    if (armyOf(recorder, SIDE).fallen.includes(JACKSON)) return;
    const dice = recorder.roll(SIDE, 1);
    const health = sum(dice) >= (isAwake(recorder) ? 6 : 5) ? "awake" : "ailing";
    const summary = `Jackson is rated ${health === "awake" ? AT_HIS_BEST : 0} today.`;
    remember(recorder, HEALTH, health, summary, [ruled("Gaines Mill 3.5", health, { dice })]);
  },
};

const COMES_FROM = 10;
/** The time of the roll that succeeded, and "not yet" until then. */
const ROLL: Note = { side: SIDE, key: "Jackson's roll" };
const NOT_YET = "not yet";
/** The time from which the Valley Army may follow Branch onto the map. */
const BEHIND_BRANCH: Note = { side: SIDE, key: "Valley Army behind Branch" };

function releasedAt(at: Position): string | null {
  const time = recall(at, ROLL);
  return time === undefined || time === NOT_YET ? null : time;
}

/** Scenarios 3 and 7. */
export const jacksonsArrival: BookletRule = {
  onPhase(recorder) {
    const turn = turnOf(recorder);
    if (!isCommandPhaseOf(recorder, SIDE) || !onTheHour(turn) || releasedAt(recorder) !== null) return;
    const dice = recorder.roll(SIDE, 2);
    const comes = sum(dice) >= COMES_FROM;
    const summary = comes ? "Jackson is near, and Branch may enter." : "There is no word of Jackson.";
    remember(recorder, ROLL, comes ? turn.time : NOT_YET, summary, [
      ruled("Gaines Mill 6.3", comes ? "comes" : NOT_YET, { dice }),
    ]);
  },

  arrivalTime(at, side, { id }, time) {
    if (side !== SIDE) return time;
    return id === "branch" ? releasedAt(at) : id === "valley-army" ? (recall(at, BEHIND_BRANCH) ?? null) : time;
  },

  onEntry(recorder, side, { id }) {
    const next = recorder.battle.turns[recorder.state.turn];
    if (side === SIDE && id === "branch" && next) {
      remember(recorder, BEHIND_BRANCH, next.time, "The Valley Army may follow Branch from next turn.");
    }
  },

  entryTerms: (_at, side, _group, terms) => (side === SIDE ? { ...terms, compulsory: false } : terms),

  mayUseInitiative(at, side, command) {
    if (side !== SIDE || command.leader === undefined || releasedAt(at) === null) return false;
    return isPartOf(at, side, command, VALLEY_ARMY) && !armyOf(at, side).appeared.includes(command.leader);
  },
};

/** Scenario 5. The bounds of its marching order keep it north of row 45, and this keeps it from closing. */
export const valleyArmyDelay: BookletRule = {
  refuseDestination(at, side, pieces, to) {
    if (side !== SIDE || !knownEnemy(at, side).zoc(to)) return undefined;
    const waits = ordersTo(at, side, VALLEY_ARMY).some((order) => order.written === 0 && isDelayed(order));
    return waits && pieces.some((one) => belongsTo(at, side, one, VALLEY_ARMY))
      ? refuse("NO_ORDER_TO_ENGAGE", "The Valley Army may not attack until its delay ends.", "Gaines Mill 6.5")
      : undefined;
  },
};
