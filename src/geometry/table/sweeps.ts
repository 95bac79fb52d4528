/** A convex outline sliding across the table without turning. */
import { direction, TOLERANCE, type Point } from "./points";
import { cornerOf, depthLeftOf, type Polygon } from "./polygons";
import { leftOf } from "./segments";
import type { Span } from "./regions";

/**
 * Over which stretch of a slide along `heading` it would overlap an obstacle, in inches from where it stands: it touches
 * at either end. The start is negative if it overlaps already. Undefined if the obstacle is behind it, or if it would
 * pass clear or only brush by.
 */
export function slideThrough(moving: Polygon, heading: number, obstacle: Polygon): Span | undefined {
  const step = direction(heading);
  let [start, end, deepStart, deepEnd] = [-Infinity, Infinity, -Infinity, Infinity];
  const partedBy = (polygon: Polygon, other: Polygon, way: number): boolean =>
    polygon.some((a, index) => {
      const b = cornerOf(polygon, index + 1);
      const depth = depthLeftOf(a, b, other);
      const moved: Point = { x: a.x + step.x * way, y: a.y + step.y * way };
      const rate = leftOf(a, b, moved);
      if (Math.abs(rate) < 1e-9) return depth <= TOLERANCE;
      if (rate > 0) {
        start = Math.max(start, -depth / rate);
        deepStart = Math.max(deepStart, (TOLERANCE - depth) / rate);
      } else {
        end = Math.min(end, -depth / rate);
        deepEnd = Math.min(deepEnd, (TOLERANCE - depth) / rate);
      }
      return false;
    });
  if (partedBy(obstacle, moving, 1) || partedBy(moving, obstacle, -1)) return undefined;
  return deepStart < deepEnd && deepEnd > 0 ? [start + 0, end] : undefined;
}
