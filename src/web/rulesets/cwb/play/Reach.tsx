import { memo, type ReactElement } from "react";
import type { CwbLegFragment } from "../../../generated/graphql";
import type { Field } from "../map/field";
import { Zone } from "../map/marks";
import { halves } from "../words";

interface ReachProps {
  readonly field: Field;
  readonly from: string | undefined;
  readonly legs: readonly CwbLegFragment[];
}

export const Reach = memo(function Reach({ field, from, legs }: ReachProps): ReactElement | null {
  if (legs.length === 0) return null;
  return (
    <>
      <Zone hexes={[...(from ? [from] : []), ...legs.map(({ hex }) => hex)]} look="reach" />
      <Zone hexes={legs.filter(({ halts }) => halts).map(({ hex }) => hex)} look="halts" />
      <g className="cwb-costs">
        {legs.map(({ hex, cost, inRadius }) => (
          <text key={hex} data-hex={hex} x={field.hex(hex)?.x} y={(field.hex(hex)?.y ?? 0) + 5}>
            {inRadius ? halves(cost) : `(${halves(cost)})`}
          </text>
        ))}
      </g>
    </>
  );
});
