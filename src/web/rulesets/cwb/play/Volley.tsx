/** The panels of fire: the list of targets, and the odds of the volley that is being aimed. */
import type { ReactElement } from "react";
import { Modifiers } from "../../../kit/workings";
import { Check } from "../../../kit/controls";
import type { CwbFirePreview, CwbTarget } from "../../../generated/graphql";
import { Problem } from "../../../kit/Problem";
import { capitalised, counted, percent } from "../../../kit/words";
import { DiceOdds } from "../panels/parts";
import { countersIn } from "../roster";
import { toggled, useSituation, type Situation } from "../situation";
import { fireResultWords, halves } from "../words";

export type Target = CwbTarget;
export type Preview = CwbFirePreview;

/** A result of a half is a loss only half the time. */
export const chanceOfLoss = ({ odds }: Preview): string =>
  percent(odds.reduce((sum, { result, chances }) => sum + Math.min(1, Number(result) || 0) * chances, 0) / 36);

export function targetName({ view, roster }: Situation, { hex, atGuns }: Target): string {
  const stack = view.stacks.find((each) => each.hex === hex);
  const name = stack ? roster.name(stack.side, countersIn(stack)[0] ?? "") : "";
  const isBeneath = atGuns !== (stack?.topKind === "artillery");
  return isBeneath ? `the ${atGuns ? "guns" : "troops"} under ${name} (${hex})` : `${name} (${hex})`;
}

interface TargetListProps {
  readonly title: string;
  readonly targets: readonly Target[];
  readonly previews: readonly (Preview | undefined)[];
  readonly onPick: (target: Target) => void;
}

export function TargetList({ title, targets, previews, onPick }: TargetListProps): ReactElement {
  const situation = useSituation();
  return (
    <table>
      <caption className="eyebrow">{title}</caption>
      <thead>
        <tr>
          <th>Enemy</th>
          <th className="number">Firers</th>
          <th className="number">Column</th>
          <th className="number">Loss</th>
        </tr>
      </thead>
      <tbody>
        {targets.map((target, index) => {
          const preview = previews[index];
          return (
            <tr key={`${target.hex} ${target.atGuns}`}>
              <th scope="row">
                <button className="quiet cwb-link" onClick={() => onPick(target)}>
                  {capitalised(targetName(situation, target))}
                </button>
              </th>
              <td className="number">{target.firers.length}</td>
              <td className="number">{preview?.column}</td>
              <td className="number">{preview && chanceOfLoss(preview)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

interface VolleyProps {
  readonly aim: Target;
  /** Every unit that could take part. */
  readonly able: readonly string[];
  readonly others: readonly Target[];
  readonly preview: Preview | undefined;
  readonly error: { readonly message: string; readonly rule?: string } | undefined;
  readonly onChange: (aim: Target) => void;
}

export function Volley({ aim, able, others, preview, error, onChange }: VolleyProps): ReactElement {
  const situation = useSituation();
  const { roster, army } = situation;
  const other = others.find(({ hex, atGuns }) => hex === aim.hex && atGuns !== aim.atGuns);
  return (
    <section className="card stack tight">
      <h2>Fire at {targetName(situation, aim)}</h2>
      <fieldset>
        <legend>Firing together</legend>
        {able.map((id) => {
          const share = preview?.firers.find(({ piece }) => piece === id);
          return (
            <Check
              key={id}
              checked={aim.firers.includes(id)}
              onChange={() => onChange({ ...aim, firers: toggled(aim.firers, id) })}
            >
              {army && roster.name(army.side, id)}
              {share && (
                <span className="muted">
                  {halves(share.points)} at range {share.range}
                </span>
              )}
            </Check>
          );
        })}
      </fieldset>
      {other && (
        <Check checked={aim.atGuns} onChange={() => onChange(other)}>
          Fire at the guns, and not the troops
        </Check>
      )}
      <Problem error={error} />
      {preview && (
        <>
          <p className="small">
            Fire points {halves(preview.firePoints)}; column <b>{preview.column}</b>; mean loss{" "}
            {aim.atGuns
              ? `${preview.expectedLosses.toFixed(1)} gun points`
              : `${Math.round(100 * preview.expectedLosses)} men`}
            .{preview.ammunition > 0 && ` Uses ${counted(preview.ammunition, "point")} of ammunition.`}
          </p>
          <Modifiers modifiers={preview.modifiers} />
          <DiceOdds odds={preview.odds} words={(result) => fireResultWords(result, aim.atGuns)} />
        </>
      )}
    </section>
  );
}
