/** The Combat Grade of a volley or a strike, or why there can be none (TH-39, TH-40, TH-45 to TH-47, TH-50, TH-51). */
import { distance, within, type Point, type TableMap } from "../../../geometry/table";
import { allowed, isRefusal, net, refuse, type Refusal, when, type Modifier } from "../../../kit";
import { aspectOf, inContact, isNear, ranksOf, type Aspect } from "../formation";
import type { FieldedRegiment } from "../pieces";
import { meetsSmoke } from "../smoke";
import { enemiesOf, type Position } from "../state";
import { groundAt, levelAt } from "../terrain";
import { touching } from "./contact";
import { aimPoint, LONGEST_RANGE } from "./line-of-fire";

export const ATTACKS = ["fire", "strike"] as const;
export type AttackKind = (typeof ATTACKS)[number];

/** What an attack costs the regiment that makes it (TH-41, TH-45). */
export const FATIGUE_OF: Readonly<Record<AttackKind, number>> = { fire: 1, strike: 2 };

export interface Attack {
  readonly kind: AttackKind;
  readonly target: FieldedRegiment;
  readonly aspect: Aspect;
  /** The first is the Frontage that it starts from. */
  readonly modifiers: Modifier[];
  readonly combatGrade: number;
  readonly fatigueCost: number;
  /** For fire. */
  readonly aim?: Point;
}

const RANGE_BANDS = [
  { upTo: 2, name: "short range", value: 1, basis: "published" },
  { upTo: 4, name: "medium range", value: 0, basis: "published" },
] as const;
const LONG_RANGE = { name: "long range", value: -1, basis: "stated" } as const;

export const rangeBand = (range: number): (typeof RANGE_BANDS)[number] | typeof LONG_RANGE =>
  RANGE_BANDS.find(({ upTo }) => within(range, upTo)) ?? LONG_RANGE;

function situation(map: TableMap, unit: FieldedRegiment, target: FieldedRegiment, kind: AttackKind): Modifier[] {
  const aspect = aspectOf(target, unit.pose);
  const rise = levelAt(map, target.pose) - levelAt(map, unit.pose);
  const isFire = kind === "fire";
  const [rule, slopeBasis] = isFire ? (["TH-39", "stated"] as const) : (["TH-46", "published"] as const);
  return [
    ...when(rise < 0, rule, "target is lower", 1, slopeBasis),
    ...when(rise > 0, rule, "target is higher", -1, slopeBasis),
    ...when(aspect === "flank", rule, "into the flank", 1, "published"),
    ...when(aspect === "rear", isFire ? rule : "TH-47", "into the rear", 2, isFire ? "published" : "house"),
    ...groundAt(map, target.pose).flatMap(({ name, cover }) =>
      when(true, "TH-33", `target in ${name}`, cover, "published"),
    ),
    ...groundAt(map, unit.pose).flatMap(({ name, footing }) =>
      when(true, "TH-33", `attacker in ${name}`, footing, "published"),
    ),
    ...when(unit.elite, "TH-19", "Elite", 1, isFire ? "stated" : "house"),
  ];
}

const DISORDERED: Modifier = { rule: "TH-51", reason: "disordered: a Frontage of 1", value: 1, basis: "house" };

const graded = (
  unit: FieldedRegiment,
  target: FieldedRegiment,
  frontage: Modifier,
  others: readonly Modifier[],
): Pick<Attack, "target" | "aspect" | "modifiers" | "combatGrade"> => {
  const modifiers = [unit.disordered ? DISORDERED : frontage, ...others];
  return { target, aspect: aspectOf(target, unit.pose), modifiers, combatGrade: Math.max(0, net(modifiers)) };
};

function planFire(at: Position, unit: FieldedRegiment, target: FieldedRegiment): Attack | Refusal {
  if (touching(at.state, unit).length > 0) {
    return refuse("IN_MELEE", `${unit.name} is in melee, and may strike but not fire.`, "TH-50");
  }
  const aim = aimPoint(at, unit, target);
  if (isRefusal(aim)) return aim;
  // The firer may be trying out another place, and is known to touch no one there.
  if (touching(at.state, target).some(({ id }) => id !== unit.id)) {
    return refuse("TARGET_IN_MELEE", `${target.name} is in melee, and cannot be fired on.`, "TH-50");
  }
  const band = rangeBand(distance(unit.pose, aim));
  const frontage: Modifier = { rule: "TH-39", reason: "Frontage", value: unit.frontage, basis: "published" };
  const others = [
    ...when(true, "TH-39", band.name, band.value, band.basis),
    ...situation(at.battle.map, unit, target, "fire"),
    ...when(meetsSmoke(at.state, [unit.pose, aim]), "TH-70", "through smoke", -1, "stated"),
  ];
  return { kind: "fire", ...graded(unit, target, frontage, others), fatigueCost: FATIGUE_OF.fire, aim };
}

function planStrike(at: Position, unit: FieldedRegiment, target: FieldedRegiment): Attack | Refusal {
  if (!inContact(unit, target)) {
    return refuse("NOT_IN_MELEE", `${unit.name} is not in contact with ${target.name}.`, "TH-45");
  }
  const frontage: Modifier =
    aspectOf(unit, target.pose) === "flank"
      ? { rule: "TH-47", reason: "Melee Frontage of its flank", value: ranksOf(unit), basis: "house" }
      : { rule: "TH-46", reason: "Melee Frontage", value: unit.frontage, basis: "published" };
  const others = situation(at.battle.map, unit, target, "strike");
  return { kind: "strike", ...graded(unit, target, frontage, others), fatigueCost: FATIGUE_OF.strike };
}

export const attackKindOf = ({ state }: Position, unit: FieldedRegiment): AttackKind =>
  touching(state, unit).length > 0 ? "strike" : "fire";

/** `unit` may be as it would stand after a move. */
export const planAttack = (
  at: Position,
  unit: FieldedRegiment,
  target: FieldedRegiment,
  kind = attackKindOf(at, unit),
): Attack | Refusal => (kind === "fire" ? planFire : planStrike)(at, unit, target);

/** Every attack that it could make, the heaviest first. */
export function attacksBy(at: Position, unit: FieldedRegiment): Attack[] {
  const kind = attackKindOf(at, unit);
  return enemiesOf(at.state, unit)
    .filter((enemy) => isNear(enemy, [unit.pose], Math.max(LONGEST_RANGE, unit.stands + 1)))
    .map((enemy) => planAttack(at, unit, enemy, kind))
    .filter(allowed)
    .sort((a, b) => b.combatGrade - a.combatGrade);
}
