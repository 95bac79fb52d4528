/** How each kind of ground is drawn. Each has a texture of its own, so none depends on its colour. */
import type { ReactElement, ReactNode } from "react";
import type { TableTerrain } from "../../../generated/graphql";

/** In the order of drawing. */
export const TERRAIN_NAMES: Readonly<Record<TableTerrain, string>> = {
  hill: "Hill",
  wheat: "Wheat",
  woods: "Woods",
  marsh: "Marshy woods",
  town: "Town",
  abatis: "Abatis",
  sunkenRoad: "Sunken road",
  stream: "Stream",
  river: "River",
  canal: "Canal or ditch",
  ford: "Ford",
  road: "Road",
  railroad: "Railroad",
  house: "House",
  wall: "Stone wall",
  breastworks: "Breastworks",
};

export const LAYERS = Object.keys(TERRAIN_NAMES) as TableTerrain[];

const Tile = ({ id, size, children }: { id: string; size: number; children: ReactNode }): ReactElement => (
  <pattern id={`table-${id}`} width={size} height={size} patternUnits="userSpaceOnUse">
    {children}
  </pattern>
);

const TREES = [
  [11, 11, 8],
  [33, 8, 6],
  [24, 27, 9],
  [42, 38, 6],
  [8, 39, 7],
] as const;

export const Textures = (): ReactElement => (
  <defs>
    <Tile id="woods" size={50}>
      <rect width={50} height={50} fill="#9db57c" opacity={0.6} />
      {TREES.map(([x, y, r]) => (
        <circle key={x} cx={x} cy={y} r={r} fill="#7f9f62" stroke="#5b7a45" strokeWidth={0.8} opacity={0.75} />
      ))}
    </Tile>
    <Tile id="marsh" size={30}>
      <rect width={30} height={30} fill="#93b5a0" />
      <path
        d="M3 11h12M9 11V4M6 11L4 6M12 11l2-5M17 26h11M22 26v-6M20 26l-2-4M25 26l2-4"
        stroke="#35604f"
        fill="none"
      />
    </Tile>
    <Tile id="wheat" size={8}>
      <rect width={8} height={8} fill="#ecd88a" />
      <path d="M2 1v3M6 5v3" stroke="#ad8f2c" />
    </Tile>
    <Tile id="town" size={32}>
      <rect width={32} height={32} fill="#e6d9bf" />
      <path
        d="M3 3h11v8H3zM18 3h11v11H18zM3 15h9v14H3zM16 19h13v9H16z"
        fill="#bd9682"
        stroke="#86614f"
        strokeWidth={0.6}
      />
    </Tile>
    <Tile id="abatis" size={12}>
      <path d="M2 2l8 8M10 2l-8 8" stroke="#5e4322" />
    </Tile>
  </defs>
);

const Line = (props: { d: string; stroke: string; width: number; dashes?: string }): ReactElement => (
  <path d={props.d} fill="none" stroke={props.stroke} strokeWidth={props.width} strokeDasharray={props.dashes} />
);

type Stroke = readonly [colour: string, width: number, dashes?: string];

/** From the bottom up, given the feature's own width. */
const STROKES: Readonly<Partial<Record<TableTerrain, (width: number) => readonly Stroke[]>>> = {
  hill: () => [
    ["#b1935a", 13, "1 5"],
    ["#97773f", 1.4],
  ],
  stream: (width) => [
    ["#5d8fb3", Math.max(width, 5)],
    ["#a9cbe0", Math.max(width, 5) - 2.4],
  ],
  river: (width) => [
    ["#5d8fb3", Math.max(width, 16)],
    ["#a9cbe0", Math.max(width, 16) - 3],
  ],
  canal: () => [
    ["#44566a", 8],
    ["#a9cbe0", 5],
  ],
  road: (width) => [
    ["#a68c5d", width],
    ["#efe3c2", width - 2.4],
  ],
  railroad: () => [
    ["#3b3328", 10, "1.4 8"],
    ["#3b3328", 2],
  ],
  wall: () => [
    ["#3f3b36", 6],
    ["#b9b4aa", 3.6, "7 1.6"],
  ],
  breastworks: () => [
    ["#5e4322", 13, "1.6 5"],
    ["#7b5a30", 5],
  ],
};

const FILLS: Readonly<Partial<Record<TableTerrain, readonly [fill: string, edge: string, dashes?: string]>>> = {
  hill: ["#e2d3a2", "none"],
  wheat: ["url(#table-wheat)", "#ad8f2c"],
  woods: ["url(#table-woods)", "#5b7a45"],
  marsh: ["url(#table-marsh)", "#35604f", "6 4"],
  town: ["url(#table-town)", "#86614f"],
  abatis: ["url(#table-abatis)", "#5e4322", "3 3"],
  sunkenRoad: ["#c4a46c", "#6d5227"],
  ford: ["#dcebf0", "#3f6f93", "3 3"],
  house: ["#a9715a", "#3b3328"],
};

export const isArea = (kind: TableTerrain): boolean => kind in FILLS;

interface PiecesProps {
  readonly kind: TableTerrain;
  readonly pieces: readonly { readonly d: string; readonly width: number }[];
}

/** Each stroke is laid on all the pieces before the next, so that roads join. */
export function Terrain({ kind, pieces }: PiecesProps): ReactElement {
  const [fill, edge, dashes] = FILLS[kind] ?? [];
  const strokes = pieces.flatMap(({ d, width }) =>
    (STROKES[kind]?.(width) ?? []).map((stroke, layer) => ({ d, stroke, layer })),
  );
  return (
    <g strokeLinejoin="round">
      {fill && pieces.map(({ d }) => <path key={d} d={d} fill={fill} stroke={edge} strokeDasharray={dashes} />)}
      {strokes
        .sort((a, b) => a.layer - b.layer)
        .map(({ d, stroke: [colour, width, pattern] }, index) => (
          <Line key={index} d={d} stroke={colour} width={width} dashes={pattern} />
        ))}
    </g>
  );
}
