/** What each correction could be about. */
import type { Correctable } from "../../../kit";
import { isInPlay } from "../fire/aim";
import type { Leader, Unit } from "../pieces";
import { isBattery, isPlaced, type Position } from "../position";
import type { corrections } from "./declared";

type Choice = Correctable & { readonly kind: keyof typeof corrections };

const choice = (kind: Choice["kind"], { id, side, name }: Unit | Leader, current: object): Choice => ({
  ...{ kind, side, name, current },
  input: { unit: id },
});

function markersOf(unit: Unit): object {
  const { disordered, lowOnAmmunition, damaged, silencedFor } = unit;
  return isBattery(unit) ? { damaged, silencedFor } : { disordered, lowOnAmmunition };
}

export const correctable = ({ state: { units, leaders } }: Position): Choice[] => [
  ...units.filter(isInPlay).map((unit) => choice("strength", unit, { stands: unit.stands })),
  ...units.filter(isPlaced).map((unit) => {
    const { pose, formation, arm, mounted } = unit;
    const place = { to: { x: pose.x, y: pose.y }, facing: pose.facing, formation };
    return choice("place", unit, arm === "cavalry" ? { ...place, mounted } : place);
  }),
  ...leaders.filter(({ position }) => position).map((leader) => choice("place", leader, { to: leader.position })),
  ...units.filter(isInPlay).map((unit) => choice("condition", unit, markersOf(unit))),
];
