/** What can be planned for a unit or a leader: from a click, to its preview, to its action. */
import {
  FuryAttachDocument,
  FuryChargeDocument,
  FuryFieldDocument,
  FuryMoveDocument,
  type ActionInput,
  type FireAndFuryStepInput,
  type FireAndFuryUnit,
  type FuryAttachQuery,
  type FuryFieldQuery,
  type FuryMoveFragment,
  type TablePoint,
} from "../../../generated/graphql";
import { useAsk } from "../../../kit/use-ask";
import type { Face } from "../board/faces";
import { bearing } from "../board/geometry";
import { isDestination } from "../pointing";
import type { Situation } from "../situation";

export type Plan = (
  | { readonly kind: "move"; readonly to: TablePoint; readonly wheel?: boolean }
  | { readonly kind: "place"; readonly to: TablePoint }
  | { readonly kind: "charge" | "attach"; readonly target: string }
  | { readonly kind: "drill"; readonly step: FireAndFuryStepInput }
) & {
  /** The friend who stands where it was pointed. */
  readonly under?: string;
};

export function actionOf(unit: string, plan: Plan): ActionInput {
  switch (plan.kind) {
    case "move":
      return { fireAndFury: { move: { unit, to: plan.to, wheel: plan.wheel } } };
    case "place":
      return { fireAndFury: { place: { unit, to: plan.to } } };
    case "charge":
      return { fireAndFury: { charge: { unit, target: plan.target } } };
    case "attach":
      return { fireAndFury: { attach: { leader: unit, unit: plan.target } } };
    case "drill": {
      const { formation, facing } = plan.step;
      return {
        fireAndFury: formation
          ? { changeFormation: { unit, formation, facing } }
          : { move: { unit, steps: [plan.step] } },
      };
    }
  }
}

/** Guns that are being unlimbered or turned. */
export const isLaying = (plan?: Plan): plan is Plan & { kind: "drill"; step: { facing: number } } =>
  plan?.kind === "drill" && typeof plan.step.facing === "number";

interface Click {
  readonly unit?: FireAndFuryUnit;
  readonly plan?: Plan;
  readonly point: TablePoint;
  readonly here: readonly Face[];
  readonly isPlacing: boolean;
}

/** What a click plans for the selected piece, if anything. */
export function planAt(situation: Situation, { unit, plan, point, here, isPlacing }: Click): Plan | undefined {
  const { selected, offersFor } = situation;
  const under = here.at(-1)?.id;
  if (isLaying(plan) && unit?.pose)
    return { ...plan, step: { ...plan.step, facing: Math.round(bearing(unit.pose, point)) % 360 } };
  for (const kind of ["charge", "attach"] as const) {
    const target = here.find(({ id }) => offersFor(selected?.id, kind)[0]?.targets.includes(id))?.id;
    if (target) return { kind, target, under: target };
  }
  if (isPlacing) {
    const mayStand = !unit || here.every(({ look }) => look === "leader");
    return mayStand && isDestination(situation, point, here, Infinity)
      ? { kind: "place", to: point, under }
      : undefined;
  }
  const reach = offersFor(selected?.id, "move").find(({ distance }) => distance)?.distance;
  // Once it has moved, a click on a friend who can act is most likely the choice of the next to move.
  const hasMoved = !!unit?.activity?.steps.length;
  return reach && isDestination(situation, point, here, hasMoved && !plan ? 0 : reach)
    ? { kind: "move", to: point, wheel: plan?.kind === "move" ? plan.wheel : undefined, under }
    : undefined;
}

type Answers<Query extends { game?: { at: { fireAndFury?: unknown } } | null }> = NonNullable<
  NonNullable<Query["game"]>["at"]["fireAndFury"]
>;

export interface Preview {
  readonly move?: FuryMoveFragment | null;
  readonly attachment?: Answers<FuryAttachQuery>["previewAttach"];
  /** After the plan; or with none, a battery's as it stands. */
  readonly field?: Answers<FuryFieldQuery>["fieldOfFire"];
  readonly refusal?: { readonly message: string; readonly rule?: string };
  readonly loading: boolean;
}

export function usePreview(id: string | undefined, unit: FireAndFuryUnit | undefined, plan?: Plan): Preview {
  const way =
    plan?.kind === "move" ? { to: plan.to, wheel: plan.wheel } : plan?.kind === "drill" && { steps: [plan.step] };
  const moving = useAsk(FuryMoveDocument, id && way ? { unit: id, ...way } : null);
  const charging = useAsk(FuryChargeDocument, id && plan?.kind === "charge" ? { unit: id, target: plan.target } : null);
  const joining = useAsk(FuryAttachDocument, id && plan?.kind === "attach" ? { leader: id, unit: plan.target } : null);
  const hasField = unit?.rating ? way : plan ? isLaying(plan) : unit?.pose && unit.formation === "unlimbered";
  const firing = useAsk(FuryFieldDocument, unit && hasField ? { unit: unit.id, ...way } : null);
  return {
    move: moving.data?.game?.at.fireAndFury?.previewMove ?? charging.data?.game?.at.fireAndFury?.previewCharge?.move,
    attachment: joining.data?.game?.at.fireAndFury?.previewAttach,
    field: firing.data?.game?.at.fireAndFury?.fieldOfFire,
    refusal: moving.error ?? charging.error ?? joining.error,
    loading: moving.loading || charging.loading || joining.loading,
  };
}
