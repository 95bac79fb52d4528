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
  /** From a node, the shortest way by road to each other that it leads to. */
  readonly waysFrom: (origin: number) => ReadonlyMap<number, Way>;
}

interface Way {
  readonly length: number;
  readonly nodes: readonly number[];
}

function search(origin: number, nodes: readonly Point[], joined: readonly (readonly number[])[]): Map<number, Way> {
  const ways = new Map([[origin, { length: 0, nodes: [origin] }]]);
  const open = [origin];
  for (const here of open) {
    const way = must(ways.get(here), "way");
    for (const next of joined[here] ?? []) {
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
  const joined = nodes.map((): number[] => []);
  for (const [a, b] of links) {
    joined[a]?.push(b);
    joined[b]?.push(a);
  }
  const ways: Map<number, Way>[] = [];
  return { nodes, links, waysFrom: (origin) => (ways[origin] ??= search(origin, nodes, joined)) };
});

/** A place to join or leave the roads. */
interface Ramp {
  readonly link: readonly [number, number];
  readonly point: Point;
  /** From the end of the journey that it serves, as the crow flies. */
  readonly inches: number;
  /** Worked out only if a way by this ramp could be the best. */
  cost?: number;
}

/** How many of the nearest pieces of road are tried, at each end. */
const RAMPS = 5;

/** The end of each leg, the last being the goal. It looks at the ground alone, and not at who stands on it. */
export function quickestWay(at: Position, gait: Gait, from: Point, to: Point): Point[] {
  const { nodes, links, waysFrom } = networkOf(at.battle.map);
  const node = (index: number): Point => must(nodes[index], "node");
  const price = (start: Point, end: Point): number => {
    const leg = surveyLeg(at, gait, start, end);
    return barOn(leg) ? Infinity : costOf(leg);
  };
  let best = { cost: price(from, to), way: [to] };
  const rampsAt = (end: Point, far: Point): Ramp[] =>
    links
      .map((link) => {
        const point = snapped(nearestOnSegment(node(link[0]), node(link[1]), end));
        return { link, point, inches: distance(end, point) };
      })
      .filter(({ point, inches }) => inches + distance(point, far) / gait.rates.road < best.cost)
      .sort((a, b) => a.inches - b.inches)
      .slice(0, RAMPS);

  const consider = (on: Ramp, off: Ramp, length: number, through: readonly number[]): void => {
    const byRoad = length / gait.rates.road;
    const least = (ramp: Ramp): number => ramp.cost ?? ramp.inches / gait.rates.road;
    if (least(on) + byRoad + least(off) >= best.cost) return;
    on.cost ??= price(from, on.point);
    if (on.cost + byRoad + least(off) >= best.cost) return;
    const cost = on.cost + byRoad + (off.cost ??= price(to, off.point));
    if (!within(best.cost, cost)) best = { cost, way: [on.point, ...through.map(node), off.point, to] };
  };

  const onRamps = rampsAt(from, to);
  const offRamps = onRamps.length > 0 ? rampsAt(to, from) : [];
  for (const on of onRamps) {
    for (const off of offRamps) {
      if (on.link === off.link) consider(on, off, distance(on.point, off.point), []);
      for (const first of on.link) {
        for (const last of off.link) {
          const way = waysFrom(first).get(last);
          if (!way) continue;
          consider(on, off, distance(on.point, node(first)) + way.length + distance(node(last), off.point), way.nodes);
        }
      }
    }
  }
  return best.way.filter((point, index) => !within(distance(best.way[index - 1] ?? from, point), 0));
}
