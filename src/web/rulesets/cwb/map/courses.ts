/** The lines that roads, railroads and water follow. */
import type { Feature, Field, Hex, Hexside } from "./field";
import { apart, between, cornerOf, meanOf, RADIUS, WIDTH, type Point } from "./geometry";

export const isWay = ({ kind }: Feature): boolean => kind === "road" || kind === "railroad";

/** A road that leaves the area in play and comes back is in several runs. */
function runsOf(field: Field, feature: Feature): Hex[][] {
  const runs: Hex[][] = [];
  for (const hex of field.all(feature.hexes)) {
    const last = runs.at(-1)?.at(-1);
    if (last && apart(last, hex) < 1.1 * WIDTH) runs.at(-1)?.push(hex);
    else runs.push([hex]);
  }
  return runs.filter((run) => run.length > 1);
}

export interface Ways {
  readonly courses: ReadonlyMap<Feature, Point[][]>;
  /** The point at which the roads of a hex meet. */
  readonly junction: (hex: Hex) => Point;
}

/** Each road is eased off its hexes' centres, or one that ran north would zigzag. */
export function waysOf(field: Field): Ways {
  const runs = field.map.features.filter(isWay).map((feature) => [feature, runsOf(field, feature)] as const);
  const pulls = new Map<Hex, Point[]>();
  for (const run of runs.flatMap(([, each]) => each)) {
    run.forEach((hex, index) => {
      const [before, after] = [run[index - 1], run[index + 1]];
      if (before && after) pulls.set(hex, [...(pulls.get(hex) ?? []), between(hex, between(before, after), 0.42)]);
    });
  }
  const junction = (hex: Hex): Point => meanOf(pulls.get(hex) ?? [hex]);
  const offTheEdge = (end: Hex | undefined, before: Hex | undefined): Point[] => {
    const beyond = end && before && between(before, end, 2);
    return beyond && !field.under(beyond) ? [beyond] : [];
  };
  const course = (run: Hex[]): Point[] => [
    ...offTheEdge(run[0], run[1]),
    ...run.map(junction),
    ...offTheEdge(run.at(-1), run.at(-2)),
  ];
  return { courses: new Map(runs.map(([feature, each]) => [feature, each.map(course)])), junction };
}

export const endsOf = ({ from, index }: Hexside): [Point, Point] => [cornerOf(from, index), cornerOf(from, index + 1)];

/** The API lists a hexside from both its hexes. */
export const once = (hexsides: readonly Hexside[]): Hexside[] => hexsides.filter(({ index, to }) => index < 3 || !to);

/** Joins hexsides end to end, breaking at each fork. */
export function chainsOf(hexsides: readonly Hexside[]): Point[][] {
  const cornerKey = ({ x, y }: Point): string => `${Math.round((2 * x) / WIDTH)},${Math.round((2 * y) / RADIUS)}`;
  const unused = new Set(once(hexsides).map(endsOf));
  const meeting = new Map<string, [Point, Point][]>();
  for (const ends of unused) {
    for (const key of ends.map(cornerKey)) meeting.set(key, [...(meeting.get(key) ?? []), ends]);
  }
  const onward = (from: Point): Point[] => {
    const points = [from];
    for (let at = from; ;) {
      const here = meeting.get(cornerKey(at)) ?? [];
      const next = here.length === 2 ? here.find((ends) => unused.has(ends)) : undefined;
      if (!next) return points;
      unused.delete(next);
      at = cornerKey(next[0]) === cornerKey(at) ? next[1] : next[0];
      points.push(at);
    }
  };
  const chains: Point[][] = [];
  for (const ends of unused) {
    unused.delete(ends);
    chains.push([...onward(ends[0]).reverse(), ...onward(ends[1])]);
  }
  return chains;
}

/** Takes the hexes' zigzag out of a stream, which still runs between the same hexes. */
export const meandering = (chain: readonly Point[]): Point[] =>
  chain.map((point, index) => {
    const [before, after] = [chain[index - 1], chain[index + 1]];
    return before && after ? between(point, between(before, after), 0.3) : point;
  });

export function watercourseOf(field: Field, { hexes }: Feature): Point[][] {
  const banks = new Set(hexes);
  return chainsOf(field.hexsides.filter(({ water, hex, to }) => water && banks.has(hex) && to && banks.has(to.name)));
}
