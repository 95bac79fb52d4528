/** Rules 24.5 and 24.1b: rally, and the run of those who do not. */
import TinyQueue from "tinyqueue";
import { adjacent, distanceToNearest, type Hex } from "../../../geometry";
import { net, ruled, sum, when, type Side } from "../../../kit";
import { leaderRating } from "../command/chain";
import { wipeOut } from "../fire/losses";
import { idsOf, isLeader, isTroops, isUnit, type Piece } from "../pieces";
import { hexOf, least, stackAt, stacksOf, unitsAt, type Position } from "../position";
import { knownEnemy } from "../sight/enemy";
import type { Task, TaskOf } from "../tasks";
import type { CwbRecorder } from "../recorder";
import { checkBloodLust, stackWith } from "./check";
import { setMorale } from "./states";

const SAFE_DISTANCE = 6;
/** In double-blind play a run can meet enemies that it did not know of, and be planned again; but not for ever. */
const MOST_RUNS = 6;
const RALLIES_ON_AT_MOST = 2;
/** How many hexes a run goes out of its way to avoid each of these. */
const DETOURS = { enemyZoc: 20, friends: 10, noGain: 0.5 };

function rallyRouted(recorder: CwbRecorder, side: Side, hex: string): void {
  const rating = ({ id }: Piece): number => leaderRating(recorder, side, id);
  const leader = least(stackAt(recorder, side, hex).filter(isLeader), (one) => -rating(one));
  const modifiers = leader ? when(true, "24.5", `${leader.id}'s rating`, -rating(leader)) : [];
  const dice = recorder.roll(side, 1);
  const rallied = sum(dice) + net(modifiers) <= RALLIES_ON_AT_MOST;
  const units = unitsAt(recorder, side, hex);
  const why = ruled("24.5", rallied ? "rallies" : "stays routed", { modifiers, dice });
  const summary = `The routed ${units.some(isTroops) ? "troops" : "gunners"} at ${hex} ${rallied ? "rally" : "fail to rally"}.`;
  recorder.confide(side, "cwb.rallyRolled", { hex, rallied }, summary, [why]);
  if (rallied) setMorale(recorder, side, units, "disorganized", ruled("24.5", "rallied"));
}

/** Returns the runs that are left to make. */
export function rally(recorder: CwbRecorder, side: Side): Task[] {
  const stacks = stacksOf(recorder, side)
    .map(({ pieces }) => pieces.filter(isUnit))
    .filter((units) => units.length > 0);
  const inState = (state: Piece["morale"]): Piece[][] => stacks.filter((units) => units[0]?.morale === state);
  for (const units of inState("bloodLust")) {
    const top = units[0] as Piece;
    if (distanceToNearest(hexOf(recorder, top), knownEnemy(recorder, side).units) === 1)
      checkBloodLust(recorder, side, top);
    else setMorale(recorder, side, units, "normal", ruled("24.5", "no enemy is adjacent"));
  }
  for (const units of inState("shaken")) setMorale(recorder, side, units, "normal", ruled("24.5", "rallied"));
  for (const units of inState("disorganized")) setMorale(recorder, side, units, "shaken", ruled("24.5", "rallied"));
  for (const units of inState("routed")) rallyRouted(recorder, side, units[0]?.hex ?? "");
  return inState("routed").map((units) => ({ step: "runToSafety", side, pieces: idsOf(units), tries: 0 }));
}

/** The shortest way to safety, going round enemy ZOCs and friends where it can. */
function wayToSafety(at: Position, side: Side, units: readonly Piece[], start: Hex): string[] | undefined {
  const enemy = knownEnemy(at, side);
  const queue = new TinyQueue([{ hex: start, cost: 0, path: [] as string[] }], (a, b) => a.cost - b.cost);
  const settled = new Set<Hex>();
  for (let step = queue.pop(); step; step = queue.pop()) {
    const { hex, cost, path } = step;
    if (settled.has(hex)) continue;
    settled.add(hex);
    const clearance = distanceToNearest(hex, enemy.units);
    if (clearance >= SAFE_DISTANCE) return path;
    for (const to of adjacent(hex)) {
      if (enemy.holds(to) || !units.every((one) => at.battle.ground.passable(one, hex, to))) continue;
      const toll =
        (enemy.zoc(to) ? DETOURS.enemyZoc : 0) + (unitsAt(at, side, to.name).length > 0 ? DETOURS.friends : 0);
      const backward = distanceToNearest(to, enemy.units) > clearance ? 0 : DETOURS.noGain;
      queue.push({ hex: to, cost: cost + 1 + toll + backward, path: [...path, to.name] });
    }
  }
  return undefined;
}

export function runToSafety(recorder: CwbRecorder, { side, pieces, tries }: TaskOf<"runToSafety">): void {
  const stack = stackWith(recorder, side, pieces);
  const units = stack.filter(isUnit);
  const [top] = units;
  if (top?.morale !== "routed" || tries >= MOST_RUNS) return;
  const path = wayToSafety(recorder, side, units, hexOf(recorder, top));
  if (!path) {
    wipeOut(recorder, side, units, ruled("24.1b", "routed, with nowhere to run"));
  } else if (path.length > 0) {
    recorder.next({
      step: "retreat",
      side,
      pieces: idsOf(stack),
      cause: top.hex,
      hexes: path.length,
      path,
      tries: tries + 1,
    });
  }
}
