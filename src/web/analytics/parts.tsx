import type { ReactElement, ReactNode } from "react";
import type { FiguresFragment, Scales, Side } from "../generated/graphql";
import { capitalised } from "../kit/words";
import { Emblem } from "../shell/Seats";

export interface ChartProps {
  readonly figures: FiguresFragment;
  readonly scales: Scales;
}

export const decimal = (value: number, places = 1): string =>
  value.toLocaleString("en", { minimumFractionDigits: places, maximumFractionDigits: places });

export const greatest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

/** The least of 1, 2, 5, 10, 20 and so on, or of their fractions, that is no less than `value`. */
export function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return ([1, 2, 5].find((each) => each * power >= value) ?? 10) * power;
}

interface ChartFrameProps {
  readonly title: string;
  readonly note: string;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

export const Chart = ({ title, note, wide = false, children }: ChartFrameProps): ReactElement => (
  <section className={wide ? "stack wide" : "stack"} aria-label={title}>
    <h2>{title}</h2>
    <p className="small muted">{note}</p>
    {children}
  </section>
);

interface TableProps {
  /** The first column names each row, and the rest are figures. */
  readonly heads: readonly string[];
  readonly rows: readonly (readonly ReactNode[])[];
}

/** No more than these fit across a phone. */
const MOST_COLUMNS = 4;

export const Table = ({ heads, rows }: TableProps): ReactElement => (
  <table className={heads.length > MOST_COLUMNS ? "many-columns" : undefined}>
    <thead>
      <tr>
        {heads.map((head, column) => (
          <th key={head} scope="col" className={column > 0 ? "number" : undefined}>
            {head}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(([name, ...cells], row) => (
        <tr key={row}>
          <th scope="row">{name}</th>
          {cells.map((cell, column) => (
            <td key={column} className="number">
              {cell}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

interface BarProps {
  /** Of the whole length, from 0 to 1. */
  readonly share: number;
  readonly side?: Side | null;
  readonly interval?: readonly [low: number, high: number];
  readonly children: string;
}

/** A figure, with a bar beside it. */
export const Bar = ({ share, side, interval, children }: BarProps): ReactElement => (
  <span className="bar-cell">
    <span className="track">
      <span className={`fill ${side ?? ""}`} style={{ width: `${(share || 0) * 100}%` }} />
      {interval && (
        <span className="interval" style={{ left: `${interval[0] * 100}%`, right: `${100 - interval[1] * 100}%` }} />
      )}
    </span>
    {children}
  </span>
);

/** A name under its side's emblem; with no name, the side's own. */
export const Sided = ({ side, name }: { readonly side: Side; readonly name?: string }): ReactElement => (
  <>
    <Emblem seat={side} /> {name && <span className="visually-hidden">{capitalised(side)}: </span>}
    {name ?? capitalised(side)}
  </>
);
