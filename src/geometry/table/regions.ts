/** Stretches of ground: a polygon of any shape, or a band along a line. A point on the boundary is inside. */
import pointInPolygon from "point-in-polygon-hao";
import { between, distance, legsOf, TOLERANCE, within, type Point } from "./points";
import { boundsOf, depthLeftOf, edgesOf, mayMeet, type Bounds } from "./polygons";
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
  readonly corners: readonly Point[];
  readonly edges: readonly (readonly [Point, Point])[];
  /** How far it reaches beyond those edges. */
  readonly reach: number;
  readonly rings?: number[][][];
}

const survey = ({ polygon, line = [], width = 0 }: Region): Survey =>
  polygon
    ? {
        bounds: boundsOf(polygon),
        corners: polygon,
        edges: edgesOf(polygon),
        reach: 0,
        rings: [[...polygon, ...polygon.slice(0, 1)].map(({ x, y }) => [x, y])],
      }
    : { bounds: boundsOf(line), corners: line, edges: legsOf(line), reach: width / 2 };

const surveys = new WeakMap<Region, Survey>();

function surveyOf(region: Region): Survey {
  let known = surveys.get(region);
  if (!known) surveys.set(region, (known = survey(region)));
  return known;
}

const isInside = ({ rings }: Survey, { x, y }: Point): boolean =>
  rings !== undefined && pointInPolygon([x, y], rings) !== false;

function holds(survey: Survey, point: Point): boolean {
  const { bounds, edges, reach } = survey;
  if (!mayMeet(bounds, { west: point.x, east: point.x, south: point.y, north: point.y }, reach)) return false;
  return isInside(survey, point) || edges.some((edge) => within(distanceToSegment(edge[0], edge[1], point), reach));
}

export const covers = (region: Region, point: Point): boolean => holds(surveyOf(region), point);

/** The shortest way from a leg to a region; 0 if they meet. For a point, give it as both ends. */
export function gapTo(region: Region, from: Point, to: Point): number {
  const survey = surveyOf(region);
  if (isInside(survey, from)) return 0;
  return Math.max(0, Math.min(...survey.edges.map(([a, b]) => segmentGap(a, b, from, to))) - survey.reach);
}

/** The shares of a leg, from 0 to 1, at which it could pass into or out of a region. In order, and each once. */
function cutsBy({ edges, corners, reach }: Survey, from: Point, to: Point): number[] {
  const cuts = [0, 1];
  const cut = (share: number): void => {
    if (share > 0 && share < 1 && !cuts.includes(share)) cuts.push(share);
  };
  for (const edge of edges) {
    const start = leftOf(edge[0], edge[1], from);
    const end = leftOf(edge[0], edge[1], to);
    cut((start - reach) / (start - end));
    cut((start + reach) / (start - end));
  }
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const square = dx * dx + dy * dy;
  for (const corner of corners) {
    const aside = leftOf(from, to, corner);
    if (!within(Math.abs(aside), reach)) continue;
    const abreast = ((corner.x - from.x) * dx + (corner.y - from.y) * dy) / square;
    const half = Math.sqrt(Math.max(0, reach * reach - aside * aside) / square);
    cut(abreast - half);
    cut(abreast + half);
  }
  return cuts.sort((a, b) => a - b);
}

/** Whether a region lies well to one side of the endless line through two points. */
const liesAside = ({ corners, reach }: Survey, from: Point, to: Point): boolean =>
  depthLeftOf(from, to, corners) < -reach - 2 * TOLERANCE || depthLeftOf(to, from, corners) < -reach - 2 * TOLERANCE;

/** Joins those that meet, and puts them in order. */
function merged(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const span of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && within(span[0], last[1])) joined[joined.length - 1] = [last[0], Math.max(last[1], span[1])];
    else joined.push(span);
  }
  return joined;
}

/** The stretches of a leg that lie in a region, in order. Where it only touches, the stretch has no length. */
export function spansIn(region: Region, from: Point, to: Point): Span[] {
  const survey = surveyOf(region);
  if (!mayMeet(survey.bounds, boundsOf([from, to]), survey.reach)) return [];
  const length = distance(from, to);
  if (length === 0) return holds(survey, from) ? [[0, 0]] : [];
  if (liesAside(survey, from, to)) return [];
  const spans: Span[] = [];
  cutsBy(survey, from, to).forEach((cut, index, cuts) => {
    const next = cuts[index + 1];
    if (next !== undefined && holds(survey, between(from, to, (cut + next) / 2)))
      spans.push([cut * length, next * length]);
    else if (holds(survey, between(from, to, cut))) spans.push([cut * length, cut * length]);
  });
  return merged(spans);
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
