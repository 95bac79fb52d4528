import { isRefusal, Refusal } from "../../../kernel";
import { inContact } from "../formation";
import { isFielded, type FieldedRegiment, type Regiment } from "../pieces";
import { enemiesOf, offTable, pieceNamed, regimentOnly, type State } from "../state";

/** The enemies that it is in melee with (TH-44). */
export const touching = (state: State, unit: FieldedRegiment): FieldedRegiment[] =>
  enemiesOf(state, unit).filter((enemy) => inContact(unit, enemy));

export function enemyNamed(state: State, { side }: Regiment, id: string): FieldedRegiment | Refusal {
  const enemy = regimentOnly(pieceNamed(state, id), "cannot be attacked", "TH-42");
  if (isRefusal(enemy)) return enemy;
  if (enemy.side === side) return new Refusal("NOT_AN_ENEMY", `${enemy.name} is on the same side.`, "TH-36");
  return isFielded(enemy) ? enemy : offTable(enemy);
}
