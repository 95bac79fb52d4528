/** Finding a move that gains ground, among friends and obstacles. */
import { bearing, distance, snapped, toward, turnBetween, type Point } from "../../../../geometry/table";
import type { InputOf } from "../../actions/declared";
import type { Situation, Placed } from "./situation";

/** Degrees off the straight way, in the order of trying. */
const DETOURS = [0, 30, -30];
/** A brigade keeps its facing for any heading this near to it. */
const OBLIQUE = 45;
/** A move that gains less is not worth a roll. */
const LEAST_GAIN = 0.75;
/** One that gains this much needs no rival. */
const GOOD_GAIN = 4;

/** A move of at most `most` inches toward a goal that ends in contact with nobody. */
export function moveToward(
  situation: Situation,
  unit: Placed,
  goal: Point,
  most = Infinity,
): InputOf<"move"> | undefined {
  const away = distance(unit.pose, goal);
  const length = Math.min(away, most);
  if (length < LEAST_GAIN) return undefined;
  const isDeployed = unit.arm !== "artillery" && unit.formation !== "marchColumn";
  let [best, gained]: [InputOf<"move"> | undefined, number] = [undefined, LEAST_GAIN];
  for (const off of DETOURS) {
    const heading = bearing(unit.pose, goal) + off;
    const to = snapped(situation.clamp(toward(unit.pose, heading, off === 0 ? length : Math.min(length, 12))));
    const wheel = Math.abs(turnBetween(unit.pose.facing, heading)) > OBLIQUE;
    // Wheels are dear to work out, and a detour is seldom worth one.
    if (isDeployed && wheel && off !== 0) continue;
    const move = { unit: unit.id, to, ...(isDeployed && { wheel }) };
    const preview = situation.seat.tryAsk("previewMove", move);
    const gain = preview?.enemiesCharged.length === 0 ? away - distance(preview.pose, goal) : 0;
    if (gain > gained) [best, gained] = [move, gain];
    if (gained >= Math.min(GOOD_GAIN, length * 0.7)) break;
  }
  return best;
}

/** The first of these that would be accepted, and would charge nobody. */
export const firstLegal = (situation: Situation, moves: readonly InputOf<"move">[]): InputOf<"move"> | undefined =>
  moves.find((move) => situation.seat.tryAsk("previewMove", move)?.enemiesCharged.length === 0);
