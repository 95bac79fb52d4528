/** A move that is planned and not yet made: its formation, its cost, and what could follow it. */
import type { ReactElement } from "react";
import type { HollerMoveQuery, ThenHollerMoveInput, ThenHollerUnit } from "../../../generated/graphql";
import { Barred } from "../../../kit/Barred";
import { Pick } from "../../../kit/controls";
import { useInSight } from "../../../kit/use-in-sight";
import { Modifiers } from "../../../kit/workings";
import { inches } from "../board/geometry";
import { EndsFacing, Facing } from "../Facing";
import { Do } from "../parts";
import { SelectInstead } from "../pointing";
import { useSituation } from "../situation";
import { Attacks } from "./Attacks";

type Move = Omit<ThenHollerMoveInput, "unit" | "target">;

export interface Plan {
  readonly move: Move;
  /** The friend who stands where it was pointed. */
  readonly under?: string;
}

interface Preview {
  readonly move?: NonNullable<NonNullable<HollerMoveQuery["game"]>["at"]["thenHoller"]>["previewMovement"];
  readonly refusal?: { readonly message: string; readonly rule?: string };
  readonly loading: boolean;
}

const upTo = (count: number): [string, string][] =>
  Array.from({ length: count }, (_, index) => [`${index + 1}`, `${index + 1}`]);

interface FormationProps {
  readonly regiment: ThenHollerUnit;
  readonly now: { readonly facing?: number; readonly frontage: number; readonly lead: number };
  readonly onChange: (change: Move) => void;
}

export const Formation = ({ regiment, now, onChange }: FormationProps): ReactElement => (
  <>
    {now.facing !== undefined && <Facing facing={now.facing} onTurn={(facing) => onChange({ facing })} />}
    <div className="row">
      <Pick
        label="Frontage"
        value={`${now.frontage}`}
        options={upTo(regiment.stands)}
        onChange={(count) => onChange({ frontage: Number(count), lead: undefined })}
      />
      <Pick
        label="Lead company, from its left"
        value={`${now.lead}`}
        options={upTo(now.frontage)}
        onChange={(lead) => onChange({ lead: Number(lead) })}
      />
    </div>
  </>
);

interface PlannedProps {
  readonly unit: string;
  readonly plan: Plan;
  readonly onPlan: (plan?: Plan) => void;
}

/** In set-up a click on a friend might have been meant to select it, so nothing is moved at once. */
export const PlannedPlace = ({ unit, plan: { move, under }, onPlan }: PlannedProps): ReactElement => (
  <div className="table-plan row" ref={useInSight(move.to)}>
    <Do primary action={{ thenHoller: { place: { unit, to: move.to } } }} onDone={() => onPlan(undefined)}>
      Set up there
    </Do>
    <SelectInstead id={under} onLeave={() => onPlan(undefined)} />
  </div>
);

export function PlannedMove(props: PlannedProps & { regiment?: ThenHollerUnit; preview: Preview }): ReactElement {
  const { unit, regiment, plan, preview, onPlan } = props;
  const { nameOf } = useSituation();
  const { to, via, facing, frontage, lead } = plan.move;
  const { move, refusal, loading } = preview;
  const charged = move?.enemiesCharged.map(nameOf).join(" and ");
  const amend = (change: Move): void => onPlan({ ...plan, move: { ...plan.move, ...change } });
  const card = useInSight([to, plan.move.charge]);
  const cancel = (): void => onPlan(undefined);
  const formation = regiment && (
    <Formation
      regiment={regiment}
      now={{
        facing: facing ?? (move?.pose ?? regiment.pose)?.facing,
        frontage: frontage ?? move?.frontage ?? regiment.frontage,
        lead: lead ?? move?.lead ?? regiment.lead,
      }}
      onChange={amend}
    />
  );
  // A plan that began with the turning buttons leaves them under the pointer. Otherwise confirming comes first.
  const isOnTheSpot = !to && !plan.move.charge;
  return (
    <>
      {isOnTheSpot && formation}
      <div className="table-plan stack" ref={isOnTheSpot ? undefined : card}>
        <div className="row">
          {refusal ? (
            <Barred open why={refusal}>
              Make the move
            </Barred>
          ) : (
            <Do primary waiting={loading} action={{ thenHoller: { move: { unit, ...plan.move } } }} onDone={cancel}>
              {charged ? "Charge" : "Make the move"}
            </Do>
          )}
          {to && <button onClick={() => amend({ via: [...(via ?? []), to] })}>Go on from there</button>}
          <button onClick={cancel}>Cancel</button>
          <SelectInstead id={plan.under} onLeave={cancel} />
        </div>
        {move && (
          <div>
            <p>
              <b>
                {inches(move.inches)} of {inches(move.allowance)}, for {move.fatigueCost} FP.
              </b>{" "}
              {move.byRoad && "By road. "}
              {charged && `It charges ${charged}. `}
              {move.disordered ? "It ends disordered." : regiment?.disordered && "It ends back in order."}
            </p>
            <Modifiers modifiers={move.costs} />
          </div>
        )}
        {move?.pose && <EndsFacing pose={move.pose} />}
        {!isOnTheSpot && formation}
        {move && <Attacks unit={unit} attacks={move.targets} after={plan.move} />}
      </div>
    </>
  );
}
