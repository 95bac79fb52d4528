/** Rule 9: keeps what each side can see of the other in step with what is there. */
import { distance, distanceToNearest, type Hex } from "../../../geometry";
import { enemyOf, sideName, SIDES, type Audience, type Side } from "../../../kernel";
import { counted, listed, nameById } from "../names";
import { DOUBLE_BLIND } from "../options";
import { MORALE_WORDS, type Face } from "../pieces";
import { armyOf, hexOf, memo, playing, turnOf, type Position } from "../position";
import type { BattleMap } from "../scenario/battle-map";
import type { Umpire } from "../umpire";
import { facesOf } from "./enemy";
import { NO_TROOPS, obstacleBetween } from "./line-of-sight";

const ALWAYS_SEEN_WITHIN = 2;
const FARTHEST_SIGHT = 20;

const sightLines = memo((map: BattleMap) => map.grid.hexes.map(() => new Map<Hex, boolean>()));

/** House ruling: only the ground hides a stack. If troops did, losing sight of one would betray another. */
export function inSight(at: Position, a: Hex, b: Hex): boolean {
  if (distance(a, b) > Math.min(FARTHEST_SIGHT, turnOf(at).visibility ?? Infinity)) return false;
  const [first, second] = a.index < b.index ? [a, b] : [b, a];
  const known = sightLines(at.battle.map)[first.index] as Map<Hex, boolean>;
  if (!known.has(second)) known.set(second, !obstacleBetween(at.battle.map, NO_TROOPS, first, second));
  return known.get(second) === true;
}

/** Whether any of these stacks can see a hex. */
function watch(at: Position, watchers: readonly Face[]): (hex: Hex) => boolean {
  const posts = watchers
    .filter(({ top, leaders }) => top !== undefined || leaders.length > 0)
    .map((face) => ({ post: hexOf(at, face), near: face.top === undefined ? 0 : ALWAYS_SEEN_WITHIN }));
  return (hex) => posts.some(({ post, near }) => distance(post, hex) <= near || inSight(at, post, hex));
}

const sameFace = (a: Face | undefined, b: Face): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

function changes(before: readonly Face[], after: readonly Face[]): { stacks: Face[]; vacated: string[] } | undefined {
  const old = new Map(before.map((face) => [face.hex, face]));
  // In the order of the map, for the order of a side's own list would betray what lies beneath the top counters.
  const stacks = after.filter((face) => !sameFace(old.get(face.hex), face)).sort((a, b) => (a.hex < b.hex ? -1 : 1));
  for (const { hex } of after) old.delete(hex);
  return stacks.length + old.size > 0 ? { stacks, vacated: [...old.keys()].sort() } : undefined;
}

function describe(at: Position, face: Face): string {
  const { side, top, formation, morale, hex } = face;
  if (top === undefined) return `${listed([...face.leaders, ...face.headquarters, ...face.wagons])} at ${hex}`;
  const drawnUp = formation === "line" || formation === "column" ? `in ${formation}` : formation;
  const state = morale && morale !== "normal" ? `, ${MORALE_WORDS[morale]}` : "";
  return `${nameById(at, side, top)} ${drawnUp} at ${hex}${state}`;
}

function summarise(at: Position, side: Side, stacks: readonly Face[], vacated: readonly string[]): string {
  if (stacks.length === 0) return `Nothing of the ${sideName(side)} army is now seen at ${listed(vacated)}.`;
  if (stacks.length > 3) return `${counted(stacks.length, `${sideName(side)} stack`)} can be seen.`;
  return `Seen: ${stacks.map((face) => describe(at, face)).join("; ")}.`;
}

function show(umpire: Umpire, side: Side, faces: readonly Face[], path: readonly string[]): void {
  const seen = changes(umpire.state.shown[side], faces);
  if (!seen && path.length === 0) return;
  const { stacks, vacated } = seen ?? { stacks: [], vacated: [] };
  const summary = seen ? summarise(umpire, side, stacks, vacated) : `${sideName(side)} troops move to ${path.at(-1)}.`;
  umpire.report("public", side, "cwb.stacksSeen", { stacks, vacated, path: [...path] }, summary);
}

const countersIn = ({ top, leaders, headquarters, wagons }: Face): string[] =>
  top === undefined ? [...leaders, ...headquarters, ...wagons] : [top];

function lookOut(umpire: Umpire, side: Side): void {
  const { sighted, lastSeen, reinforcements } = armyOf(umpire, side);
  const watched = watch(umpire, facesOf(umpire, side));
  // Troops who are waiting to enter can see who is in their way.
  const gates = reinforcements.flatMap(({ entry }) => umpire.battle.map.place(entry)?.hexes ?? []);
  const sees = (hex: Hex): boolean => watched(hex) || distanceToNearest(hex, gates) <= ALWAYS_SEEN_WITHIN;
  const visible = facesOf(umpire, enemyOf(side)).filter((face) => sees(hexOf(umpire, face)));
  const { stacks, vacated } = changes(sighted, visible) ?? { stacks: [], vacated: [] };

  const found = new Set(visible.flatMap((face) => [face.hex, ...countersIn(face)]));
  const isFound = (face: Face): boolean => found.has(face.hex) || countersIn(face).every((id) => found.has(id));
  const lostSight = sighted.filter((face) => vacated.includes(face.hex) && !isFound(face)).map(({ hex }) => hex);
  const cleared = lastSeen.filter(({ stack }) => isFound(stack)).map(({ stack }) => stack.hex);
  if (stacks.length + vacated.length + cleared.length === 0) return;
  const summary = summarise(umpire, enemyOf(side), stacks, [...vacated, ...cleared]);
  umpire.confide(side, "cwb.stacksSighted", { stacks, vacated, lostSight, cleared }, summary);
}

export function updateSightings(umpire: Umpire, evenInSetUp = false): void {
  const { marched } = umpire;
  umpire.marched = undefined;
  // Changes to a deployment come to light together, so that neither side gains by setting up last.
  if (umpire.state.settingUp.length > 0 && !evenInSetUp) return;
  const blind = playing(umpire, DOUBLE_BLIND);
  for (const side of SIDES) {
    if (!blind) {
      show(umpire, side, facesOf(umpire, side), marched?.side === side ? marched.path : []);
      continue;
    }
    lookOut(umpire, side);
    // Sight between units is mutual, so each side knows that these are known to both.
    const units = (whose: Side): Face[] => facesOf(umpire, whose).filter(({ top }) => top !== undefined);
    const seen = watch(umpire, units(enemyOf(side)));
    const mutual = units(side).filter((face) => seen(hexOf(umpire, face)));
    show(umpire, side, mutual, []);
  }
}

/** For a fact that would be public at a table: in double-blind play it is so only where both sides can see it. */
export const onlookers = (at: Position, side: Side, hex: string): Audience =>
  !playing(at, DOUBLE_BLIND) || at.state.shown[side].some((face) => face.hex === hex) ? "public" : side;
