/** A plan that is not yet carried out: what it costs, what it risks, and the button that does it. */
import type { ReactElement } from "react";
import type { FireAndFuryStepInput, FireAndFuryUnit } from "../../../generated/graphql";
import { Barred } from "../../../kit/Barred";
import { Pick } from "../../../kit/controls";
import { POINTER } from "../../../kit/pointer";
import { listed, signed, spelledOut } from "../../../kit/words";
import { useInSight } from "../../../kit/use-in-sight";
import { inches } from "../board/geometry";
import { EndsFacing, Facing } from "../Facing";
import { Do } from "../parts";
import { SelectInstead } from "../pointing";
import { useSituation } from "../situation";
import { ChargeOdds } from "./ChargeOdds";
import { inWords, type View } from "./faces";
import { actionOf, isLaying, type Plan, type Preview } from "./plan";

const STEERING = [
  ["wheel", "Wheel toward it"],
  ["oblique", "Keep this facing"],
] as const;

const VERBS = { move: "Make the move", place: "Set up there", charge: "Charge", attach: "Attach him" } as const;

export function drillName({ kind, formation }: FireAndFuryStepInput): string {
  if (!formation) return kind === "turn" ? "Turn the guns" : spelledOut(kind);
  return formation === "limbered" ? "Limber" : formation === "unlimbered" ? "Unlimber" : `Form ${inWords(formation)}`;
}

/** What a unit's roll or move puts an end to. With no `id`, it is a whole command's. */
export function Forecloses({ id, view }: { id?: string; view: View }): ReactElement | null {
  const { legalActions, offersFor, nameOf, seat } = useSituation();
  const { active } = view.seats?.find((each) => each.seat === seat) ?? view;
  const left = offersFor(active ?? undefined, "move").find(({ distance }) => distance)?.distance;
  if (active && active !== id && left)
    return (
      <p className="small muted">
        This finishes {nameOf(active)}, which has {inches(left)} of its move left.
      </p>
    );
  return legalActions.some(({ kind }) => kind === "attach" || kind === "detach") ? (
    <p className="small muted">After this, no leader can be attached or detached in this turn.</p>
  ) : null;
}

function Attachment({ brigade, cost }: { brigade: string; cost: NonNullable<Preview["attachment"]> }): ReactElement {
  const { nameOf } = useSituation();
  const { fullMove, inchesLeft, maneuverChanges } = cost;
  return (
    <>
      <p>
        <b>
          {nameOf(brigade)}{" "}
          {inchesLeft < fullMove
            ? `waits for him, and may then move only ${inches(inchesLeft)} of its`
            : "keeps all of its"}{" "}
          {inches(fullMove)}.
        </b>{" "}
        He helps it alone, and shares its dangers. <span className="tag">Rule FF-25</span>
      </p>
      <ul className="plain small">
        {maneuverChanges.map(({ unit, change }) => (
          <li key={unit}>
            <b>{signed(change)}</b> to the maneuver roll of {nameOf(unit)}
          </li>
        ))}
      </ul>
    </>
  );
}

const MOST_TARGETS = 4;

function Field({ field: { range, targets, cannotFire } }: { field: NonNullable<Preview["field"]> }): ReactElement {
  const { nameOf } = useSituation();
  const names = targets.slice(0, MOST_TARGETS).map(({ target }) => nameOf(target));
  const more = targets.length > MOST_TARGETS ? [`${targets.length - MOST_TARGETS} more`] : [];
  return (
    <p className="small">
      Its arc, out to {inches(range)}, bears on {listed([...names, ...more]) || "no enemy that it can see"}.{" "}
      {cannotFire && <b>It will not fire in this turn: {cannotFire}</b>}
    </p>
  );
}

interface PlannedProps {
  readonly id: string;
  /** Absent for a leader. */
  readonly unit?: FireAndFuryUnit;
  readonly view: View;
  readonly plan: Plan;
  readonly preview: Preview;
  readonly onPlan: (plan?: Plan) => void;
}

export function Planned({ id, unit, view, plan, preview, onPlan }: PlannedProps): ReactElement {
  const { move, attachment, field, refusal, loading } = preview;
  const verb = plan.kind === "drill" ? drillName(plan.step) : VERBS[plan.kind];
  const card = useInSight(plan.kind === "drill" ? verb : plan);
  const cancel = (): void => onPlan(undefined);
  return (
    <div className="table-plan stack" ref={card}>
      {move && (move.cost > 0 || move.rollsFirst) && (
        <p>
          <b>
            Uses {inches(move.cost)} of {unit ? "its" : "his"} move, and leaves {inches(move.inchesLeft)}.
          </b>{" "}
          {move.rollsFirst && "It rolls first, and may not do so much."}
        </p>
      )}
      {move && unit && <EndsFacing pose={move.pose} />}
      {attachment && plan.kind === "attach" && <Attachment brigade={plan.target} cost={attachment} />}
      <div className="row">
        {refusal ? (
          <Barred open why={refusal}>
            {verb}
          </Barred>
        ) : (
          <Do primary waiting={loading} action={actionOf(id, plan)} onDone={cancel}>
            {verb}
          </Do>
        )}
        <button onClick={cancel}>Cancel</button>
        <SelectInstead id={plan.under} onLeave={cancel} />
      </div>
      {isLaying(plan) && (
        <>
          <p className="small">{POINTER.Click} the table where the guns are to point, or turn them here.</p>
          <Facing facing={plan.step.facing} onTurn={(facing) => onPlan({ ...plan, step: { ...plan.step, facing } })} />
        </>
      )}
      {plan.kind === "move" && unit?.rating && unit.formation !== "marchColumn" && (
        <Pick
          label="Steering"
          none="Whichever gets nearer"
          value={plan.wheel === undefined ? undefined : plan.wheel ? "wheel" : "oblique"}
          options={STEERING}
          onChange={(way) => onPlan({ ...plan, wheel: way && way === "wheel" })}
        />
      )}
      {field && <Field field={field} />}
      {plan.kind === "charge" && move && <ChargeOdds unit={id} target={plan.target} />}
      {unit && move && <Forecloses id={id} view={view} />}
    </div>
  );
}
