/** Between the table, in inches with y north, and the drawing, with y down. */
import type { TableFootprint, TableMap, TablePoint, TablePose } from "../../../generated/graphql";
import type { Box, Point } from "../../../kit/camera";

/** The drawing's units to an inch. Browsers letter badly at sizes under one unit. */
export const INCH = 20;

const drawn = ({ x, y }: TablePoint): Point => ({ x: x * INCH, y: -y * INCH });

const hundredths = (value: number): number => Math.round(value * 100) / 100;

export const onTable = ({ x, y }: Point): TablePoint => ({ x: hundredths(x / INCH), y: hundredths(-y / INCH) });

export const apart = (a: TablePoint, b: TablePoint): number => Math.hypot(a.x - b.x, a.y - b.y);

export const bearing = (from: TablePoint, to: TablePoint): number =>
  ((Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI + 360) % 360;

export const inches = (length: number): string => `${Math.round(length * 10) / 10}″`;

export const middleOf = (points: readonly TablePoint[]): TablePoint => ({
  x: points.reduce((total, { x }) => total + x, 0) / points.length,
  y: points.reduce((total, { y }) => total + y, 0) / points.length,
});

const written = (point: TablePoint): string => `${hundredths(point.x * INCH)} ${hundredths(-point.y * INCH)}`;

export const pathOf = (points: readonly TablePoint[]): string => `M${points.map(written).join("L")}`;

export const placedAt = (point: TablePoint, facing = 0): string => `translate(${written(point)}) rotate(${facing})`;

/** The turn of lettering that runs across a facing and is never upside down. */
export const upright = (facing: number): number => ((facing + 90) % 180) - 90;

function axesOf(facing: number): [east: number, north: number] {
  return [Math.sin((facing * Math.PI) / 180), Math.cos((facing * Math.PI) / 180)];
}

export function stepFrom(pose: TablePose, ahead: number, right = 0): TablePoint {
  const [east, north] = axesOf(pose.facing);
  return { x: pose.x + ahead * east + right * north, y: pose.y + ahead * north - right * east };
}

export const outlineOf = ({ stands, standWidth, standDepth }: TableFootprint): string =>
  stands
    .map((stand) => {
      const corners = [
        [1, -1],
        [1, 1],
        [-1, 1],
        [-1, -1],
      ] as const;
      return `${pathOf(corners.map(([ahead, right]) => stepFrom(stand, (ahead * standDepth) / 2, (right * standWidth) / 2)))}Z`;
    })
    .join("");

export const covers = ({ stands, standWidth, standDepth }: TableFootprint, point: TablePoint): boolean =>
  stands.some(({ x, y, facing }) => {
    const [[east, north], dx, dy] = [axesOf(facing), point.x - x, point.y - y];
    return (
      Math.abs(dx * east + dy * north) <= standDepth / 2 + 0.05 &&
      Math.abs(dx * north - dy * east) <= standWidth / 2 + 0.05
    );
  });

/** With a margin in inches. */
export function boxAround(points: readonly TablePoint[], margin: number): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [west, north] = [Math.min(...xs) - margin, Math.max(...ys) + margin];
  const [east, south] = [Math.max(...xs) + margin, Math.min(...ys) - margin];
  return { ...drawn({ x: west, y: north }), width: (east - west) * INCH, height: (north - south) * INCH };
}

export const cornersOf = ({ width, depth }: TableMap): TablePoint[] => [
  { x: 0, y: 0 },
  { x: width, y: 0 },
  { x: width, y: depth },
  { x: 0, y: depth },
];
