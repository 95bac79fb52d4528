/** A convex outline sliding across the table without turning. */
import { direction, TOLERANCE, type Point } from "./points";
import { edgesOf, type Polygon } from "./polygons";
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
    edgesOf(polygon).some(([a, b]) => {
      const depth = Math.max(...other.map((corner) => leftOf(a, b, corner)));
      const moved: Point = { x: a.x + step.x * way, y: a.y + step.y * way };
      const rate = leftOf(a, b, moved);
      if (Math.abs(rate) < 1e-9) return depth <= TOLERANCE;
      const [touch, deep] = [-depth / rate, (TOLERANCE - depth) / rate];
      if (rate > 0) [start, deepStart] = [Math.max(start, touch), Math.max(deepStart, deep)];
      else [end, deepEnd] = [Math.min(end, touch), Math.min(deepEnd, deep)];
      return false;
    });
  if (partedBy(obstacle, moving, 1) || partedBy(moving, obstacle, -1)) return undefined;
  return deepStart < deepEnd && deepEnd > 0 ? [start + 0, end] : undefined;
}
