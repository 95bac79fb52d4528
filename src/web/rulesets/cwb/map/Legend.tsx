/** The key, which lists only the terrain that this map has. */
import { memo, type ReactElement } from "react";
import { Key, Keystrokes, Legend } from "../../../kit/Legend";
import { Grave, Toll } from "../../../kit/Toll";
import { spelledOut } from "../../../kit/words";
import { StackCounter, type StackFace } from "../counters/StackCounter";
import type { Terrain } from "../types";
import type { Field } from "./field";
import { levelsOf, linesOf } from "./Ground";
import { Pen, PENS, TERRAIN_NAMES, type PenName } from "./inks";
import { Star } from "./VictoryHexes";

const line = { side: "union", kind: "infantry", formation: "line" } as const;

const COUNTERS: readonly (readonly [string, StackFace])[] = [
  ["Union: dark and square", line],
  ["Confederate: pale and rounded", { ...line, side: "confederate" }],
  ["Fire level and strength", { ...line, name: "Name", figures: "AB 14" }],
  ["Facing, and the front that has a zone of control", { ...line, facing: "E", zoc: true }],
  ["Infantry in column", { ...line, formation: "column" }],
  ["Extended line", { ...line, extension: true }],
  ["Cavalry in line", { ...line, kind: "cavalry" }],
  ["Mounted", { ...line, kind: "cavalry", formation: "mounted" }],
  ["Guns, and gun points", { ...line, kind: "artillery", figures: "5" }],
  ["Limbered", { ...line, kind: "artillery", formation: "limbered" }],
  ["Leader, and rating", { ...line, kind: "leader", figures: "3" }],
  ["With a leader, HQ, wagon or guns", { ...line, beneath: 1, leader: true, hq: true, wagon: true, guns: true }],
  ...(["bloodLust", "shaken", "disorganized", "routed"] as const).map(
    (morale) => [spelledOut(morale), { ...line, morale }] as const,
  ),
  ["Low ammunition", { ...line, lowAmmo: true }],
  ["Wrecked", { ...line, wrecked: true }],
];

const KEYS = [
  ["Arrows", "Move the cursor; with Shift, the map"],
  ["Enter", "Click the hex under the cursor"],
  ["N", "Next stack that can act"],
  ["[ and ]", "Turn the selected stack"],
  ["Esc", "Cancel"],
  ["+, − and 0", "Zoom in, out, and to the whole map"],
] as const;

const Swatch = ({ fill }: { fill: string }): ReactElement => (
  <rect x={-32} y={-20} width={64} height={40} fill={fill} stroke="#a98a55" />
);

export const Credit = ({ field: { map } }: { field: Field }): ReactElement => (
  <>
    {map.northAngle === 90 && <strong>North is to the right. </strong>}A reconstruction with model-estimated heights.{" "}
    {map.credit}
  </>
);

function Contents({ field }: { field: Field }): ReactElement {
  const [levels, lines] = [levelsOf(field), linesOf(field)];
  const terrains = new Set<Terrain>(field.hexes.map(({ terrain }) => terrain).filter((terrain) => terrain !== "clear"));
  return (
    <>
      <ul className="plain">
        {[...new Set([levels[0], levels.at(-1)])].map(
          (each) =>
            each && (
              <Key key={each.level} name={`Level ${each.level}`}>
                <Swatch fill={each.tint} />
              </Key>
            ),
        )}
        {[...terrains].map((terrain) => (
          <Key key={terrain} name={TERRAIN_NAMES[terrain]}>
            <Swatch fill={`url(#cwb-${terrain})`} />
          </Key>
        ))}
        {(Object.keys(PENS) as PenName[]).map(
          (pen) =>
            lines[pen].length > 0 && (
              <Key key={pen} name={PENS[pen].name}>
                <Pen pen={pen} courses={["M-28 0H28"]} />
              </Key>
            ),
        )}
      </ul>
      <ul className="plain">
        {COUNTERS.map(([name, face]) => (
          <Key key={name} name={name}>
            <StackCounter {...face} />
          </Key>
        ))}
        <Key name="A victory hex. Its star is blue if the Union was last in it, and gold if the Confederates were">
          <rect className="cwb-zone cwb-victory" x={-32} y={-20} width={64} height={40} />
          <Star holder="union" transform="translate(-14) scale(1.4)" />
          <Star holder="confederate" transform="translate(14) scale(1.4)" />
        </Key>
        <Key name="Men lost since your last move: dark for the Union’s, pale for the Confederates’">
          <Toll side="union" about="" rows={["−200"]} transform="scale(1.3) translate(0 -1)" />
          <Toll side="confederate" about="" rows={["no loss"]} transform="scale(1.3) translate(0 17)" />
        </Key>
        <Key name="Destroyed here">
          <Grave side="union" />
        </Key>
        <Key name="Within reach, and the cost; in brackets, out of command radius">
          <rect className="cwb-zone cwb-reach" x={-32} y={-20} width={64} height={40} />
        </Key>
        <Key name="An enemy zone of control, where a move ends">
          <rect className="cwb-zone cwb-halts" x={-32} y={-20} width={64} height={40} />
        </Key>
        <Key name="Double-blind: out of sight">
          <rect className="cwb-zone cwb-fog" x={-32} y={-20} width={64} height={40} />
        </Key>
        <Key name="Double-blind: last seen here">
          <g className="cwb-last-seen">
            <g>
              <StackCounter {...line} />
            </g>
          </g>
        </Key>
      </ul>
      <Keystrokes keys={KEYS} />
      <p className="muted">
        <Credit field={field} />
      </p>
    </>
  );
}

export const MapLegend = memo(function MapLegend({ field }: { field: Field }): ReactElement {
  return (
    <Legend>
      <Contents field={field} />
    </Legend>
  );
});
