/** What is laid over the map for a moment: zones, rings, routes and arrows. */
import { useMemo, type ReactElement } from "react";
import { useSituation } from "../situation";
import { apart, bearing, between, curveThrough, lineThrough, outlineOf, RADIUS, written, type Point } from "./geometry";
import { borderOf } from "./regions";

interface MarkProps {
  readonly hexes: readonly string[];
  /** Names a class in map.css. Each look differs in its line or shape, as well as its colour. */
  readonly look: string;
}

export function Zone({ hexes, look }: MarkProps): ReactElement | null {
  const { field } = useSituation();
  const d = useMemo(() => borderOf(field.all(hexes)), [field, hexes.join()]);
  return d ? <path className={`cwb-zone cwb-${look}`} d={d} /> : null;
}

export function Rings({ hexes, look }: MarkProps): ReactElement {
  const { field } = useSituation();
  return (
    <g className={`cwb-rings cwb-${look}`}>
      {field.all([...new Set(hexes)]).map((hex) => (
        <g key={hex.name} data-hex={hex.name}>
          <path className="cwb-casing" d={outlineOf(hex, RADIUS + 1)} />
          <path d={outlineOf(hex, RADIUS + 1)} />
        </g>
      ))}
    </g>
  );
}

/** `clear` keeps each end that far from its hex's centre, and so off the counters. */
export function Arrow({
  through,
  look,
  clear = 0,
}: {
  through: readonly Point[];
  look: string;
  clear?: number;
}): ReactElement | null {
  const points = through.filter((point, index) => index === 0 || apart(point, through[index - 1] ?? point) > 1);
  const [first, second, before, last] = [points[0], points[1], points.at(-2), points.at(-1)];
  if (!first || !second || !before || !last) return null;
  const short = (end: Point, next: Point): Point => between(end, next, clear / apart(end, next));
  const tip = short(last, before);
  const d = (look === "order" ? lineThrough : curveThrough)([short(first, second), ...points.slice(1, -1), tip]);
  return (
    <g className={`cwb-arrow cwb-${look}`}>
      <path className="cwb-casing" d={d} />
      <path d={d} />
      <path
        className="cwb-head"
        d="M7 0L-9-8.5-5.5 0-9 8.5Z"
        transform={`translate(${written(tip)}) rotate(${bearing(before, last)})`}
      />
    </g>
  );
}

export function Route({ hexes, look, clear }: MarkProps & { clear?: number }): ReactElement {
  return <Arrow through={useSituation().field.all(hexes)} look={look} clear={clear} />;
}

/** A few words on a ticket above a hex. */
export function Ticket({ hex, text, look }: { hex: string; text: string; look: string }): ReactElement | null {
  const at = useSituation().field.hex(hex);
  const width = 10 + 6.6 * text.length;
  return at ? (
    <g className={`cwb-ticket cwb-${look}`} transform={`translate(${at.x} ${at.y - RADIUS})`}>
      <rect x={-width / 2} y={-9} width={width} height={16} rx={8} />
      <text y={3}>{text}</text>
    </g>
  ) : null;
}
