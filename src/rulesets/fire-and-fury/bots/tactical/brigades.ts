/** What one brigade does in its Maneuver phase. */
import { bearing, covers, distance, snapped, toward, turnBetween } from "../../../../geometry/table";
import { sum } from "../../../../kit";
import type { FuryAction } from "../../actions/declared";
import type { Formation } from "../../pieces";
import type { Plays } from "../seat";
import { firstLegal, moveToward } from "./marching";
import { isCovered, objectiveUnder, type Errand } from "./plan";
import { around, isBrigade, nearestTo, reachTo, type Placed, type Situation } from "./situation";

const MUSKETRY = 8;
/** Within musket range, and beyond canister. */
const FIRING_LINE = 6;
/** A column deploys this far from the enemy, who could otherwise catch it on the march. */
const DEPLOYING = 22;
const CHARGING = 13;

/** What each result of a charge is worth to the attacker, in stands and ground. */
const WORTH: Readonly<Record<string, number>> = {
  sweptFromTheField: 3,
  drivenBack: 2,
  hardPressed: 1,
  desperateStruggle: 0,
  assaultChecked: -0.7,
  attackFalters: -1.7,
  chargeRepulsed: -3,
};

const hasTargets = (situation: Situation, { id }: Placed): boolean =>
  Boolean(situation.seat.tryAsk("targets", { unit: id })?.length);

/** A preview leaves out the defender's fire, so even an attacker wants the odds on his side. */
function bestCharge(situation: Situation, unit: Placed, errand: Errand | undefined): FuryAction | undefined {
  if (unit.condition === "spent" || unit.formation === "marchColumn") return undefined;
  const isPosted = isCovered(situation, unit) || objectiveUnder(situation, unit.pose) !== undefined;
  let [best, most]: [string | undefined, number] = [undefined, errand?.attacks ? 0.1 : isPosted ? 2.2 : 1];
  const near = around(unit.pose, CHARGING + 6, situation.enemies).filter(
    (enemy) => reachTo(unit.pose, enemy) <= CHARGING,
  );
  for (const target of near.sort((a, b) => reachTo(unit.pose, a) - reachTo(unit.pose, b)).slice(0, 3)) {
    const odds = situation.seat.tryAsk("previewCharge", { unit: unit.id, target: target.id })?.odds;
    if (!odds) continue;
    const prize = errand?.attacks && covers(errand.objective, target.pose) ? 0.4 : 0;
    const worth = prize + sum(odds.map(({ result, chance }) => chance * (WORTH[result] ?? 0)));
    if (worth > most) [best, most] = [target.id, worth];
  }
  return best === undefined ? undefined : { kind: "charge", input: { unit: unit.id, target: best } };
}

function formUp(situation: Situation, unit: Placed, formations: readonly Formation[]): FuryAction | undefined {
  const moves = formations.map((formation) => ({ unit: unit.id, steps: [{ kind: "form" as const, formation }] }));
  const move = firstLegal(situation, moves);
  return move && { kind: "move", input: move };
}

function face(situation: Situation, unit: Placed, enemy: Placed): FuryAction | undefined {
  const turn = Math.round(turnBetween(unit.pose.facing, bearing(unit.pose, enemy.pose)));
  if (Math.abs(turn) < 40 || hasTargets(situation, unit)) return undefined;
  const steps = [
    ...(Math.abs(turn) > 120 ? [{ kind: "faceAbout" as const }] : []),
    ...[turn, turn / 2].map((degrees) => ({ kind: "wheel" as const, degrees })),
  ];
  const move = firstLegal(
    situation,
    steps.map((step) => ({ unit: unit.id, steps: [step] })),
  );
  return move && { kind: "move", input: move };
}

function fallBack(situation: Situation, unit: Placed, enemy: Placed): FuryAction | undefined {
  const to = snapped(situation.clamp(toward(unit.pose, bearing(enemy.pose, unit.pose), 6)));
  const move = firstLegal(situation, [{ unit: unit.id, to, wheel: false }]);
  return move && { kind: "move", input: move };
}

