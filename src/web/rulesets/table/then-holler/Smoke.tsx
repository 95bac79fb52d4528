import type { ReactElement } from "react";
import type { TablePoint } from "../../../generated/graphql";
import { apart, bearing, placedAt, stepFrom } from "../board/geometry";
import type { Samples } from "../board/Legend";

const PUFFS_TO_AN_INCH = 3;
const RADII = [5.5, 4, 6, 4.5];

/** White puffs, as of cotton wool. They are drawn twice so that only the cloud's own edge is inked. */
export function Smoke({ from, to }: { from: TablePoint; to: TablePoint }): ReactElement {
  const start = { ...from, facing: bearing(from, to) };
  const puffs = Array.from({ length: Math.round(apart(from, to) * PUFFS_TO_AN_INCH) + 1 }, (_, index) => (
    <circle
      key={index}
      r={RADII[index % RADII.length]}
      transform={placedAt(stepFrom(start, index / PUFFS_TO_AN_INCH))}
    />
  ));
  return (
    <g className="table-smoke">
      <g className="edge">{puffs}</g>
      {puffs}
    </g>
  );
}

export const SMOKE_SAMPLE: Samples[number] = [
  "Smoke: fire through it does 1 FP less, and a move costs 1 more. An Ace clears it",
  {},
  <Smoke from={{ x: -1, y: 0.75 }} to={{ x: 1, y: 0.75 }} />,
];
