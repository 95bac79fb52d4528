/** The ground that a regiment covers (TH-8 to TH-14), and what it touches (TH-44). */
import {
  eachStand,
  boundsOf,
  distance,
  encloses,
  gap,
  mayMeet,
  nearestIn,
  nearestOf,
  offsetOf,
  overlap,
  passesThrough,
  pointAt,
  rectangle,
  snapped,
  within,
  type Bounds,
  type Footprint,
  type Point,
  type Polygon,
  type Pose,
} from "../../geometry/table";
import { memo, must, refuse, type Refusal } from "../../kit";
import type { FieldedRegiment, Regiment } from "./pieces";

export interface Stance {
  readonly pose: Pose;
  readonly stands: number;
  readonly frontage: number;
  readonly lead: number;
}

export const ASPECTS = ["front", "flank", "rear"] as const;
export type Aspect = (typeof ASPECTS)[number];

/** Footprints this near each other are in contact. */
export const CONTACT = 0.1;
const HALF_STAND = 0.5;

export const ranksOf = ({ stands, frontage }: Pick<Stance, "stands" | "frontage">): number =>
  Math.ceil(stands / frontage);

/** The players' shorthand, such as 6-X or 3-1 (TH-10). */
export const shorthand = ({ stands, frontage }: Pick<Stance, "stands" | "frontage">): string =>
  `${frontage}-${stands - frontage || "X"}`;

const footprintOf = ({ pose, stands, frontage, lead }: Stance): Footprint => ({
  standWidth: 1,
  standDepth: 1,
  stands: eachStand(stands, (index) => {
    const { x, y } = snapped(pointAt(pose, -Math.floor(index / frontage), (index % frontage) - lead + 1));
    return { x, y, facing: pose.facing };
  }),
});

/** So many files from the left, and so many ranks from the front. */
const block = ({ pose, lead }: Stance, files: number, ranks: number): Polygon =>
  rectangle(pose, HALF_STAND - lead, HALF_STAND - lead + files, HALF_STAND - ranks, HALF_STAND);

export const frontRankOf = (stance: Stance): Polygon => block(stance, stance.frontage, 1);

/** The middle of the front edge, moved `ahead`. */
export function frontOf({ pose, frontage, lead }: Stance, ahead = 0): Pose {
  const { x, y } = pointAt(pose, HALF_STAND + ahead, (frontage + 1) / 2 - lead);
  return { x, y, facing: pose.facing };
}

interface Outline {
  readonly blocks: readonly Polygon[];
  readonly bounds: Bounds;
}

const outlineOf = memo((stance: Stance): Outline => {
  const { stands, frontage } = stance;
  const blocks = [block(stance, frontage, Math.floor(stands / frontage))];
  // A short rear rank's block runs right through to the front, so that no line can slip along a seam.
  if (stands % frontage > 0) blocks.push(block(stance, stands % frontage, ranksOf(stance)));
  return { blocks, bounds: boundsOf(block(stance, frontage, ranksOf(stance))) };
});

/** One or two rectangles that together are its footprint. */
export const blocksOf = (stance: Stance): readonly Polygon[] => outlineOf(stance).blocks;

export const isNear = (stance: Stance, points: readonly Point[], reach = 0): boolean =>
  mayMeet(outlineOf(stance).bounds, boundsOf(points), reach);

/** Whether a convex outline, or a segment, comes within `reach` of it. */
export const reaches = (stance: Stance, outline: Polygon, reach: number): boolean =>
  isNear(stance, outline, reach) && blocksOf(stance).some((each) => within(gap(each, outline), reach));

const areNear = (a: Stance, b: Stance): boolean => mayMeet(outlineOf(a).bounds, outlineOf(b).bounds, CONTACT);

export const inContact = (a: Stance, b: Stance): boolean =>
  areNear(a, b) && blocksOf(b).some((each) => reaches(a, each, CONTACT));

export const overlaps = (a: Stance, b: Stance): boolean =>
  areNear(a, b) && blocksOf(b).some((other) => blocksOf(a).some((each) => overlap(each, other)));

export const isCrossed = (stance: Stance, from: Point, to: Point): boolean =>
  isNear(stance, [from, to]) && blocksOf(stance).some((each) => passesThrough(each, from, to));

export const standsOn = (stance: Stance, point: Point): boolean =>
  blocksOf(stance).some((each) => encloses(each, point));

export const nearestAmong = (outlines: readonly Polygon[], point: Point): Point | undefined =>
  nearestOf(
    outlines.map((each) => nearestIn(each, point)),
    (each) => distance(each, point),
  );

export const nearestPointOf = (stance: Stance, point: Point): Point =>
  must(nearestAmong(blocksOf(stance), point), "a footprint");

/** Which of its sectors holds a point. One on a ray is in the front or the rear (TH-14). */
export function aspectOf(stance: Stance, point: Point): Aspect {
  const { ahead, right } = offsetOf(frontOf(stance), point);
  const behind = -ahead - ranksOf(stance);
  if (!within(Math.abs(right) - stance.frontage / 2, Math.max(ahead, behind))) return "flank";
  return ahead >= behind ? "front" : "rear";
}

export function drawnUp(unit: Regiment, changes: Partial<Stance> & Pick<Stance, "pose">): FieldedRegiment {
  const changed = { ...unit, ...changes };
  return { ...changed, status: "onTable", footprint: footprintOf(changed) };
}

export interface Formation {
  readonly frontage: number;
  readonly lead: number;
}

/** What is left out stays as it is, except that a new Frontage is led from its middle. */
export function formationFor(unit: Regiment, wanted: Partial<Formation>): Formation | Refusal {
  const frontage = wanted.frontage ?? unit.frontage;
  const lead = wanted.lead ?? (frontage === unit.frontage ? unit.lead : Math.ceil(frontage / 2));
  if (frontage > unit.stands) {
    return refuse("BAD_FORMATION", `${unit.name} can have a Frontage of ${unit.stands} at most.`, "TH-11");
  }
  return lead > frontage
    ? refuse("BAD_FORMATION", `A front rank of ${frontage} has no stand ${lead} to lead it.`, "TH-11")
    : { frontage, lead };
}

/** Its formation once it is down to so many stands (TH-63). */
export function closedUp({ frontage, lead }: Formation, stands: number): Formation {
  const narrowed = Math.min(frontage, stands);
  return { frontage: narrowed, lead: Math.min(lead, narrowed) };
}

/** The fields by which an event says how a regiment now stands. */
export const stanceOf = ({
  pose,
  frontage,
  lead,
  footprint,
}: FieldedRegiment): Pick<FieldedRegiment, "pose" | "frontage" | "lead" | "footprint"> => ({
  pose,
  frontage,
  lead,
  footprint,
});
