/** What ending a phase would do for a player, or leave undone. */
import { isRefusal, warn, type Side, type SideSeat, type Warning, type Warnings } from "../../../kit";
import { fewNames } from "../../../kit/few-names";
import { firersOf, hasTarget } from "../fire/declaration";
import { entering } from "../movement/entry";
import { hasYetToRoll } from "../movement/orders";
import type { Unit } from "../pieces";
import type { Position } from "../position";
import { ordersOver, seatOf } from "../teams/ownership";
import type { actions } from "./declared";

const MOST_NAMED = 5;

const named = (units: readonly Unit[]): string =>
  fewNames(
    units.map(({ name }) => name),
    MOST_NAMED,
  );

const about = (units: readonly Unit[], code: string, fate: string, rule: string): Warning[] =>
  units.length > 0 ? [warn(code, `${named(units)} ${fate}.`, rule)] : [];

function endingManeuver(at: Position, own: readonly Unit[]): Warning[] {
  const rolling = own.filter((unit) => unit.disordered && hasYetToRoll(unit));
  const waiting = own.filter((unit) => unit.whereabouts === "expected" && !isRefusal(entering(at, unit)));
  const fate = "will roll now for disorder, and may break or quit the field. One that rallies will get no move";
  return [
    ...about(rolling, "ROLLS_OWED", fate, "FF-27"),
    ...about(waiting, "REINFORCEMENTS_WAITING", "could come on now, and will wait for another turn", "FF-116"),
  ];
}

function holdingFire(
  at: Position,
  side: Side,
  own: readonly Unit[],
  step: "defensiveFire" | "offensiveFire",
): Warning[] {
  const { state } = at;
  // A team's fire is rolled as the step ends, with that of standing orders and what teammates have aimed.
  const firesAnyway = (unit: Unit): boolean =>
    state.teams?.[side] !== undefined &&
    (ordersOver(state, unit)[step] === "atWill" ||
      (state.declared ?? []).some(
        ({ shots, atWill }) => atWill.includes(unit.id) || shots.some((shot) => shot.unit === unit.id),
      ));
  const silent = firersOf(at, side).filter((unit) => own.includes(unit) && !firesAnyway(unit) && hasTarget(at, unit));
  return about(silent, "FIRE_HELD", "could fire, and will not", "FF-17");
}

function endPhase(at: Position, side: Side, _input: unknown, seat: SideSeat): Warning[] {
  const { phase, units } = at.state;
  const own = units.filter((unit) => seatOf(at.state, unit) === seat);
  if (phase === "maneuver") return endingManeuver(at, own);
  return phase === "defensiveFire" || phase === "offensiveFire" ? holdingFire(at, side, own, phase) : [];
}

export const warnings: Warnings<Position, typeof actions> = { endPhase };
