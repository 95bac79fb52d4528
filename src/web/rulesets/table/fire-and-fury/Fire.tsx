/** What a unit can hit and with what odds, and the allotting of a side's fire. */
import type { ReactElement } from "react";
import {
  FuryFireDocument,
  type FireAndFuryShotInput,
  type FuryVolleyFragment as Volley,
  type FuryTargetFragment as Target,
  type Side,
} from "../../../generated/graphql";
import { Barred } from "../../../kit/Barred";
import { Check } from "../../../kit/controls";
import { Problem } from "../../../kit/Problem";
import { useUnsent } from "../../../kit/unsent";
import { useAsk } from "../../../kit/use-ask";
import { counted, listed, percent, spelledOut } from "../../../kit/words";
import { Modifiers, Odds } from "../../../kit/workings";
import { inches } from "../board/geometry";
import { Do } from "../parts";
import { UNTIL_THE_PHASE_ENDS } from "../plans";
import { useSituation } from "../situation";

export interface Allotment {
  readonly shots: readonly FireAndFuryShotInput[];
  readonly atWill: boolean;
}

/** Gives these stands of a unit one target, taking them from any other; with no stands, takes the target away. */
export function aimed(
  { shots, atWill }: Allotment,
  unit: string,
  target: string,
  stands: readonly number[],
): Allotment {
  const others = shots
    .filter((shot) => shot.unit !== unit || shot.target !== target)
    .map((shot) =>
      shot.unit === unit ? { ...shot, stands: shot.stands?.filter((stand) => !stands.includes(stand)) } : shot,
    );
  return { atWill, shots: [...others, { unit, target, stands: [...stands] }].filter((shot) => shot.stands?.length) };
}

function AloneAt({ side, shot }: { side: Side; shot: FireAndFuryShotInput }): ReactElement | null {
  const [volley] = useAsk(FuryFireDocument, { side, shots: [shot] }).data?.game?.at.fireAndFury?.previewFire ?? [];
  if (!volley) return null;
  return (
    <>
      <Modifiers modifiers={volley.modifiers} />
      <Odds odds={volley.odds} words={spelledOut} />
    </>
  );
}

/** Odds are shown for the best few, since a gun on the heights can see half an army. */
const WITH_ODDS = 3;

interface TargetsProps {
  readonly unit: string;
  readonly side: Side;
  readonly targets: readonly Target[];
  readonly allotment: Allotment;
  readonly onAllot: (allotment: Allotment) => void;
}

export function Targets({ unit, side, targets, allotment, onAllot }: TargetsProps): ReactElement {
  const { nameOf, offersFor } = useSituation();
  const mayFire = offersFor(unit, "fire").length > 0;
  if (targets.length === 0) return <p className="small muted">From here it can hit nothing.</p>;
  return (
    <>
      {targets.map(({ target, fire }, index) => {
        const given = allotment.shots.find((shot) => shot.unit === unit && shot.target === target)?.stands ?? [];
        const aim = (stands: readonly number[]): void => onAllot(aimed(allotment, unit, target, stands));
        return (
          <div key={target} className="card stack tight">
            <p>
              <b>{nameOf(target)}</b>{" "}
              <span className="small">
                {[`${counted(fire.points, "fire point")} at ${inches(fire.range)}`, ...fire.notes].join(", ")}
              </span>
            </p>
            {(index < WITH_ODDS || given.length > 0) && (
              <AloneAt side={side} shot={{ unit, target, stands: given.length > 0 ? given : undefined }} />
            )}
            {mayFire && (
              <div className="row">
                <button aria-pressed={given.length > 0} onClick={() => aim(given.length > 0 ? [] : fire.stands)}>
                  Aim at {nameOf(target)}
                </button>
                {fire.stands.length > 1 &&
                  fire.stands.map((stand) => (
                    <Check
                      key={stand}
                      checked={given.includes(stand)}
                      onChange={(on) => aim(on ? [...given, stand] : given.filter((other) => other !== stand))}
                    >
                      <span className="visually-hidden">Stand</span> {stand}
                    </Check>
                  ))}
              </div>
            )}
          </div>
        );
      })}
    </>
  );
}

interface FireStepProps extends Pick<TargetsProps, "allotment" | "onAllot"> {
  readonly volleys: readonly Volley[];
  readonly error?: { readonly message: string };
}

export function FireStep({ allotment, onAllot, volleys, error }: FireStepProps): ReactElement {
  const { nameOf } = useSituation();
  const { shots, atWill } = allotment;
  const isIdle = shots.length === 0 && !atWill;
  const aimers = listed([...new Set(shots.map(({ unit }) => nameOf(unit)))]);
  useUnsent(
    shots.length > 0 ? `The fire that you have aimed for ${aimers} will be discarded.` : null,
    UNTIL_THE_PHASE_ENDS,
  );
  return (
    <div className="stack tight">
      <Check checked={atWill} onChange={(on) => onAllot({ shots, atWill: on })}>
        Let unaimed stands fire at will
      </Check>
      <div className="row spread">
        {volleys.length > 0 ? (
          <Do primary action={{ fireAndFury: { fire: { shots: [...shots], atWill } } }}>
            Open fire
          </Do>
        ) : (
          <Barred
            why={
              isIdle
                ? { message: "Aim a unit first, or let the stands fire at will." }
                : (error ?? { message: "No fire is strong enough for a roll.", rule: "FF-61" })
            }
          >
            Open fire
          </Barred>
        )}
        <Do action={{ fireAndFury: { endPhase: true } }}>Hold fire</Do>
      </div>
      {!isIdle && <Problem error={error} />}
      <details className="small">
        <summary>{counted(volleys.length, "target")}, and the chance of an effect</summary>
        <ul className="plain">
          {volleys.map(({ target, points, odds }) => (
            <li key={target}>
              <b>
                {percent(
                  odds.reduce((total, { result, chance }) => (result === "desultory" ? total : total + chance), 0),
                )}
              </b>{" "}
              {nameOf(target)}, {counted(points, "point")}
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}
