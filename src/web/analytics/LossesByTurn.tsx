import type { ReactElement } from "react";
import type { Side } from "../generated/graphql";
import { SIDES } from "../kit/sides";
import { capitalised } from "../kit/words";
import { Chart, decimal, greatest, roundUp, Sided, Table, type ChartProps } from "./parts";

const PLOT = { left: 34, top: 10, width: 500, height: 180 };
const MOST_GRID_LINES = 5;
const MOST_TURN_LABELS = 12;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

export function LossesByTurn({ figures: { casualtiesByTurn, games }, scales }: ChartProps): ReactElement | null {
  const most = greatest(casualtiesByTurn.map(({ casualties }) => casualties / games));
  if (most === 0) return null;
  const turns = upTo(greatest(casualtiesByTurn.map(({ turn }) => turn)));
  const meanOf = (side: Side, turn: number): number =>
    (casualtiesByTurn.find((row) => row.side === side && row.turn === turn)?.casualties ?? 0) / games;
  const step = roundUp(most / MOST_GRID_LINES);
  const lines = Math.ceil(most / step);
  const heightOf = (value: number): number => (value / (lines * step)) * PLOT.height;
  const slot = PLOT.width / turns.length;
  const column = Math.min(slot * 0.38, 28);
  const every = Math.max(1, roundUp(turns.length / MOST_TURN_LABELS));
  const base = PLOT.top + PLOT.height;

  return (
    <Chart
      title="Casualties by turn"
      note={`For a game, in ${scales.strength}. The Union is on the left of each pair.`}
    >
      <svg className="columns" viewBox="0 0 540 212" role="img" aria-label="Casualties by turn; the figures follow">
        {[0, ...upTo(lines)].map((line) => (
          <g key={line} transform={`translate(${PLOT.left} ${base - heightOf(line * step)})`}>
            <line x2={PLOT.width} />
            <text x={-6} y={4} textAnchor="end">
              {Number((line * step).toPrecision(3))}
            </text>
          </g>
        ))}
        {turns.map((turn) => (
          <g key={turn} transform={`translate(${PLOT.left + (turn - 0.5) * slot} ${base})`}>
            {SIDES.map((side, index) => {
              const height = heightOf(meanOf(side, turn));
              return (
                <rect key={side} className={side} x={(index - 1) * column} y={-height} width={column} height={height}>
                  <title>{`Turn ${turn}, ${capitalised(side)}: ${decimal(meanOf(side, turn))}`}</title>
                </rect>
              );
            })}
            {turn % every === 0 && (
              <text y={16} textAnchor="middle">
                {turn}
              </text>
            )}
          </g>
        ))}
      </svg>
      <details className="small">
        <summary>
          The figures: <Sided side="union" /> <Sided side="confederate" />
        </summary>
        <Table
          heads={["Turn", ...SIDES.map(capitalised)]}
          rows={turns.map((turn) => [turn, ...SIDES.map((side) => decimal(meanOf(side, turn)))])}
        />
      </details>
    </Chart>
  );
}
