/** Rules 24.5 and 24.1b: rally, and the run of those who do not. */
import { adjacent, distanceToNearest, type Hex } from "../../../geometry";
import { net, ruled, sum, when, type Side } from "../../../kernel";
import TinyQueue from "tinyqueue";
import { rescueLeaders } from "../command/leaders";
import { wipeOut } from "../fire/losses";
import { nameOf } from "../names";
import { idsOf, isLeader, isUnit, type Piece } from "../pieces";
import { hexOf, least, stackAt, stacksOf, unitsAt, type Position } from "../position";
import { knownEnemy } from "../sight/enemy";
import type { Task, TaskOf } from "../tasks";
import type { Umpire } from "../umpire";
import { checkBloodLust, stackWith } from "./check";
import { setMorale } from "./states";

const SAFE_DISTANCE = 6;
/** In double-blind play a run can meet enemies that it did not know of, and be planned again; but not for ever. */
const MOST_RUNS = 6;

function rallyRouted(umpire: Umpire, side: Side, hex: string): void {
  const rating = ({ id }: Piece): number => umpire.battle.rosters[side].leader(id).rating;
  const leader = least(stackAt(umpire, side, hex).filter(isLeader), (one) => -rating(one));
  const modifiers = leader ? when(true, "24.5", `${leader.id}'s rating`, -rating(leader)) : [];
  const dice = umpire.roll(side, 1);
  const rallied = sum(dice) + net(modifiers) <= 2;
  const units = unitsAt(umpire, side, hex);
  const why = ruled("24.5", rallied ? "rallies" : "stays routed", { modifiers, dice });
  umpire.confide(
    side,
    "cwb.rallyRolled",
    { hex, rallied },
    `${nameOf(umpire, side, ...units)} ${rallied ? "rallies" : "fails to rally"}.`,
    [why],
  );
  if (rallied) setMorale(umpire, side, units, "disorganized", ruled("24.5", "rallied"));
}

/** Returns the runs that are left to make. */
export function rally(umpire: Umpire, side: Side): Task[] {
  const stacks = [...stacksOf(umpire, side).values()]
    .map((stack) => stack.filter(isUnit))
    .filter((units) => units.length > 0);
  const inState = (state: Piece["morale"]): Piece[][] => stacks.filter((units) => units[0]?.morale === state);
  for (const units of inState("bloodLust")) {
    const engaged = distanceToNearest(hexOf(umpire, units[0] as Piece), knownEnemy(umpire, side).units) === 1;
    if (engaged) checkBloodLust(umpire, side, units);
    else setMorale(umpire, side, units, "normal", ruled("24.5", "no enemy is adjacent"));
  }
  for (const units of inState("shaken")) setMorale(umpire, side, units, "normal", ruled("24.5", "rallied"));
  for (const units of inState("disorganized")) setMorale(umpire, side, units, "shaken", ruled("24.5", "rallied"));
  for (const units of inState("routed")) rallyRouted(umpire, side, units[0]?.hex ?? "");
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
      const toll = (enemy.zoc(to) ? 20 : 0) + (unitsAt(at, side, to.name).length > 0 ? 10 : 0);
      const backward = distanceToNearest(to, enemy.units) > clearance ? 0 : 0.5;
      queue.push({ hex: to, cost: cost + 1 + toll + backward, path: [...path, to.name] });
    }
  }
  return undefined;
}

export function runToSafety(umpire: Umpire, { side, pieces, tries }: TaskOf<"runToSafety">): void {
  const stack = stackWith(umpire, side, pieces);
  const units = stack.filter(isUnit);
  const [top] = units;
  if (top?.morale !== "routed" || tries >= MOST_RUNS) return;
  const path = wayToSafety(umpire, side, units, hexOf(umpire, top));
  if (!path) {
    wipeOut(umpire, side, units, ruled("24.1b", "routed, with nowhere to run"));
    rescueLeaders(umpire, side, top.hex);
  } else if (path.length > 0) {
    umpire.next({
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
