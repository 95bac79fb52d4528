/** What each unit and leader can do in the Maneuver phase. */
import { bearing, distance, snapped, toward, type Point } from "../../../geometry/table";
import { allowed, isRefusal, type Side } from "../../../kit";
import { mightReach, planCharge } from "../charge/approach";
import { brigadesUnder } from "../command/fallen";
import { canJoin, inchesLeftTo, planLeaderMove, refuseLateness, startingPointOf } from "../command/leaders";
import type { Draft } from "../movement/draft";
import { hasYetToRoll, readyToMove } from "../movement/orders";
import { planSteps } from "../movement/plan";
import { steer } from "../movement/steering";
import { formation as formations, type Leader, type Step, type Unit } from "../pieces";
import { enemiesOf, idsOf, inWords, isBattery, spotOf, type Position } from "../position";
import { planPlacing } from "../set-up";
import { offer, type FuryOffer } from "./offer";

/** The ways tried for an example, in degrees off straight ahead. */
const WAYS = [0, 45, -45, 180, 90, -90];

function moveOffers(at: Position, start: Draft): FuryOffer[] {
  const { unit, activity } = start;
  const { inchesLeft } = activity;
  for (const way of inchesLeft > 0 ? WAYS : []) {
    const to = snapped(toward(unit.pose, unit.pose.facing + way, inchesLeft));
    const wheel = false;
    if (!allowed(steer(at, start, to, wheel))) continue;
    const label = `${activity.entered && activity.steps.length === 0 ? "Bring on" : "Move"} ${unit.name}`;
    return [offer("move", label, { unit: unit.id, to, wheel }, { units: [unit.id], distance: inchesLeft })];
  }
  return [];
}

function drillOffers(at: Position, start: Draft): FuryOffer[] {
  const { id, name, arm, mounted, pose } = start.unit;
  const can = (step: Step): boolean => allowed(planSteps(at, start, [step]));
  const options = formations.options.filter((formation) => can({ kind: "form", formation }));
  const [formation] = options;
  const change = isBattery(start.unit)
    ? formation === "limbered"
      ? "Limber"
      : "Unlimber"
    : `Form ${inWords(formation ?? "")}:`;
  const drills: [string, Step][] = isBattery(start.unit)
    ? [["Turn", { kind: "turn", facing: (pose.facing + 15) % 360 }]]
    : [["Face about:", { kind: "faceAbout" }]];
  if (arm === "cavalry") drills.push(mounted ? ["Dismount", { kind: "dismount" }] : ["Mount", { kind: "mount" }]);
  return [
    ...(formation
      ? [offer("changeFormation", `${change} ${name}`, { unit: id, formation }, { units: [id], options })]
      : []),
    ...drills
      .filter(([, step]) => can(step))
      .map(([verb, step]) =>
        offer("move", `${verb} ${name}`, { unit: id, steps: [step] }, { units: [id], options: [step.kind] }),
      ),
  ];
}

function chargeOffers(at: Position, start: Draft): FuryOffer[] {
  const { unit, activity } = start;
  if (isBattery(unit)) return [];
  const targets = enemiesOf(at, unit).filter(
    (enemy) => mightReach(at, start, enemy) && allowed(planCharge(at, start, enemy)),
  );
  const about = { units: [unit.id], targets: idsOf(targets), distance: activity.inchesLeft };
  return targets
    .slice(0, 1)
    .map(({ id }) => offer("charge", `Charge with ${unit.name}`, { unit: unit.id, target: id }, about));
}

export function unitOffers(at: Position, unit: Unit): FuryOffer[] {
  const start = unit.whereabouts === "lost" ? undefined : readyToMove(at, unit);
  if (!start || isRefusal(start)) return [];
  const { id, name } = unit;
  return [
    ...(hasYetToRoll(unit) ? [offer("maneuver", `Roll for ${name}`, { unit: id }, { units: [id] })] : []),
    ...moveOffers(at, start),
    ...chargeOffers(at, start),
    ...drillOffers(at, start),
  ];
}

export function attachmentOffers(at: Position, side: Side, leader: Leader): FuryOffer[] {
  if (!leader.position || refuseLateness(at)) return [];
  const { id, name } = leader;
  const brigades = brigadesUnder(at, leader);
  const joinable = brigades.filter((brigade) => canJoin(at, leader, brigade));
  const posts = brigades
    .map(({ pose }) => ({ unit: id, to: spotOf(pose) }))
    .slice(0, 1)
    .filter((input) => allowed(planPlacing(at, side, input)));
  const about = { units: [id], targets: idsOf(joinable), distance: inchesLeftTo(at, leader) };
  return [
    ...posts.map((input) => offer("place", `Place ${name}`, input, { units: [id], targets: idsOf(brigades) })),
    ...joinable
      .slice(0, 1)
      .map((brigade) => offer("attach", `Attach ${name}`, { leader: id, unit: brigade.id }, about)),
    ...(leader.status === "attached" ? [offer("detach", `Detach ${name}`, { leader: id }, { units: [id] })] : []),
  ];
}

export function rideOffers(at: Position, leader: Leader): FuryOffer[] {
  const start = startingPointOf(at, leader);
  if (isRefusal(start)) return [];
  const { width, depth } = at.battle.map;
  const middle = { x: width / 2, y: depth / 2 };
  const goals: Point[] = [
    ...brigadesUnder(at, leader)
      .slice(0, 1)
      .map(({ pose }) => spotOf(pose)),
    ...WAYS.map((way) => snapped(toward(start, bearing(start, middle) + way, Math.max(1, distance(start, middle))))),
  ];
  const to = goals.find((goal) => allowed(planLeaderMove(at, leader, { unit: leader.id, to: goal })));
  const about = { units: [leader.id], distance: inchesLeftTo(at, leader) };
  return to
    ? [offer("move", `${leader.position ? "Move" : "Bring on"} ${leader.name}`, { unit: leader.id, to }, about)]
    : [];
}
