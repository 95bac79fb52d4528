/** A volley or a strike takes effect (TH-41, TH-45). */
import { distance, inches, snap, snapped } from "../../../geometry/table";
import { net, ruledOn } from "../../../kit";
import { WAVERING, type FieldedRegiment } from "../pieces";
import { laySmoke } from "../smoke";
import type { HollerRecorder } from "../recorder";
import type { Attack } from "./grade";

function effectOf({ target, combatGrade }: Attack): string {
  const total = target.fatigue + combatGrade;
  if (combatGrade === 0) return ", to no effect.";
  const plight = total === WAVERING ? ", and wavering" : total > WAVERING ? ", and in danger" : "";
  return `: ${combatGrade} FP. The target is at ${total}${plight}.`;
}

export function attack(recorder: HollerRecorder, unit: FieldedRegiment, planned: Attack): void {
  const { target, aspect, modifiers, combatGrade, fatigueCost, aim } = planned;
  const data = {
    ...{ side: unit.side, unit: unit.id, fatigueCost, fatigue: unit.fatigue + fatigueCost },
    ...{ target: target.id, aspect, combatGrade, targetFatigue: target.fatigue + combatGrade },
  };
  const whom = aspect === "front" ? target.name : `the ${aspect} of ${target.name}`;
  const grade = `Combat Grade ${combatGrade}`;
  const floor = net(modifiers) < 0 ? [ruledOn("house", aim ? "TH-40" : "TH-47", "never below 0")] : [];
  if (!aim) {
    return recorder.announce(
      "then-holler.struck",
      data,
      `${unit.name} falls on ${whom} hand to hand${effectOf(planned)}`,
      [
        ruledOn("published", "TH-46", grade, { modifiers }),
        ...floor,
        ruledOn("published", "TH-45", `${fatigueCost} FP to the striker`),
      ],
    );
  }
  const range = distance(unit.pose, aim);
  recorder.announce(
    "then-holler.fired",
    { ...data, aimPoint: snapped(aim), inches: snap(range) },
    `${unit.name} fires into ${whom} at ${inches(range)}${effectOf(planned)}`,
    [
      ruledOn("published", "TH-39", grade, { modifiers }),
      ...floor,
      ruledOn("stated", "TH-41", `${combatGrade} FP to the target, and ${fatigueCost} to the firer`),
    ],
  );
  laySmoke(recorder, unit);
}
