/** What the selected regiment or leader can do with this card, and why it cannot do the rest. */
import type { ReactElement } from "react";
import type { HollerAttackFragment, ThenHollerUnit } from "../../../generated/graphql";
import { Barred } from "../../../kit/Barred";
import { POINTER } from "../../../kit/pointer";
import { nearestEnemy } from "../board/faces";
import { Begin, Do } from "../parts";
import { useSituation } from "../situation";
import { Attacks } from "./Attacks";
import { Formation, type Plan } from "./PlannedMove";

interface OrdersProps {
  readonly unit: string;
  /** Absent for a leader. */
  readonly regiment?: ThenHollerUnit;
  readonly attacks: readonly HollerAttackFragment[];
  readonly isPlanning: boolean;
  readonly onPlan: (plan: Plan) => void;
}

type RegimentProps = Pick<OrdersProps, "onPlan"> & { readonly regiment: ThenHollerUnit };

function Rally({ regiment: { id: unit, inMeleeWith }, onPlan }: RegimentProps): ReactElement {
  const { offersFor } = useSituation();
  return (
    <div className="card stack tight">
      <p className="small">
        <b>Disordered:</b> it fights with a Frontage of 1, and cannot charge. It rallies by making any move
        {inMeleeWith.length > 0 && " that keeps it in the melee"}, even one on the spot.{" "}
        <span className="tag">Rule TH-51</span>
      </p>
      {offersFor(unit, "move").length > 0 && <button onClick={() => onPlan({ move: {} })}>Rally on the spot…</button>}
    </div>
  );
}

/** With none in reach, the nearest stands for them all. */
function Charges({ regiment: { id: unit, side, pose, inMeleeWith }, onPlan }: RegimentProps): ReactElement {
  const { offersFor, faces, nameOf } = useSituation();
  const targets = offersFor(unit, "move")[0]?.targets ?? [];
  const free = faces.filter(({ id }) => !inMeleeWith.includes(id));
  const nearest = pose && nearestEnemy(free, side, pose);
  return (
    <>
      {(targets.length === 0 && nearest ? [nearest.id] : targets).map((charge) => (
        <Begin
          key={charge}
          allowed={targets.includes(charge)}
          action={{ thenHoller: { move: { unit, charge } } }}
          onClick={() => onPlan({ move: { charge } })}
        >
          Charge {nameOf(charge)}
        </Begin>
      ))}
    </>
  );
}

/** What comes before a move. */
function Openings({ unit, isPlanning }: Pick<OrdersProps, "unit" | "isPlanning">): ReactElement {
  const { offersFor } = useSituation();
  const [[push], [change]] = [offersFor(unit, "push"), offersFor(unit, "changeLead")];
  return (
    <div className="row">
      <Do barred={!push} action={{ thenHoller: { push: { unit } } }}>
        Push: D3 more inches for 1 FP
      </Do>
      {!isPlanning && !change && <Barred why={{ kind: "changeLead", subject: unit }}>Change the lead</Barred>}
      {!isPlanning &&
        change?.options.map((place) => (
          <Do key={place} action={{ thenHoller: { changeLead: { unit, lead: Number(place) } } }}>
            Give the lead to {place}
          </Do>
        ))}
      {(push ?? change) && <p className="small muted">After one of these, this card can order no other unit.</p>}
    </div>
  );
}

export function Orders({ unit, regiment, attacks, isPlanning, onPlan }: OrdersProps): ReactElement {
  const { offersFor, selected, viewer, live } = useSituation();
  const isOwn = live && selected?.side === viewer;
  const mayMove = offersFor(unit, "move").length > 0;
  if (isPlanning) return <>{regiment && <Openings {...{ unit, isPlanning }} />}</>;
  const kind = regiment?.inMeleeWith.length ? "strike" : "fire";
  return (
    <>
      {mayMove && regiment && (
        <Formation
          regiment={regiment}
          now={{ ...regiment, facing: regiment.pose?.facing }}
          onChange={(move) => onPlan({ move })}
        />
      )}
      {regiment?.disordered && <Rally {...{ regiment, onPlan }} />}
      {mayMove && (
        <p>
          {POINTER.Click} the table where {regiment ? "its lead company" : "he"} is to go.
        </p>
      )}
      {isOwn && !mayMove && (
        <div className="row">
          <Barred open why={{ kind: "move", subject: unit }}>
            {selected.position ? "Move" : "Bring on"}
          </Barred>
        </div>
      )}
      <Attacks unit={unit} attacks={attacks} />
      {mayMove && regiment && (
        <>
          <div className="row">
            <Charges {...{ regiment, onPlan }} />
            {regiment.pose && offersFor(unit, kind).length === 0 && (
              <Barred why={{ kind, subject: unit }}>Stand, and {kind}</Barred>
            )}
          </div>
          <Openings {...{ unit, isPlanning }} />
        </>
      )}
      {!mayMove && regiment?.pose && attacks.length === 0 && (
        <p className="small muted">From here it can hit nothing.</p>
      )}
    </>
  );
}
