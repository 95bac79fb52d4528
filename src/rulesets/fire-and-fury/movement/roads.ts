/** The quickest way to a point for something that may use roads. It is a convenience, and no rule. */
import { between, crossingsOf, distance, distanceToSegment, featuresOf, legsOf } from "../../../geometry/table";
import { nearestOnSegment, snapped, within, type Point, type TableMap } from "../../../geometry/table";
import { memo, must } from "../../../kit";
import { type Position } from "../position";
import { barOn, costOf, surveyLeg, type Gait } from "./going";

interface Network {
  /** Every bend and junction. */
  readonly nodes: readonly Point[];
  /** The straight pieces of road between them. */
  readonly links: readonly (readonly [number, number])[];
  /** From each node, the shortest way by road to each other that it leads to. */
  readonly ways: readonly ReadonlyMap<number, { readonly length: number; readonly nodes: readonly number[] }>[];
}

function waysFrom(origin: number, nodes: readonly Point[], links: Network["links"]): Network["ways"][number] {
  const ways = new Map([[origin, { length: 0, nodes: [origin] }]]);
  const open = [origin];
  for (const here of open) {
    const way = must(ways.get(here), "way");
    for (const next of links.flatMap(([a, b]) => (a === here ? [b] : b === here ? [a] : []))) {
      const length = way.length + distance(must(nodes[here], "node"), must(nodes[next], "node"));
      if (length >= (ways.get(next)?.length ?? Infinity)) continue;
      ways.set(next, { length, nodes: [...way.nodes, next] });
      open.push(next);
    }
  }
  return ways;
}

/** A road that ends this near the middle of another joins it. */
const JOINS = 0.25;

const networkOf = memo((map: TableMap): Network => {
  const lines = featuresOf(map, "road").map(({ line = [] }) => line);
  const legs = lines.flatMap(legsOf);
  const junctions = legs.flatMap(([a, b]) =>
    lines.flatMap((line) => crossingsOf(line, a, b).map((inches) => snapped(between(a, b, inches / distance(a, b))))),
  );
  const nodes = [...lines.flat(), ...junctions].filter(
    (node, index, all) => all.findIndex((other) => within(distance(node, other), JOINS)) === index,
  );
  const links = legs.flatMap(([a, b]) => {
    const stops = [...nodes.entries()]
      .filter(([, node]) => within(distanceToSegment(a, b, node), JOINS))
      .sort(([, one], [, other]) => distance(a, one) - distance(a, other))
      .map(([index]) => index);
    return stops.slice(1).map((to, index): [number, number] => [stops[index] ?? to, to]);
  });
  return { nodes, links, ways: nodes.map((_, origin) => waysFrom(origin, nodes, links)) };
});

interface Ramp {
  readonly link: readonly [number, number];
  readonly point: Point;
  readonly cost: number;
}

/** How many of the nearest pieces of road are tried, at each end. */
const RAMPS = 5;

/** The end of each leg, the last being the goal. It looks at the ground alone, and not at who stands on it. */
export function quickestWay(at: Position, gait: Gait, from: Point, to: Point): Point[] {
  const { nodes, links, ways } = networkOf(at.battle.map);
  const node = (index: number): Point => must(nodes[index], "node");
  const price = (start: Point, end: Point): number => {
    const leg = surveyLeg(at, gait, start, end);
    return barOn(leg) ? Infinity : costOf(leg);
  };
  let best = { cost: price(from, to), way: [to] };
  const rampsAt = (end: Point, far: Point): Ramp[] =>
    links
      .map((link) => ({ link, point: snapped(nearestOnSegment(node(link[0]), node(link[1]), end)) }))
      .filter(({ point }) => distance(end, point) + distance(point, far) / gait.rates.road < best.cost)
      .sort((a, b) => distance(a.point, end) - distance(b.point, end))
      .slice(0, RAMPS)
      .map((ramp) => ({ ...ramp, cost: price(end, ramp.point) }));

  const onRamps = rampsAt(from, to);
  const offRamps = onRamps.length > 0 ? rampsAt(to, from) : [];
  for (const on of onRamps) {
    for (const off of offRamps) {
      const consider = (length: number, through: readonly number[]): void => {
        const cost = on.cost + length / gait.rates.road + off.cost;
        if (!within(best.cost, cost)) best = { cost, way: [on.point, ...through.map(node), off.point, to] };
      };
      if (on.link === off.link) consider(distance(on.point, off.point), []);
      for (const [first, last] of on.link.flatMap((a) => off.link.map((b) => [a, b] as const))) {
        const way = ways[first]?.get(last);
        if (way) consider(distance(on.point, node(first)) + way.length + distance(node(last), off.point), way.nodes);
      }
    }
  }
  return best.way.filter((point, index) => !within(distance(best.way[index - 1] ?? from, point), 0));
}
