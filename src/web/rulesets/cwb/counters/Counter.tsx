/** One cardboard counter, drawn about the origin. Union ones are dark and square; Confederate ones pale and round. */
import type { ReactElement } from "react";
import type { Formation, PieceKind, Side } from "../types";
import "./counters.css";

export const HALF = 21;

export interface CounterProps {
  readonly side: Side;
  readonly kind: PieceKind;
  readonly formation?: Formation | null;
  readonly name?: string;
  /** Fire level and strength, gun points, a rating or a load. */
  readonly figures?: string;
  readonly extension?: boolean;
}

export const STAR = "M0-6L1.6-2 5.8-1.8 2.5.9 3.6 5 0 2.6-3.6 5-2.5.9-5.8-1.8-1.6-2Z";
export const FLAG = "M-5 6V-6H7L3.5-2.5 7 1H-3.6V6Z";
export const WAGON =
  "M-7 2V-2Q-7-6-3-6H3Q7-6 7-2V2ZM-6 4.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M2 4.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0";

const wheel = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** What is filled, and what is only outlined. A line is wide and a column is deep. */
function symbolOf({ kind, formation, extension }: CounterProps): readonly [solid: string, lines: string] {
  if (extension) return ["M-17 0l6-4.5v9ZM17 0l-6-4.5v9Z", "M-11 0H11"];
  switch (kind) {
    case "infantry":
      return formation === "column"
        ? ["M-5-6.5h10v3H-5ZM-5-1.5h10v3H-5ZM-5 3.5h10v3H-5Z", ""]
        : ["", "M-15-4.5h30v9h-30ZM-15-4.5l30 9M-15 4.5l30-9"];
    case "cavalry":
      return formation === "line" ? ["M-15 4.5l30-9v9Z", "M-15-4.5h30v9h-30Z"] : ["M-5 6L5-6V6Z", "M-5-6h10v12H-5Z"];
    case "artillery":
      return formation === "limbered"
        ? ["M-16-3.5l12-1v3.5l-12-.5ZM6-5h9v4H6Z", `${wheel(-7, 2, 3.8)}${wheel(10, 2, 3.8)}M-7 2H10`]
        : ["M-5-2.5L14-6.5l.6 2.4L-4 1Z", `${wheel(0, 1.5, 4.6)}M0 1.5L-13 6`];
    case "leader":
      return [STAR, ""];
    case "hq":
      return [FLAG, ""];
    default:
      return [WAGON, ""];
  }
}

export const Card = ({ side, shift = 0 }: { side: Side; shift?: number }): ReactElement => (
  <rect
    className="cwb-card"
    x={shift - HALF}
    y={shift - HALF}
    width={2 * HALF}
    height={2 * HALF}
    rx={side === "union" ? 1.5 : 8}
  />
);

/** Long text is squeezed to the counter's width. */
function Line({ text, y, size, room }: { text: string; y: number; size: number; room: number }): ReactElement {
  const width = text.length * 0.66 * size;
  const fitted = width > room ? { textLength: room, lengthAdjust: "spacingAndGlyphs" } : {};
  return (
    <text y={y} fontSize={width > 1.7 * room ? 0.85 * size : size} {...fitted}>
      {text}
    </text>
  );
}

export function Counter(props: CounterProps): ReactElement {
  const { side, name = "", figures } = props;
  const [solid, lines] = symbolOf(props);
  return (
    <g className={`cwb-counter cwb-${side}`}>
      <Card side={side} />
      <Line text={name} y={-10} size={9.5} room={37} />
      <g transform={figures ? "translate(0 -0.5)" : `translate(0 ${name ? 4 : 0}) scale(1.1 1.25)`}>
        {solid && <path d={solid} fill="currentColor" />}
        {lines && <path d={lines} fill="none" stroke="currentColor" strokeWidth={1.4} strokeLinejoin="round" />}
      </g>
      {figures && <Line text={figures} y={17} size={11} room={36} />}
    </g>
  );
}

export const CounterIcon = (props: CounterProps): ReactElement => (
  <svg className="cwb-icon" viewBox="-23 -23 46 46" aria-hidden="true">
    <Counter {...props} />
  </svg>
);
