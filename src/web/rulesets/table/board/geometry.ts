/** Between the table, in inches with y north, and the drawing, with y down. */
import { table } from "../../../../client/portable";
import type { TableFootprint, TableMap, TablePoint } from "../../../generated/graphql";
import type { Box, Point } from "../../../kit/camera";

/** The drawing's units to an inch. Browsers letter badly at sizes under one unit. */
export const INCH = 20;

const drawn = ({ x, y }: TablePoint): Point => ({ x: x * INCH, y: -y * INCH });

const hundredths = (value: number): number => Math.round(value * 100) / 100;

export const onTable = ({ x, y }: Point): TablePoint => ({ x: hundredths(x / INCH), y: hundredths(-y / INCH) });

export const spotOf = ({ x, y }: TablePoint): TablePoint => ({ x, y });

export const apart = table.distance;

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

export const stepFrom = table.pointAt;

export const outlineOf = (footprint: TableFootprint): string =>
  table
    .outlines(footprint)
    .map((corners) => `${pathOf(corners)}Z`)
    .join("");

export const covers = (footprint: TableFootprint, point: TablePoint): boolean => table.covers(footprint, point, 0.05);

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
