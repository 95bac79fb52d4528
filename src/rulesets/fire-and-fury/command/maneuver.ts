/** The maneuver roll (FF-27 to FF-30). */
import { bearing, distance, inches, snap, within } from "../../../geometry/table";
import { net, ruledOn, when, type Modifier } from "../../../kit";
import { maneuverFor, type ManeuverResult } from "../charts";
import { nearestTo } from "../footprint";
import { loseStands, loseUnit } from "../losses";
import { freshActivity } from "../movement/draft";
import { fullMoveOf } from "../movement/going";
import { retreat } from "../movement/retreat";
import {
  attachedTo,
  conditionOf,
  enemiesOf,
  inColumn,
  inWords,
  survivors,
  type Placed,
  type Position,
} from "../position";
import type { FuryRecorder } from "../recorder";
import { isInspiring } from "./fallen";
import { commandModifiers } from "./radius";

export const maneuverModifiers = (at: Position, brigade: Placed): Modifier[] => [
  ...commandModifiers(at, brigade),
  ...when(isInspiring(brigade), "FF-28", "exceptional brigade commander", 1, "published"),
  ...when(inColumn(brigade), "FF-28", "in column", 1, "published"),
  ...when(conditionOf(brigade) === "fresh", "FF-28", "fresh", 2, "published"),
  ...when(conditionOf(brigade) === "spent", "FF-28", "spent", -2, "published"),
];

/** FF-25, FF-33: a share of its full move, but no more than a leader who has just joined it has left. */
export const allowanceOf = (at: Position, brigade: Placed, share: number): number =>
  snap(fullMoveOf(brigade) * Math.min(share, ...attachedTo(at, brigade).map(({ moveUsed }) => 1 - moveUsed)));

const TOLD: Readonly<Record<ManeuverResult, string>> = {
  retire: "loses heart, and retires",
  disengage: "disengages",
  holdGround: "holds its ground",
  tardy: "is tardy",
  wellHandled: "is well handled",
  quitsTheField: "goes to pieces",
  broken: "breaks",
  wavering: "wavers, and stays in disorder",
  shaken: "is shaken, but re-forms where it stands",
  rally: "rallies",
  rallyWithElan: "rallies with elan",
};

/** FF-44: straight away from the nearest enemy unit, or to its own rear if there is no such line. */
function awayFromTheEnemy(at: Position, unit: Placed): number {
  const enemy = nearestTo(unit, enemiesOf(at, unit));
  return enemy && !within(distance(enemy.pose, unit.pose), 0) ? bearing(enemy.pose, unit.pose) : unit.pose.facing + 180;
}

export function rollManeuver(recorder: FuryRecorder, brigade: Placed): void {
  const { id, name, disordered } = brigade;
  const modifiers = maneuverModifiers(recorder, brigade);
  const die = recorder.die();
  const { result, move, mayChangeFormation, ...effect } = maneuverFor(die + net(modifiers), disordered);
  const inchesLeft = allowanceOf(recorder, brigade, move);
  const column = disordered ? "disordered" : "good order";
  recorder.announce(
    "fire-and-fury.maneuvered",
    { unit: id, maneuverResult: result, activity: freshActivity(brigade, { result, inchesLeft, mayChangeFormation }) },
    `${name} ${TOLD[result]}${move > 0 ? `, and may move ${inches(inchesLeft)}` : ""}.`,
    [ruledOn("published", "FF-29", inWords(result), { table: "maneuver", column, modifiers, dice: [die] })],
  );

  const ruling = ruledOn("published", "FF-29", inWords(result));
  if (effect.removed) return loseUnit(recorder, id, "quitTheField", ruling);
  if (disordered && !effect.disordered)
    recorder.announce("fire-and-fury.rallied", { unit: id }, `${name} is in good order.`, [ruling]);
  loseStands(recorder, id, effect.standsLost, "broken", ruling);
  const [left] = survivors(recorder, [id]);
  if (left && effect.retreat) retreat(recorder, left, awayFromTheEnemy(recorder, left), effect.retreat);
}
