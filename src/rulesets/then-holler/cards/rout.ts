/** Queens (TH-64 to TH-67). */
import { bearing, distance, inches, isOnTable, nearestOf, snapped, spotName, toward } from "../../../geometry/table";
import { ruledOn } from "../../../kit";
import { drawnUp, inContact, overlaps, reaches, stanceOf } from "../formation";
import { displaceLeaders } from "../movement/leaders";
import { isOverTired, type FieldedRegiment } from "../pieces";
import { enemiesOf, fielded, type State } from "../state";
import type { HollerRecorder } from "../recorder";
import { loseStand } from "./fatigue";

const ROUT = 6;
const STEP = 0.25;

interface Flight {
  readonly heading: number;
  /** In words. */
  readonly way: string;
}

function flightOf(state: State, unit: FieldedRegiment): Flight {
  const enemy = nearestOf(enemiesOf(state, unit), ({ pose }) => distance(pose, unit.pose));
  return enemy
    ? { heading: bearing(enemy.pose, unit.pose), way: `away from ${enemy.name}, the nearest enemy` }
    : { heading: unit.pose.facing + 180, way: "to its rear, with no enemy on the table" };
}

const isClear = (state: State, unit: FieldedRegiment): boolean =>
  fielded(state).every(
    (other) => other.id === unit.id || !(other.side === unit.side ? overlaps : inContact)(unit, other),
  );

function rout(recorder: HollerRecorder, unit: FieldedRegiment, { heading, way }: Flight): void {
  const { side, id, name, pose, fatigue } = unit;
  const after = (length: number): FieldedRegiment =>
    drawnUp(unit, { pose: { ...snapped(toward(pose, heading, length)), facing: pose.facing } });
  let length = ROUT;
  while (isOnTable(recorder.battle.map, after(length).pose) && !isClear(recorder.state, after(length))) length += STEP;
  const fled = after(length);
  const routs = ruledOn("stated", "TH-64", "over 5 FP: routs");
  if (!isOnTable(recorder.battle.map, fled.pose)) {
    const summary = `${name} breaks at ${fatigue} FP, and runs from the field.`;
    const gone = ruledOn("house", "TH-67", "destroyed by leaving the table");
    return recorder.announce("then-holler.regimentLost", { side, unit: id, routedOff: true }, summary, [routs, gone]);
  }
  const route = [snapped(pose), snapped(fled.pose)];
  recorder.announce(
    "then-holler.routed",
    { side, unit: id, ...stanceOf(fled), route, inches: length },
    `${name} breaks at ${fatigue} FP, and runs ${inches(length)} to ${spotName(fled.pose)}.`,
    [
      routs,
      ruledOn("house", "TH-65", `${inches(ROUT)} ${way}, disordered`),
      ...(length > ROUT ? [ruledOn("house", "TH-67", `${inches(length - ROUT)} more to get clear`)] : []),
    ],
  );
  const enemy = enemiesOf(recorder.state, unit).find((each) => reaches(each, route, 0));
  const left = enemy
    ? loseStand(recorder, fled, `in running through ${enemy.name}`, ruledOn("house", "TH-67", "its path met the enemy"))
    : fled;
  if (left) displaceLeaders(recorder, left);
}

export function routAll(recorder: HollerRecorder): void {
  // Every direction is fixed before anyone runs.
  const { state } = recorder;
  for (const unit of fielded(state).filter(isOverTired)) rout(recorder, unit, flightOf(state, unit));
}
