import { useState, type ReactElement } from "react";
import type { RuleBasis, RuledEventFragment } from "../generated/graphql";
import { Dice } from "../kit/Die";
import { capitalised, signed, spelledOut } from "../kit/words";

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
