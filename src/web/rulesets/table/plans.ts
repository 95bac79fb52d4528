/** Each unit's planned move, which is kept until it is made or cancelled, whatever is selected meanwhile. */
import { useState } from "react";
import { useUnsent } from "../../kit/unsent";
import { listed } from "../../kit/words";
import type { Face } from "./board/faces";
import type { Situation } from "./situation";

export const UNTIL_THE_PHASE_ENDS = { allBut: ["endPhase", "callStaff", "reload"] };

interface Held<Plan> {
  readonly plan: Plan;
  /** The phase, and where the unit stood. A plan is for that only. */
  readonly stamp: string;
}

export interface Plans<Plan> {
  /** The selected unit's. */
  readonly plan?: Plan;
  readonly setPlan: (plan?: Plan) => void;
  readonly planned: readonly Face[];
}

export function usePlans<Plan>({ ready, selected }: Situation, phase: string): Plans<Plan> {
  const [held, hold] = useState<ReadonlyMap<string, Held<Plan>>>(new Map());
  const stampOf = ({ position, footprint }: Face): string => JSON.stringify([phase, position, footprint]);
  const planned = ready.filter((face) => held.has(face.id) && held.get(face.id)?.stamp === stampOf(face));
  const names = listed(planned.map(({ name }) => name));
  useUnsent(planned.length > 0 ? `What you have planned for ${names} will not be done.` : null, UNTIL_THE_PHASE_ENDS);
  return {
    planned,
    plan: selected && planned.includes(selected) ? held.get(selected.id)?.plan : undefined,
    setPlan: (plan) =>
      hold((old) => {
        if (!selected) return old;
        const others = [...old].filter(([id]) => id !== selected.id);
        return new Map(plan ? [...others, [selected.id, { plan, stamp: stampOf(selected) }]] : others);
      }),
  };
}
