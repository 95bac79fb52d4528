/** Scenario 6: the Union must act as if Jackson were alone, until Longstreet's fire proves otherwise. */
import { distanceToNearest, type Hex } from "../../../../geometry";
import { houseRuled, refuse, type Refusal, ruled, warn } from "../../../../kit";
import { attacksIn } from "../../command/attacks";
import { objectiveOf } from "../../command/mission";
import type { Step } from "../../command/order";
import { hasPanicked } from "../../command/panic-exits";
import { marchToBest } from "../../movement/march-for-player";
import { nameOf } from "../../names";
import { isExtension, type Piece } from "../../pieces";
import { armyOf, hexOf, unitsAt, type Position } from "../../position";
import { placeNamed } from "../../scenario/places";
import { knownStacks } from "../../sight/enemy";
import type { BookletRule } from "../booklet-rule";
import type { StepTest } from "../hooks";
import { proclaim, recall, type Note } from "../notes";
import { isSouthOfTurnpike, isWestOfLewisLane } from "./landmarks";
import { tallyRightWing } from "./longstreet";
import { isOnPortersErrand, isPortersMarch } from "./porter";
import { isOfWing } from "./wings";

const RULE = "August Fury: Pope's blindness";
const SIDE = "union";

const LAST_ROW = 33;
const MOST_BRIGADES_SOUTH = 3;
const BRIGADES_TO_UNDECEIVE = 3;
/** House ruling: an objective this near the railroad, or a known unit of Jackson's, is an attack on him. */
const NEAR_JACKSON = 2;

const BLINDNESS: Note = { side: SIDE, key: "Pope's blindness" };
const ENGAGED: Note = { side: "confederate", key: "Right Wing brigades engaged" };

/** House ruling: an army that has panicked is past caring, and its second exit lies to the south. */
const isBlind = (at: Position): boolean => recall(at, BLINDNESS) === undefined && !hasPanicked(at, SIDE);

const isCounted = (at: Position, one: Piece): boolean => one.kind === "infantry" && !isOnPortersErrand(at, one.command);

const brigadesSouth = (at: Position): Piece[] =>
  armyOf(at, SIDE).pieces.filter((one) => !isExtension(one) && isCounted(at, one) && hexOf(at, one).row > LAST_ROW);

const overTheLimit = (at: Position): Piece[] =>
  brigadesSouth(at)
    .toSorted((a, b) => hexOf(at, a).row - hexOf(at, b).row)
    .slice(0, -MOST_BRIGADES_SOUTH);

function refuseSouth(at: Position, pieces: readonly Piece[], to: Hex): Refusal | undefined {
  if (to.row <= LAST_ROW) return undefined;
  // Those who entered by the south edge are free to march north.
  const staying = pieces.filter((one) => isCounted(at, one) && to.row >= hexOf(at, one).row);
  if (staying.length === 0) return undefined;
  const brigades = new Set([...staying, ...brigadesSouth(at)].map(({ brigade }) => brigade));
  if (brigades.size <= MOST_BRIGADES_SOUTH) return undefined;
  return refuse("OUT_OF_BOUNDS", `No more than three infantry brigades may be south of row ${LAST_ROW}.`, RULE);
}

const SOUTH_WEST = refuse(
  "OUT_OF_BOUNDS",
  "Only 5p Corps may go both south of the turnpike and west of Lewis Lane.",
  RULE,
);

function keepingOutOfSouthWest(at: Position, pieces: readonly Piece[]): StepTest | undefined {
  if (pieces.every((one) => isOnPortersErrand(at, one.command))) return undefined;
  const isBarred = (hex: Hex): boolean => isSouthOfTurnpike(at, hex) && isWestOfLewisLane(at, hex);
  // One that a retreat has left there may move about, and so out again.
  return (from, to) => (isBarred(to) && !isBarred(from) ? SOUTH_WEST : undefined);
}

function isAimedAtJackson(at: Position, step: Step): boolean {
  const stacks = [...knownStacks(at, SIDE), ...armyOf(at, SIDE).lastSeen.map(({ stack }) => stack)];
  const jackson = [
    ...placeNamed(at.battle.map, "unfinished-railroad").hexes,
    ...stacks.filter(({ top }) => top !== undefined && isOfWing(at, "Lw", top)).map((stack) => hexOf(at, stack)),
  ];
  return objectiveOf(at, SIDE, step).every((hex) => distanceToNearest(hex, jackson) <= NEAR_JACKSON);
}

export const popesBlindness: BookletRule = {
  refuseDestination: (at, side, pieces, to) => (side === SIDE && isBlind(at) ? refuseSouth(at, pieces, to) : undefined),

  stepLimit: (at, side, pieces) => (side === SIDE && isBlind(at) ? keepingOutOfSouthWest(at, pieces) : undefined),

  limitsAttacks: (at, side, { source }) => side === SIDE && source === "army" && isBlind(at),

  refuseOrder(at, side, text, source) {
    if (side !== SIDE || source !== "army" || !isBlind(at)) return undefined;
    // Pope does mean 5p Corps to march on Gainesville, not believing that anyone is in its way.
    const isErrand = (step: Step): boolean =>
      step.task !== "attack" && isOnPortersErrand(at, text.command) && isPortersMarch(at, text.steps);
    const attacks = attacksIn(at, side, text).filter((step) => !isErrand(step));
    return attacks.every((step) => isAimedAtJackson(at, step))
      ? undefined
      : refuse("BAD_ORDER", "Pope will order an attack only on Jackson's wing or its railroad.", RULE);
  },

  /** Brigades over the limit march north with whatever movement they have left, the northernmost first. */
  onMovementEnd(recorder, side) {
    if (side !== SIDE || !isBlind(recorder)) return;
    const over = overTheLimit(recorder);
    if (over.length === 0) return;
    const { map, ground } = recorder.battle;
    const line = map.grid.hexes.filter((hex) => hex.row === LAST_ROW && !isWestOfLewisLane(recorder, hex));
    const field = ground.toward(line, "column");
    const why = houseRuled(RULE, "done for the player");
    for (const { id } of over) {
      marchToBest(recorder, side, id, ({ hex, paid }) => [hex.row <= LAST_ROW ? 0 : field.at(hex), ...paid], why);
    }
  },

  warnOfMovementEnd(at, side, isOwn) {
    const over = side === SIDE && isBlind(at) ? overTheLimit(at).filter(isOwn) : [];
    const message = `Pope allows only ${MOST_BRIGADES_SOUTH} brigades so far south, so ${nameOf(at, side, ...over)} will be marched north for you.`;
    return over.length > 0 ? [warn("MOVED_FOR_YOU", message, RULE)] : [];
  },

  /** House ruling: a brigade is involved if it fires, or is the top unit of a hex that is fired on. */
  afterFire(recorder, { fire, firers }) {
    if (!isBlind(recorder) || fire.occasion !== "aimed" || recorder.state.phasing === SIDE) return;
    const involved = fire.side === SIDE ? unitsAt(recorder, "confederate", fire.hex).slice(0, 1) : firers;
    if (tallyRightWing(recorder, ENGAGED, involved) < BRIGADES_TO_UNDECEIVE) return;
    const summary = "The Union can no longer doubt that the Right Wing is here. The limits on its army are lifted.";
    proclaim(recorder, BLINDNESS, "lifted", summary, [
      ruled(RULE, "three brigades of the Right Wing in one Fire Phase"),
    ]);
  },
};
