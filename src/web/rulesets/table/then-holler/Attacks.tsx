/** What a regiment can hit, from where it stands or after its planned move. */
import type { ReactElement } from "react";
import type { HollerAttackFragment, ThenHollerMoveInput } from "../../../generated/graphql";
import { Modifiers } from "../../../kit/workings";
import { inches } from "../board/geometry";
import { Do } from "../parts";
import { useSituation } from "../situation";

export function Attacks({
  unit,
  attacks,
  after,
}: {
  unit: string;
  attacks: readonly HollerAttackFragment[];
  after?: Omit<ThenHollerMoveInput, "unit" | "target">;
}): ReactElement {
  const { nameOf, offersFor } = useSituation();
  return (
    <>
      {attacks.map(({ kind, target, aspect, range, combatGrade, fatigueCost, modifiers }) => {
        const words = `${kind === "fire" ? "fire at" : "strike"} ${nameOf(target)}`;
        const order = after
          ? { move: { unit, ...after, target } }
          : kind === "fire"
            ? { fire: { unit, target } }
            : { strike: { unit, target } };
        return (
          <div key={target} className="card stack tight">
            <p>
              <b>
                {combatGrade} FP on {nameOf(target)}
              </b>{" "}
              <span className="small">
                for {fatigueCost} of its own, into the {aspect}
                {typeof range === "number" && ` at ${inches(range)}`}
              </span>
            </p>
            <Modifiers modifiers={modifiers} />
            {(after || offersFor(unit, kind).length > 0) && (
              <Do action={{ thenHoller: order }}>{after ? `Move, and ${words}` : `Stand, and ${words}`}</Do>
            )}
          </div>
        );
      })}
    </>
  );
}
