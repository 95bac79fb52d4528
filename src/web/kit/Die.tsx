import type { ReactElement } from "react";
import type { DieRoll } from "../generated/graphql";
import "./die.css";

/** Places on a grid of three by three, row by row. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** It is 24 units square, from the origin. */
export function DieFace({ value, faces }: DieRoll): ReactElement {
  const pips = faces === 6 ? PIPS[value - 1] : undefined;
  return (
    <g className="die-face">
      <rect x={1} y={1} width={22} height={22} rx={4} />
      {pips?.map((pip) => (
        <circle key={pip} cx={6.5 + (pip % 3) * 5.5} cy={6.5 + Math.floor(pip / 3) * 5.5} r={2} />
      )) ?? (
        <text x={12} y={16.5}>
          {value}
        </text>
      )}
    </g>
  );
}

export const Dice = ({ rolls }: { readonly rolls: readonly DieRoll[] }): ReactElement => (
  <span className="dice">
    {rolls.map((roll, index) => (
      <svg key={index} className="die" viewBox="0 0 24 24" role="img" aria-label={`Rolled ${roll.value}`}>
        <DieFace {...roll} />
      </svg>
    ))}
  </span>
);
