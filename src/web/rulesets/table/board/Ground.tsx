/** All that play does not change: the cloth, its terrain and names, and the rulers round it. */
import { memo, type ReactElement } from "react";
import type { TableFeature, TableMap, TablePoint, TableZone } from "../../../generated/graphql";
import { apart, bearing, cornersOf, INCH, middleOf, pathOf, placedAt, upright } from "./geometry";
import { LAYERS, Terrain, Textures } from "./terrain";

/** In inches. */
export const FRAME = 3;
const RULER_STEP = 6;

/** A large table is seen from further off. */
const letteringOf = ({ width }: TableMap): number => (width > 60 ? 24 : 13);

function FeatureName({
  feature: { name, polygon, line, kind },
  size,
}: {
  feature: TableFeature;
  size: number;
}): ReactElement | null {
  if (polygon) {
    // Troops gather in the middle of a feature, so its name goes along the near edge; a town's or a small one's goes beneath it.
    const [south, north] = [Math.min(...polygon.map(({ y }) => y)), Math.max(...polygon.map(({ y }) => y))];
    const isRoomy = north - south > 3 && kind !== "town";
    const y = isRoomy ? south + 1 : south - size / 22;
    return (
      <text
        transform={placedAt({ x: middleOf(polygon).x, y })}
        className={`table-name ${kind}`}
        fontSize={north - south > 3 ? size : size * 0.75}
      >
        {name}
      </text>
    );
  }
  // Troops stand all along these, and would hide the name.
  if (kind === "wall" || kind === "breastworks") return null;
  const legs = (line ?? []).flatMap((to, index, all): [TablePoint, TablePoint][] =>
    index > 0 ? [[all[index - 1] ?? to, to]] : [],
  );
  const [leg] = legs.sort((a, b) => apart(...b) - apart(...a));
  if (!leg || apart(...leg) * INCH < name.length * size * 0.7) return null;
  const [from, to] = leg;
  return (
    <text
      transform={placedAt(middleOf([from, from, to]), upright(bearing(from, to) + 90))}
      className={`table-name ${kind}`}
      fontSize={size * 0.75}
    >
      {name}
    </text>
  );
}

function Rulers({ map: { width, depth } }: { map: TableMap }): ReactElement {
  const marks = (length: number): number[] =>
    Array.from({ length: Math.floor(length / RULER_STEP) + 1 }, (_, index) => index * RULER_STEP);
  const grid = [
    ...marks(width).map((x) =>
      pathOf([
        { x, y: 0 },
        { x, y: depth },
      ]),
    ),
    ...marks(depth).map((y) =>
      pathOf([
        { x: 0, y },
        { x: width, y },
      ]),
    ),
  ];
  const figures = [
    ...marks(width).map((x) => [x, { x, y: -0.8 }] as const),
    ...marks(depth).map((y) => [y, { x: -1, y }] as const),
  ];
  return (
    <g className="table-rulers">
      <path d={grid.join("")} />
      {figures.map(([figure, at], index) => (
        <text key={index} transform={placedAt(at)}>
          {figure}″
        </text>
      ))}
    </g>
  );
}

export const Ground = memo(function Ground({ map }: { readonly map: TableMap }): ReactElement {
  const [cloth, size] = [`${pathOf(cornersOf(map))}Z`, letteringOf(map)];
  return (
    <g aria-hidden="true">
      <Textures />
      <clipPath id="table-cloth">
        <path d={cloth} />
      </clipPath>
      <rect
        className="table-frame"
        x={-FRAME * INCH}
        y={-(map.depth + FRAME) * INCH}
        width={(map.width + 2 * FRAME) * INCH}
        height={(map.depth + 2 * FRAME) * INCH}
      />
      <path className="table-cloth" d={cloth} />
      <g clipPath="url(#table-cloth)">
        {LAYERS.map((kind) => (
          <Terrain
            key={kind}
            kind={kind}
            pieces={map.features
              .filter((feature) => feature.kind === kind)
              .map(({ polygon, line, width }) => ({
                d: polygon ? `${pathOf(polygon)}Z` : pathOf(line ?? []),
                width: (width ?? 0) * INCH,
              }))}
          />
        ))}
      </g>
      <Rulers map={map} />
      {map.features.map((feature) => (
        <FeatureName key={feature.name} feature={feature} size={size} />
      ))}
      {map.landmarks.map((landmark) => (
        <g key={landmark.name} transform={placedAt(landmark)}>
          <circle r={3} />
          <text
            className="table-name landmark"
            y={landmark.y > map.depth - 1 ? -46 : landmark.y < 1 ? 42 : size}
            fontSize={size * 0.7}
          >
            {landmark.name}
          </text>
        </g>
      ))}
    </g>
  );
});

export const Zones = memo(function Zones({ zones }: { readonly zones: readonly TableZone[] }): ReactElement {
  return (
    <g aria-hidden="true">
      {zones.map(({ polygon }, index) => (
        <path key={index} className="table-zone" d={`${pathOf(polygon)}Z`} />
      ))}
    </g>
  );
});
