/** FF-53, FF-54: all of a side's fire is declared before any is rolled. So each seat declares, and the last one rolls. */
import { allowed, isRefusal, type Refusal, type Side, type SideSeat } from "../../../kit";
import type { InputOf, Shot } from "../actions/declared";
import { firersOf, planShots, volleysOf } from "../fire/declaration";
import { noteHeldFire } from "../fire/holding";
import { rollFire } from "../fire/volleys";
import { idsOf, type Position } from "../position";
import type { FuryRecorder } from "../recorder";
import type { Declaration } from "../state";
import { ordersOver, seatOf } from "./ownership";

/** A correction may have spoilt a shot since it was declared. */
function shotsDeclared(at: Position, side: Side): Shot[] {
  const shots = (at.state.declared ?? []).flatMap((each) => each.shots);
  const fit = (some: Shot[]): boolean => allowed(planShots(at, side, { shots: some, atWill: true }));
  return fit(shots) ? shots : shots.reduce<Shot[]>((kept, shot) => (fit([...kept, shot]) ? [...kept, shot] : kept), []);
}

export function planDeclaration(
  at: Position,
  side: Side,
  input: InputOf<"fire">,
  seat: SideSeat,
): Declaration | Refusal {
  const { shots = [], atWill, only } = input;
  const earlier = shots.length > 0 ? shotsDeclared(at, side) : [];
  const aims = planShots(at, side, { ...input, shots: [...earlier, ...shots] });
  if (isRefusal(aims)) return aims;
  const free = firersOf(at, side).filter((unit) => only?.includes(unit.id) ?? seatOf(at.state, unit) === seat);
  return { seat, shots, atWill: atWill ? idsOf(free) : [] };
}

/** With it goes the fire of every seat whose standing orders are to fire at will. */
export function rollDeclaredFire(recorder: FuryRecorder, side: Side, phase: "defensiveFire" | "offensiveFire"): void {
  const { state } = recorder;
  const aims = planShots(recorder, side, { shots: shotsDeclared(recorder, side), atWill: true });
  const standing = firersOf(recorder, side).filter((unit) => ordersOver(state, unit)[phase] === "atWill");
  const atWill = [...idsOf(standing), ...(state.declared ?? []).flatMap((each) => each.atWill)];
  const volleys = volleysOf(recorder, side, allowed(aims) ? aims : [], atWill);
  noteHeldFire(recorder, side, volleys);
  rollFire(recorder, side, volleys);
}