function advance(
  situation: Situation,
  unit: Placed,
  errand: Errand | undefined,
  range: number,
): FuryAction | undefined {
  if (!errand) return undefined;
  const isThere = covers(errand.objective, unit.pose);
  const isContested = situation.enemies.some((enemy) => isBrigade(enemy) && covers(errand.objective, enemy.pose));
  if (isThere && !isContested) return undefined;
  // A reserve stays behind good cover, or where it can already fire.
  if (!errand.attacks && (isCovered(situation, unit) || range <= MUSKETRY)) return undefined;
  const isFiring = range <= MUSKETRY && hasTargets(situation, unit);
  if (isFiring && range <= FIRING_LINE + 1) return undefined;
  const isColumn = unit.formation === "marchColumn";
  const most = isColumn ? range - DEPLOYING / 2 : range > MUSKETRY ? range - FIRING_LINE + 1 : 4;
  const move = moveToward(situation, unit, errand.goal, Math.max(most, 2));
  return move && { kind: "move", input: move };
}

function choose(situation: Situation, unit: Placed, errand: Errand | undefined): FuryAction | undefined {
  const foes = situation.enemies.filter(isBrigade);
  const enemy = nearestTo(unit.pose, foes);
  const range = enemy ? reachTo(unit.pose, enemy) : Infinity;
  if (unit.formation === "marchColumn") {
    const hasFarToGo = errand !== undefined && distance(unit.pose, errand.goal) > DEPLOYING / 2;
    const deployed = range > DEPLOYING && hasFarToGo ? undefined : formUp(situation, unit, ["supportedLine", "line"]);
    const onward = deployed
      ? undefined
      : moveToward(situation, unit, errand?.goal ?? enemy?.pose ?? unit.pose, errand ? range - 4 : 5);
    return deployed ?? (onward && { kind: "move", input: onward });
  }
  if (!enemy) return advance(situation, unit, errand, range);
  if (unit.condition === "spent") return range < CHARGING ? fallBack(situation, unit, enemy) : undefined;
  const isHolding = isCovered(situation, unit) || objectiveUnder(situation, unit.pose) !== undefined;
  const charge = range <= CHARGING + 4 ? bestCharge(situation, unit, errand) : undefined;
  if (charge) return charge;
  if (unit.lowOnAmmunition && !isHolding && range <= MUSKETRY + 1) return fallBack(situation, unit, enemy);
  const move = advance(situation, unit, errand, range);
  if (move || range > CHARGING + 4) return move;
  if (unit.mounted) {
    const dismount = firstLegal(situation, [{ unit: unit.id, steps: [{ kind: "dismount" }] }]);
    if (dismount) return { kind: "move", input: dismount };
  }
  // Only the front rank fires, so a brigade in a firefight spreads out. One in cover keeps its support for the charge.
  const spreads = unit.formation !== "line" && range <= MUSKETRY && !isHolding && hasTargets(situation, unit);
  return spreads ? formUp(situation, unit, ["line"]) : face(situation, unit, enemy);
}

/** It rolls only if it has a use for a move, or must; and then chooses again, knowing the result. */
export function* handleBrigade(situation: Situation, id: string, errand: Errand | undefined): Plays {
  const before = situation.placed(id);
  if (!before || (before.activity && situation.view.active !== id)) return;
  if (!before.activity) {
    const wish = before.disordered ? undefined : choose(situation, before, errand);
    if (wish?.kind === "move") return yield wish;
    if (!wish && !before.disordered) return;
    yield { kind: "maneuver", input: { unit: id } };
  }
  const unit = situation.placed(id);
  if (!unit?.activity || unit.activity.inchesLeft <= 0 || unit.activity.steps.length > 0) return;
  const action = choose(situation, unit, errand);
  if (action) yield action;
}
