import { isRefusal, refuse, type Refusal } from "../../../kit";
import { inContact } from "../formation";
import { isFielded, type FieldedRegiment, type Regiment } from "../pieces";
import { enemiesOf, offTable, pieceNamed, regimentOnly, type State } from "../state";

/** The enemies that it is in melee with (TH-44). */
export const touching = (state: State, unit: FieldedRegiment): FieldedRegiment[] =>
  enemiesOf(state, unit).filter((enemy) => inContact(unit, enemy));

/** The rule by which each is aimed at an enemy regiment. */
const AIMED = { fire: "TH-36", charge: "TH-43", strike: "TH-45" } as const;

export function enemyNamed(
  state: State,
  { side }: Regiment,
  id: string,
  how: keyof typeof AIMED,
): FieldedRegiment | Refusal {
  const enemy = regimentOnly(pieceNamed(state, id), "cannot be attacked", how === "fire" ? "TH-42" : AIMED[how]);
  if (isRefusal(enemy)) return enemy;
  if (enemy.side === side) return refuse("NOT_AN_ENEMY", `${enemy.name} is on the same side.`, AIMED[how]);
  return isFielded(enemy) ? enemy : offTable(enemy);
}
