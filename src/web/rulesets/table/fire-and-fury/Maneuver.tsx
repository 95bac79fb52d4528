/** What the selected unit or leader can do in set-up and in the Maneuver phase. */
import { useState, type ReactElement } from "react";
import {
  FuryManeuverDocument,
  type FireAndFuryFormation,
  type FireAndFuryPlaceInput,
  type FireAndFuryUnit,
  type FuryMoveFragment,
  type TablePoint,
} from "../../../generated/graphql";
import { Check, Pick } from "../../../kit/controls";
import { Problem } from "../../../kit/Problem";
import { useAsk } from "../../../kit/use-ask";
import { spelledOut } from "../../../kit/words";
import { Modifiers, Odds } from "../../../kit/workings";
import { inches } from "../board/geometry";
import { Do, Examples, Facing } from "../parts";
import { useSituation } from "../situation";
import { ChargeOdds } from "./ChargeOdds";
import { inWords } from "./faces";

/** A place to head for, or an enemy to charge. */
export interface Plan {
  readonly to?: TablePoint;
  readonly wheel?: boolean;
  readonly charge?: string;
}

const spotOf = ({ x, y }: TablePoint): TablePoint => ({ x, y });

export function SetUp({ unit: { id, pose, formation, arm, mounted } }: { unit: FireAndFuryUnit }): ReactElement | null {
  const { offersFor, act } = useSituation();
  const [offer] = offersFor(id, "place");
  if (!offer || !pose) return null;
  const place = (change: Partial<FireAndFuryPlaceInput>): void =>
    void act({ fireAndFury: { place: { unit: id, to: spotOf(pose), ...change } } });
  const formations = offer.options as readonly FireAndFuryFormation[];
  return (
    <>
      <p>Click in its zone to put the middle of its front there.</p>
      <Facing facing={pose.facing} onTurn={(facing) => place({ facing })} />
      <Pick
        label="Formation"
        value={formation}
        options={formations.map((each) => [each, spelledOut(each)])}
        onChange={(chosen) => place({ formation: chosen })}
      />
      {arm === "cavalry" && (
        <Check checked={mounted} onChange={(inSaddle) => place({ mounted: inSaddle })}>
          Mounted
        </Check>
      )}
    </>
  );
}

function Roll({ unit }: { unit: string }): ReactElement {
  const roll = useAsk(FuryManeuverDocument, { unit }).data?.game?.at.fireAndFury?.previewManeuver;
  return (
    <div className="card stack tight">
      <Do action={{ fireAndFury: { maneuver: { unit } } }}>Roll on the maneuver table</Do>
      {roll && <Modifiers modifiers={roll.modifiers} />}
      {roll && <Odds odds={roll.odds} words={spelledOut} />}
    </div>
  );
}

function Drill({ unit: { id: unit, pose } }: { unit: FireAndFuryUnit }): ReactElement {
  const { offersFor } = useSituation();
  const [facing, setFacing] = useState(pose?.facing ?? 0);
  const formations = (offersFor(unit, "changeFormation")[0]?.options ?? []) as readonly FireAndFuryFormation[];
  const drills = offersFor(unit, "move").filter(({ options }) => options.length > 0);
  const mayTurn = drills.some(({ options }) => options.includes("turn"));
  return (
    <>
      {(mayTurn || formations.includes("unlimbered")) && <Facing facing={facing} onTurn={setFacing} />}
      <div className="row">
        {formations.map((formation) => (
          <Do
            key={formation}
            action={{
              fireAndFury: { changeFormation: { unit, formation, ...(formation === "unlimbered" && { facing }) } },
            }}
          >
            {formation === "limbered"
              ? "Limber"
              : formation === "unlimbered"
                ? "Unlimber to that facing"
                : `Form ${inWords(formation)}`}
          </Do>
        ))}
        {mayTurn && (
          <Do action={{ fireAndFury: { move: { unit, steps: [{ kind: "turn", facing }] } } }}>Turn to that facing</Do>
        )}
        <Examples
          offers={drills.flatMap((drill) =>
            drill.options.includes("turn") ? [] : [{ ...drill, label: spelledOut(drill.options[0] ?? "") }],
          )}
        />
      </div>
    </>
  );
}

function Postings({ leader }: { leader: string }): ReactElement {
  const { offersFor, faceOf, nameOf } = useSituation();
  return (
    <div className="row">
      {offersFor(leader, "attach")[0]?.targets.map((unit) => (
        <Do key={unit} action={{ fireAndFury: { attach: { leader, unit } } }}>
          Attach to {nameOf(unit)}
        </Do>
      ))}
      {offersFor(leader, "place")[0]?.targets.map((brigade) => {
        const at = faceOf(brigade)?.position;
        return (
          at && (
            <Do key={brigade} action={{ fireAndFury: { place: { unit: leader, to: spotOf(at) } } }}>
              Appear at {nameOf(brigade)}
            </Do>
          )
        );
      })}
      <Examples offers={offersFor(leader, "detach")} />
    </div>
  );
}

interface ManeuverProps {
  readonly id: string;
  /** Absent for a leader. */
  readonly unit?: FireAndFuryUnit;
  readonly plan: Plan;
  readonly preview?: FuryMoveFragment | null;
  readonly error?: { readonly message: string };
  readonly onPlan: (plan: Plan) => void;
}

const STEERING = [
  ["wheel", "Wheel toward it"],
  ["oblique", "Keep this facing"],
] as const;

function Planned({ id, unit, plan: { to, wheel, charge }, preview, error, onPlan }: ManeuverProps): ReactElement {
  const mayWheel = to && unit?.rating && unit.formation !== "marchColumn";
  const action = charge ? { charge: { unit: id, target: charge } } : { move: { unit: id, to, wheel } };
  return (
    <div className="table-plan stack">
      <Problem error={error} />
      {preview && (
        <p>
          <b>
            Uses {inches(preview.cost)} of its move, and leaves {inches(preview.inchesLeft)}.
          </b>{" "}
          {preview.rollsFirst && "It rolls first, and may not get so far."}
        </p>
      )}
      {mayWheel && (
        <Pick
          label="Steering"
          none="Whichever gets nearer"
          value={wheel === undefined ? undefined : wheel ? "wheel" : "oblique"}
          options={STEERING}
          onChange={(way) => onPlan({ to, wheel: way && way === "wheel" })}
        />
      )}
      {charge && preview && <ChargeOdds unit={id} target={charge} />}
      <div className="row">
        {preview && (
          <Do primary action={{ fireAndFury: action }}>
            {preview.enemiesCharged.length > 0 ? "Charge" : "Make the move"}
          </Do>
        )}
        <button onClick={() => onPlan({})}>Cancel</button>
      </div>
    </div>
  );
}

export function Maneuver(props: ManeuverProps): ReactElement {
  const { id, unit, plan, onPlan } = props;
  const { offersFor, nameOf } = useSituation();
  if (plan.to ?? plan.charge) return <Planned {...props} />;
  return (
    <>
      {offersFor(id, "move").some(({ distance }) => distance) && (
        <p>Click the table where {unit ? "it" : "he"} is to head.</p>
      )}
      {offersFor(id, "charge")[0]?.targets.map((charge) => (
        <button key={charge} onClick={() => onPlan({ charge })}>
          Charge {nameOf(charge)}…
        </button>
      ))}
      {unit ? <Drill key={id} unit={unit} /> : <Postings leader={id} />}
      {offersFor(id, "maneuver").length > 0 && <Roll unit={id} />}
    </>
  );
}
