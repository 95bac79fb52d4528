/** Every stack that the viewer can see, and the markers of those that he once could. */
import { memo, type ReactElement } from "react";
import type { Field } from "../map/field";
import { lineThrough, type Point } from "../map/geometry";
import { countersIn, type Roster } from "../roster";
import { armyOf } from "../situation";
import type { Stack, View } from "../types";
import { spokenTime } from "../words";
import { stackFace } from "./faces";
import { StackCounter, type StackFace } from "./StackCounter";

interface PlacedProps extends StackFace, Point {
  readonly hex: string;
  readonly counter: string;
}

/** Its props are plain values, so a stack that has not changed is not drawn again. */
const Placed = memo(function Placed({ x, y, hex, counter, ...face }: PlacedProps): ReactElement {
  return (
    <g
      className="cwb-stack"
      data-hex={hex}
      data-side={face.side}
      data-counter={counter}
      style={{ transform: `translate(${x}px, ${y}px)` }}
    >
      <StackCounter {...face} />
    </g>
  );
});

interface StacksProps {
  readonly field: Field;
  readonly roster: Roster;
  readonly view: View;
}

/** Ties each extended line to its brigade, and shows the hexes that a road column fills. */
function Ties({ field, roster, view }: StacksProps): ReactElement {
  const known = [
    ...view.armies.flatMap(({ side, pieces }) => pieces.map(({ id, hex, tail }) => ({ side, id, hex, tail }))),
    ...view.stacks.flatMap(({ side, top, hex }) =>
      top && !armyOf(view, side) ? [{ side, id: top, hex, tail: null }] : [],
    ),
  ];
  const ties = known.flatMap(({ side, id, hex, tail }) => {
    const parent =
      roster.isExtension(side, id) &&
      known.find((other) => other.side === side && other.id === roster.parent(side, id));
    const hexes = parent ? [parent.hex] : tail;
    if (!hexes?.length) return [];
    const className = `${parent ? "cwb-tie" : "cwb-tail"} cwb-${side}`;
    return [<path key={side + id} className={className} d={lineThrough(field.all([hex, ...hexes]))} />];
  });
  return <g>{ties}</g>;
}

function LastSeen({ field, roster, view }: StacksProps): ReactElement {
  const markers = view.armies.length === 1 ? (view.armies[0]?.lastSeen ?? []) : [];
  return (
    <g>
      {markers.map(({ stack, time }) =>
        field.all([stack.hex]).map(({ x, y, name }) => (
          <g key={name} className="cwb-last-seen" data-hex={name} transform={`translate(${x} ${y})`}>
            <g>
              <StackCounter {...stackFace(roster, stack, undefined)} zoc={false} morale="normal" />
            </g>
            <text y={31} className="cwb-note">
              {spokenTime(time).split(",")[0]}?
            </text>
          </g>
        )),
      )}
    </g>
  );
}

/** Keyed by its top counter, a stack slides to its new hex. */
const keyOf = (stack: Stack): string => `${stack.side} ${countersIn(stack)[0]}`;

export const Stacks = memo(function Stacks(props: StacksProps): ReactElement {
  const { field, roster, view } = props;
  const stacks = view.stacks.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  const placed = stacks.map((stack) => {
    const { x = 0, y = 0 } = field.hex(stack.hex) ?? {};
    const contested = stacks.some(({ hex, side }) => hex === stack.hex && side !== stack.side);
    const aside = contested ? (stack.side === "union" ? 9 : -9) : 0;
    const face = stackFace(roster, stack, armyOf(view, stack.side));
    return (
      <Placed
        key={keyOf(stack)}
        {...face}
        x={x + aside}
        y={y + aside}
        hex={stack.hex}
        counter={countersIn(stack)[0] ?? ""}
      />
    );
  });
  return (
    <g data-layer="stacks">
      <LastSeen {...props} />
      <Ties {...props} />
      {placed}
    </g>
  );
});
