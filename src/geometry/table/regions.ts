/** Stretches of ground: a polygon of any shape, or a band along a line. A point on the boundary is inside. */
import pointInPolygon from "point-in-polygon-hao";
import { between, distance, legsOf, TOLERANCE, within, type Point } from "./points";
import { boundsOf, edgesOf, mayMeet, type Bounds } from "./polygons";
import { distanceToSegment, leftOf, segmentGap } from "./segments";

/** It has a polygon, or else a line and perhaps a width. */
export interface Region {
  readonly polygon?: readonly Point[];
  readonly line?: readonly Point[];
  readonly width?: number;
}

/** A stretch of a leg, in inches from its start. */
export type Span = readonly [start: number, end: number];

interface Survey {
  readonly bounds: Bounds;
  readonly edges: readonly (readonly [Point, Point])[];
  /** How far it reaches beyond those edges. */
  readonly reach: number;
  readonly rings?: number[][][];
}

const survey = ({ polygon, line = [], width = 0 }: Region): Survey =>
  polygon
    ? {
        bounds: boundsOf(polygon),
        edges: edgesOf(polygon),
        reach: 0,
        rings: [[...polygon, ...polygon.slice(0, 1)].map(({ x, y }) => [x, y])],
      }
    : { bounds: boundsOf(line), edges: legsOf(line), reach: width / 2 };

const surveys = new WeakMap<Region, Survey>();

function surveyOf(region: Region): Survey {
  let known = surveys.get(region);
  if (!known) surveys.set(region, (known = survey(region)));
  return known;
}

const isInside = ({ rings }: Survey, { x, y }: Point): boolean =>
  rings !== undefined && pointInPolygon([x, y], rings) !== false;

export function covers(region: Region, point: Point): boolean {
  const survey = surveyOf(region);
  if (!mayMeet(survey.bounds, boundsOf([point]), survey.reach)) return false;
  return isInside(survey, point) || survey.edges.some(([a, b]) => within(distanceToSegment(a, b, point), survey.reach));
}

/** The shortest way from a leg to a region; 0 if they meet. For a point, give it as both ends. */
export function gapTo(region: Region, from: Point, to: Point): number {
  const survey = surveyOf(region);
  if (isInside(survey, from)) return 0;
  return Math.max(0, Math.min(...survey.edges.map(([a, b]) => segmentGap(a, b, from, to))) - survey.reach);
}

/** The shares of a leg at which it could pass into or out of the ground that lies within `reach` of an edge. */
function cutsBy([a, b]: readonly [Point, Point], reach: number, from: Point, to: Point): number[] {
  const [start, end] = [leftOf(a, b, from), leftOf(a, b, to)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const square = dx * dx + dy * dy;
  const byCorners = [a, b].flatMap((corner) => {
    const abreast = ((corner.x - from.x) * dx + (corner.y - from.y) * dy) / square;
    const aside = leftOf(from, to, corner);
    if (!within(Math.abs(aside), reach)) return [];
    const half = Math.sqrt(Math.max(0, reach * reach - aside * aside) / square);
    return [abreast - half, abreast + half];
  });
  return [(start - reach) / (start - end), (start + reach) / (start - end), ...byCorners];
}

/** Joins those that meet, and puts them in order. */
export function merged(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && within(start, last[1])) joined[joined.length - 1] = [last[0], Math.max(last[1], end)];
    else joined.push([start, end]);
  }
  return joined;
}

/** The stretches of a leg that lie in a region, in order. Where it only touches, the stretch has no length. */
export function spansIn(region: Region, from: Point, to: Point): Span[] {
  const { bounds, edges, reach } = surveyOf(region);
  if (!mayMeet(bounds, boundsOf([from, to]), reach)) return [];
  const length = distance(from, to);
  if (length === 0) return covers(region, from) ? [[0, 0]] : [];
  const inner = edges.flatMap((edge) => cutsBy(edge, reach, from, to)).filter((share) => share > 0 && share < 1);
  const cuts = [...new Set([0, ...inner, 1])].sort((a, b) => a - b);
  const isIn = (share: number): boolean => covers(region, between(from, to, share));
  return merged(
    cuts.flatMap((cut, index): Span[] => {
      const next = cuts[index + 1];
      if (next !== undefined && isIn((cut + next) / 2)) return [[cut * length, next * length]];
      return isIn(cut) ? [[cut * length, cut * length]] : [];
    }),
  );
}

export const spansInAny = (regions: readonly Region[], from: Point, to: Point): Span[] =>
  merged(regions.flatMap((region) => spansIn(region, from, to)));

export const totalOf = (spans: readonly Span[]): number =>
  spans.reduce((total, [start, end]) => total + end - start, 0);

/** What is left of some stretches outside others. A mere touch is kept, unless it is in one of the others. */
export const without = (spans: readonly Span[], others: readonly Span[]): Span[] =>
  others.reduce<Span[]>(
    (left, [from, to]) =>
      left.flatMap(([start, end]): Span[] => {
        if (!within(from, end) || !within(start, to)) return [[start, end]];
        const pieces: Span[] = [
          [start, from],
          [to, end],
        ];
        return pieces.filter(([first, last]) => last - first > TOLERANCE);
      }),
    [...spans],
  );
