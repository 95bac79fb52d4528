/** The label on a map that says what some troops have just suffered. */
import type { ReactElement } from "react";
import type { DieRoll, Side } from "../generated/graphql";
import { DieFace } from "./Die";
import "./toll.css";

const ROW = 14;
const LETTER = 6.1;
export const DIE = 18;
const MOST_DICE = 4;

interface TollProps {
  /** Whose troops they are. */
  readonly side: Side;
  /** The hex or the unit that it is on. */
  readonly about: string;
  readonly rows: readonly string[];
  readonly rolls?: readonly DieRoll[];
  /** Where the middle of its lower edge goes. */
  readonly transform?: string;
}

/** Without its dice. */
export const sizeOf = (rows: readonly string[]): { width: number; height: number } => ({
  width: 9 + LETTER * Math.max(...rows.map(({ length }) => length)),
  height: ROW * rows.length + 2,
});

/** Like the counters, the Union's is dark and square, and the Confederates' pale and rounded. */
export function Toll({ side, about, rows, rolls = [], transform }: TollProps): ReactElement {
  const { width, height } = sizeOf(rows);
  const dice = rolls.slice(-MOST_DICE);
  return (
    <g className={`toll ${side}`} data-side={side} data-about={about} transform={transform}>
      <rect x={-width / 2} y={-height} width={width} height={height} rx={side === "union" ? 0 : 7} />
      {rows.map((row, index) => (
        <text key={index} y={ROW * (index + 1) - height - 2.5}>
          {row}
        </text>
      ))}
      {dice.map((roll, index) => (
        <g key={index} transform={`translate(${DIE * (index - dice.length / 2)} ${-height - DIE}) scale(${DIE / 24})`}>
          <DieFace {...roll} />
        </g>
      ))}
    </g>
  );
}

/** Marks the place of troops that are no more. */
export const Grave = ({ side, transform }: Pick<TollProps, "side" | "transform">): ReactElement => (
  <g className={`grave ${side}`} transform={transform}>
    <path d="M-11-11L11 11M-11 11L11-11" />
    <path d="M-11-11L11 11M-11 11L11-11" />
  </g>
);
