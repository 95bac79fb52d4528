import { useState, type ReactElement } from "react";
import type { DieRoll, RuleBasis, RuledEventFragment } from "../generated/graphql";
import { capitalised, signed, spelledOut } from "../kit/words";

/** Places on a grid of three by three, row by row. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Die({ value, faces }: DieRoll): ReactElement {
  const pips = faces === 6 ? PIPS[value - 1] : undefined;
  return (
    <svg className="die" viewBox="0 0 24 24" role="img" aria-label={`Rolled ${value}`}>
      <rect x={1} y={1} width={22} height={22} rx={4} />
      {pips?.map((pip) => (
        <circle key={pip} cx={6.5 + (pip % 3) * 5.5} cy={6.5 + Math.floor(pip / 3) * 5.5} r={2} />
      )) ?? (
        <text x={12} y={16.5}>
          {value}
        </text>
      )}
    </svg>
  );
}

const Dice = ({ rolls }: { readonly rolls: readonly DieRoll[] }): ReactElement => (
  <span className="dice">
    {rolls.map((roll, index) => (
      <Die key={index} {...roll} />
    ))}
  </span>
);

const BASES: Record<RuleBasis, readonly [label: string, meaning: string]> = {
  stated: ["Stated", "The designer has stated this rule."],
  published: ["Published", "This rule is taken from a published source other than the rulebook."],
  recalled: ["Recalled", "This rule is recalled, and has not been confirmed."],
  house: ["House ruling", "The rules are silent here, and this is Adjutant's own ruling."],
};

function Basis({ basis }: { readonly basis?: RuleBasis | null }): ReactElement | null {
  const [open, setOpen] = useState(false);
  if (!basis) return null;
  const [label, meaning] = BASES[basis];
  return (
    <button className="basis" aria-expanded={open} onClick={() => setOpen(!open)}>
      <span className={basis === "house" ? "tag house" : "muted"}>{label}</span>
      {open && meaning}
    </button>
  );
}

/** An event's rulings: each with its rule, its chart, what shifted it, its dice and its result. */
export function Rulings({ event: { rulings, rolls } }: { readonly event: RuledEventFragment }): ReactElement {
  const facesOf = (value: number): number => rolls.find((roll) => roll.value === value)?.faces ?? 6;
  return (
    <>
      {rulings.map(({ rule, house, basis, table, column, modifiers, dice, result }, index) => (
        <div key={index} className="ruling">
          <div className="stack tight">
            {table && <b>{`${spelledOut(table)} table${column ? `, read at ${column}` : ""}`}</b>}
            {modifiers.map((modifier, place) => (
              <p key={place} className="modifier">
                <b>{modifier.multiplies ? `×${modifier.value}` : signed(modifier.value)}</b>
                <span>
                  {capitalised(modifier.reason)} <span className="muted">({modifier.rule})</span>{" "}
                  {modifier.basis !== basis && <Basis basis={modifier.basis} />}
                </span>
              </p>
            ))}
            <p className="result">
              {dice.length > 0 && <Dice rolls={dice.map((value) => ({ value, faces: facesOf(value) }))} />}
              <span>{table ? `Result: ${result}` : capitalised(result)}</span>
            </p>
          </div>
          <p className="citation">
            <span className="tag">Rule {rule}</span>
            <Basis basis={house ? "house" : basis} />
          </p>
        </div>
      ))}
      {rolls.length > 0 && rulings.every(({ dice }) => dice.length === 0) && <Dice rolls={rolls} />}
    </>
  );
}
