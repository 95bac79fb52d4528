/** What is drawn over the table to show a plan, a measure or a move. */
import type { ReactElement } from "react";
import type { TableFootprint, TablePoint } from "../../../generated/graphql";
import type { Face } from "./faces";
import { bearing, INCH, middleOf, outlineOf, pathOf, placedAt, stepFrom } from "./geometry";

export function Halo({
  face: { footprint, position },
  kind,
}: {
  face: Face;
  kind: "selected" | "marked" | "target";
}): ReactElement | null {
  if (footprint) return <path className={`table-halo ${kind}`} d={outlineOf(footprint)} />;
  return position ? <circle className={`table-halo ${kind}`} transform={placedAt(position)} r={7.5} /> : null;
}

const Note = ({ at, children }: { at: TablePoint; children: string }): ReactElement => (
  <text className="table-note" transform={placedAt(at)}>
    {children}
  </text>
);

interface ArrowProps {
  readonly route: readonly TablePoint[];
  readonly kind: "move" | "fire" | "past" | "tape";
  readonly note?: string;
}

export function Arrow({ route, kind, note }: ArrowProps): ReactElement | null {
  const [before, end] = route.slice(-2);
  if (!before || !end) return null;
  return (
    <g className={`table-arrow ${kind}`}>
      <path d={pathOf(route)} />
      <path className="head" d="M0 0l4 9h-8z" transform={placedAt(end, bearing(before, end))} />
      {note && <Note at={middleOf([before, end, end, end])}>{note}</Note>}
    </g>
  );
}

interface ReachProps {
  readonly from: TablePoint;
  readonly radius: number;
  readonly note: string;
  /** The bearing at which the note is lettered. */
  readonly noteAt?: number;
}

export const Reach = ({ from, radius, note, noteAt = 270 }: ReachProps): ReactElement => (
  <g>
    <circle className="table-reach" transform={placedAt(from)} r={radius * INCH} />
    <Note at={stepFrom({ ...from, facing: noteAt }, radius)}>{note}</Note>
  </g>
);

export const Arc = ({ polygon }: { polygon: readonly TablePoint[] }): ReactElement => (
  <path className="table-arc" d={`${pathOf(polygon)}Z`} />
);

/** Where a move would leave a unit, or with no footprint a leader. */
export function Ghost({ at, footprint }: { at: TablePoint; footprint?: TableFootprint | null }): ReactElement {
  if (!footprint) return <circle className="table-ghost" transform={placedAt(at)} r={7.5} />;
  const { stands, standWidth, standDepth } = footprint;
  const fronts = stands.map((stand) =>
    pathOf([-0.5, 0.5].map((side) => stepFrom(stand, standDepth / 2, side * standWidth))),
  );
  const facing = stands[0]?.facing ?? 0;
  const nose = stepFrom({ ...at, facing }, standDepth / 2 + 0.2);
  return (
    <g>
      <path className="table-ghost" d={outlineOf(footprint)} />
      <path className="table-facing" d="M0 -14l8 12h-16z" transform={placedAt(nose, facing)} />
      <path className="table-ghost front" d={fronts.join("")} />
    </g>
  );
}
