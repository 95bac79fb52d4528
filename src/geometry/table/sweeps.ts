/** A convex outline sliding across the table without turning. */
import { direction, TOLERANCE, type Point } from "./points";
import { cornerOf, depthLeftOf, type Polygon } from "./polygons";
import { leftOf } from "./segments";
import type { Span } from "./regions";

/** How far a polygon reaches in the direction (x, y). */
function reachOf(polygon: Polygon, x: number, y: number): number {
  let most = -Infinity;
  for (let index = 0; index < polygon.length; index++) {
    const corner = polygon[index] as Point;
    most = Math.max(most, corner.x * x + corner.y * y);
  }
  return most;
}

/** Whether all of one polygon lies beyond all of another in the direction (x, y). */
const liesBeyond = (one: Polygon, other: Polygon, x: number, y: number): boolean =>
  -reachOf(one, -x, -y) > reachOf(other, x, y);

/**
 * Over which stretch of a slide along `heading` it would overlap an obstacle, in inches from where it stands: it touches
 * at either end. The start is negative if it overlaps already. Undefined if the obstacle is behind it, or if it would
 * pass clear or only brush by.
 */
export function slideThrough(moving: Polygon, heading: number, obstacle: Polygon): Span | undefined {
  const step = direction(heading);
  // Most obstacles lie to one side of the way, which is much the cheaper thing to test.
  if (liesBeyond(obstacle, moving, step.y, -step.x) || liesBeyond(obstacle, moving, -step.y, step.x)) return undefined;
  let start = -Infinity;
  let end = Infinity;
  let deepStart = -Infinity;
  let deepEnd = Infinity;
  // They overlap while no edge of either parts them. Seen from the moving one, the obstacle comes the other way.
  for (let way = 1; way >= -1; way -= 2) {
    const polygon = way > 0 ? obstacle : moving;
    for (let index = 0; index < polygon.length; index++) {
      const a = cornerOf(polygon, index);
      const b = cornerOf(polygon, index + 1);
      const depth = depthLeftOf(a, b, way > 0 ? moving : obstacle);
      const rate = leftOf(a, b, { x: a.x + step.x * way, y: a.y + step.y * way });
      if (Math.abs(rate) < 1e-9) {
        if (depth <= TOLERANCE) return undefined;
      } else if (rate > 0) {
        start = Math.max(start, -depth / rate);
        deepStart = Math.max(deepStart, (TOLERANCE - depth) / rate);
      } else {
        end = Math.min(end, -depth / rate);
        deepEnd = Math.min(deepEnd, (TOLERANCE - depth) / rate);
      }
      if (!(deepStart < deepEnd && deepEnd > 0)) return undefined;
    }
  }
  return [start + 0, end];
}
