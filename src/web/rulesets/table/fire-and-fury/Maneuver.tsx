/** What the selected unit or leader can do in the Maneuver phase, and why it cannot do the rest. */
import type { ReactElement } from "react";
import { FuryManeuverDocument, type FireAndFuryStepInput, type FireAndFuryUnit } from "../../../generated/graphql";
import { Barred } from "../../../kit/Barred";
import { POINTER } from "../../../kit/pointer";
import { useAsk } from "../../../kit/use-ask";
import { spelledOut } from "../../../kit/words";
import { Modifiers, Odds } from "../../../kit/workings";
import { spotOf } from "../board/geometry";
import { Begin, Do } from "../parts";
import { useSituation } from "../situation";
import type { View } from "./faces";
import { actionOf, type Plan } from "./plan";
import { drillName, Forecloses } from "./Planned";

interface ManeuverProps {
  readonly id: string;
  /** Absent for a leader. */
  readonly unit?: FireAndFuryUnit;
  readonly view: View;
  readonly isPlanning: boolean;
  readonly onPlan: (plan: Plan) => void;
}

function Roll({ id, view, isPlanning }: ManeuverProps): ReactElement {
  const roll = useAsk(FuryManeuverDocument, { unit: id }).data?.game?.at.fireAndFury?.previewManeuver;
  return (
    <div className="card stack tight">
      <Do action={{ fireAndFury: { maneuver: { unit: id } } }}>Roll on the maneuver table</Do>
      {roll && <Modifiers modifiers={roll.modifiers} />}
      {roll && <Odds odds={roll.odds} words={spelledOut} />}
      {!isPlanning && <Forecloses id={id} view={view} />}
    </div>
  );
}

const FORMATIONS = ["line", "supportedLine", "fieldColumn", "marchColumn"] as const;

/** Every drill of its arm, whether or not it can be done now. */
function drillsOf({ arm, formation: now, mounted, pose }: FireAndFuryUnit): FireAndFuryStepInput[] {
  const facing = pose?.facing ?? 0;
  if (now === "limbered") return [{ kind: "form", formation: "unlimbered", facing }];
  if (now === "unlimbered")
    return [
      { kind: "form", formation: "limbered" },
      { kind: "turn", facing: (facing + 15) % 360 },
    ];
  return [
    ...FORMATIONS.filter((formation) => formation !== now).map((formation) => ({ kind: "form" as const, formation })),
    { kind: "faceAbout" },
    ...(arm === "cavalry" ? [{ kind: mounted ? ("dismount" as const) : ("mount" as const) }] : []),
  ];
}

function Drill({ unit, onPlan }: Pick<ManeuverProps, "onPlan"> & { unit: FireAndFuryUnit }): ReactElement {
  const { offersFor, nameOf } = useSituation();
  const { id } = unit;
  const open = ["changeFormation", "move"].flatMap((kind) => offersFor(id, kind).flatMap(({ options }) => options));
  const targets = offersFor(id, "charge")[0]?.targets ?? [];
  return (
    <div className="row">
      {targets.map((target) => (
        <button key={target} onClick={() => onPlan({ kind: "charge", target })}>
          Charge {nameOf(target)}…
        </button>
      ))}
      {unit.rating && targets.length === 0 && <Barred why={{ kind: "charge", subject: id }}>Charge</Barred>}
      {drillsOf(unit).map((step) => (
        <Begin
          key={drillName(step)}
          // Guns with no room one way may have it another.
          allowed={open.includes(step.formation ?? step.kind) || (step.facing !== undefined && open.length > 0)}
          action={actionOf(id, { kind: "drill", step })}
          onClick={() => onPlan({ kind: "drill", step })}
        >
          {drillName(step)}
        </Begin>
      ))}
    </div>
  );
}

function Postings({ id: leader, view, onPlan }: ManeuverProps): ReactElement {
  const { offersFor, faceOf, nameOf } = useSituation();
  const brigades = offersFor(leader, "attach")[0]?.targets ?? [];
  return (
    <div className="row">
      {brigades.map((target) => (
        <button key={target} onClick={() => onPlan({ kind: "attach", target })}>
          Attach to {nameOf(target)}…
        </button>
      ))}
      {brigades.length === 0 && <Barred why={{ kind: "attach", subject: leader }}>Attach</Barred>}
      {offersFor(leader, "place")[0]?.targets.map((brigade) => {
        const at = faceOf(brigade)?.position;
        return (
          at && (
            <Do key={brigade} action={actionOf(leader, { kind: "place", to: spotOf(at) })}>
              Appear at {nameOf(brigade)}
            </Do>
          )
        );
      })}
      {view.leaders.some(({ id, attachedTo }) => id === leader && attachedTo) && (
        <Do barred={offersFor(leader, "detach").length === 0} action={{ fireAndFury: { detach: { leader } } }}>
          Detach {nameOf(leader)}
        </Do>
      )}
    </div>
  );
}

export function Maneuver(props: ManeuverProps): ReactElement | null {
  const { id, unit, view, isPlanning, onPlan } = props;
  const { offersFor, selected, ready, viewer, live } = useSituation();
  const isMoving = view.phase === "maneuver" || view.phase === "leaderMovement";
  if (!live || !isMoving || selected?.side !== viewer || view.phasing !== viewer) return null;
  const roll = offersFor(id, "maneuver").length > 0 && <Roll {...props} />;
  if (isPlanning) return <>{roll}</>;
  return (
    <>
      {offersFor(id, "move").some(({ distance }) => distance) ? (
        <p>
          {POINTER.Click} the table where {unit ? "it" : "he"} is to head.
        </p>
      ) : (
        <div className="row">
          <Barred open why={{ kind: "move", subject: id }}>
            {selected.position ? "Move" : "Bring on"}
          </Barred>
        </div>
      )}
      {unit?.pose && ready.includes(selected) && <Drill unit={unit} onPlan={onPlan} />}
      {!unit && selected.position && view.phase === "maneuver" && <Postings {...props} />}
      {roll}
    </>
  );
}
