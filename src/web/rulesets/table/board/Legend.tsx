import { memo, type ReactElement } from "react";
import type { TableMap } from "../../../generated/graphql";
import { Key, Keystrokes, Legend } from "../../../kit/Legend";
import { Grave, Toll } from "../../../kit/Toll";
import type { Face } from "./faces";
import { Figure } from "./Figure";
import { isArea, LAYERS, Terrain, TERRAIN_NAMES } from "./terrain";

/** Each is a name, how its figure differs from two stands of Union infantry, and anything to draw with it. */
export type Samples = readonly (readonly [name: string, face: Partial<Face>, mark?: ReactElement])[];

export const standsOf = (count: number, standDepth = 1): Face["footprint"] => ({
  standWidth: 1,
  standDepth,
  stands: Array.from({ length: count }, (_, index) => ({ x: index - (count - 1) / 2, y: 0, facing: 0 })),
});

const PLAIN: Face = {
  id: "",
  side: "union",
  name: "",
  look: "infantry",
  position: { x: 0, y: 0 },
  footprint: standsOf(2),
  label: "",
  flags: "",
  summary: "",
};

const COMMON: Samples = [
  ["Union: dark and square. The bar is the front", {}],
  ["Confederate: pale and rounded", { side: "confederate" }],
  ["Disordered", { disordered: true, flags: "D" }],
];

const KEYS = [
  ["Arrows", "Move the cursor an inch; with Alt, a quarter; with Shift, the table"],
  ["Enter", "Click at the cursor"],
  ["N", "Next unit that can act"],
  ["Esc", "Cancel"],
  ["+, − and 0", "Zoom in, out, and to the whole table"],
] as const;

export const TableLegend = memo(function TableLegend({
  map,
  samples,
}: {
  map: TableMap;
  samples: Samples;
}): ReactElement {
  return (
    <Legend>
      <ul className="plain">
        {LAYERS.filter((layer) => map.features.some(({ kind }) => kind === layer)).map((kind) => (
          <Key key={kind} name={TERRAIN_NAMES[kind]}>
            <Terrain kind={kind} pieces={[{ d: isArea(kind) ? "M-30 -18H30V18H-30Z" : "M-30 0H30", width: 14 }]} />
          </Key>
        ))}
        <Key name="An objective">
          <g className="table-objective">
            <path d="M-30 -18H30V18H-30Z" />
          </g>
        </Key>
        <Key name="Suffered since your last move: dark for the Union, pale for the Confederates">
          <Toll side="union" about="" rows={["−1 stand"]} transform="scale(1.2) translate(0 -1)" />
          <Toll side="confederate" about="" rows={["no loss"]} transform="scale(1.2) translate(0 17)" />
        </Key>
        <Key name="Destroyed here">
          <Grave side="union" />
        </Key>
        <Key name="A set-up zone">
          <path className="table-zone" d="M-30 -18H30V18H-30Z" />
        </Key>
      </ul>
      <ul className="plain">
        {[...COMMON, ...samples].map(([name, face, mark]) => (
          <Key key={name} name={name}>
            <g transform="scale(1.4)">
              {mark}
              <Figure face={{ ...PLAIN, ...face }} />
            </g>
          </Key>
        ))}
      </ul>
      <Keystrokes keys={KEYS} />
      <p className="muted">{map.credit}</p>
    </Legend>
  );
});
