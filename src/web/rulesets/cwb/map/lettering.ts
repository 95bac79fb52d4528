/** Finds each name a place on the map where it covers no other. */
import { isWay, watercourseOf, waysOf } from "./courses";
import type { Feature, Field } from "./field";
import { apart, bearing, between, meanOf, toward, WIDTH, type Point } from "./geometry";

interface Berth extends Point {
  readonly angle: number;
}

export interface Label extends Berth {
  readonly text: string;
  readonly style: "place" | "road" | "water" | "wood";
}

/** Its letter goes in a disc. One with a longer name is labelled as any place is. */
export const LETTERED_ENTRY = /^entry (\w\w?)$/;

/** A long road is named again after this far, so that its name is never far off screen. */
const REPEAT = 22;

/** Beside a course, from its middle outward, and never upside down. */
function alongside(course: readonly Point[], size: number): Berth[] {
  const berths = course.flatMap((_, index) => {
    const [from, to] = [course[Math.max(0, index - 2)], course[Math.min(course.length - 1, index + 2)]];
    if (!from || !to) return [];
    const angle = ((bearing(from, to) + 270) % 180) - 90;
    const middle = meanOf(course.slice(Math.max(0, index - 2), index + 3));
    const bend = apart(middle, between(from, to));
    const rank = Math.abs(index - course.length / 2) + bend;
    return [-90, 90].map((turn) => ({ ...toward(middle, angle + turn, 9 + 0.7 * size), angle, rank }));
  });
  return berths.sort((a, b) => a.rank - b.rank);
}

function stretchesOf(course: readonly Point[], length: number): Point[][] {
  const count = Math.max(1, Math.round(course.length / length));
  const each = course.length / count;
  return Array.from({ length: count }, (_, index) => course.slice(index * each, (index + 1) * each));
}

function around({ x, y }: Point, text: string, size: number): Berth[] {
  const [aside, clear] = [text.length * 0.27 * size + WIDTH / 2, 0.36 * WIDTH + size / 2];
  const offsets = [
    [0, clear],
    [0, -clear],
    [aside, 0],
    [-aside, 0],
    [0, clear + WIDTH / 2],
    [0, -clear - WIDTH / 2],
  ] as const;
  return offsets.map(([east, south]) => ({ x: x + east, y: y + south, angle: 0 }));
}

function within(field: Field, { hexes }: Feature): Berth[] {
  const spots = field.all(hexes);
  const middle = meanOf(spots);
  const nearest = spots.sort((a, b) => apart(a, middle) - apart(b, middle)).slice(0, 20);
  return nearest.map(({ x, y }) => ({ x, y, angle: 0 }));
}

/** The more important names are placed first. One for which there is no room at this size is left out. */
export function labelsOf(field: Field, size: number, everything: boolean, occupied: readonly Point[]): Label[] {
  const labels: Label[] = [];
  const taken: Point[] = [];
  const put = (text: string, style: Label["style"], berths: readonly Berth[]): void => {
    const count = Math.ceil(text.length * 0.55);
    const beads = (berth: Berth): Point[] =>
      Array.from({ length: count + 1 }, (_, index) => toward(berth, berth.angle, (index - count / 2) * size));
    const isFree = (bead: Point): boolean =>
      field.under(bead) !== undefined && taken.every((other) => apart(bead, other) > 1.25 * size);
    const isBare = (bead: Point): boolean => occupied.every((stack) => apart(bead, stack) > (WIDTH + size) / 2);
    const fits = (each: Berth): boolean => beads(each).every(isFree);
    const berth = berths.find((each) => beads(each).every(isBare) && fits(each)) ?? berths.find(fits);
    if (!berth) return;
    taken.push(...beads(berth));
    labels.push({ x: berth.x, y: berth.y, angle: berth.angle, text, style });
  };
  const along = (text: string, style: Label["style"], course: readonly Point[], step: number): void => {
    if (course.length * step < 0.4 * text.length * size) return;
    for (const stretch of stretchesOf(course, (REPEAT * WIDTH * size) / 14 / step))
      put(text, style, alongside(stretch, size));
  };

  const { places, features } = field.map;
  for (const { name, hex } of places.filter((place) => !LETTERED_ENTRY.test(place.name))) {
    const isEntry = name.startsWith("entry ");
    const text = isEntry ? `Entry: ${name.slice("entry ".length).replaceAll("-", " ")}` : name;
    for (const spot of everything || !isEntry ? field.all([hex]) : [])
      put(text, isEntry ? "road" : "place", around(spot, text, size));
  }
  const { courses } = waysOf(field);
  const rank = (feature: Feature): number => (feature.road === "primary" ? 0 : feature.kind === "water" ? 1 : 2);
  for (const feature of [...features].sort((a, b) => rank(a) - rank(b))) {
    const { name, kind, road, hexes } = feature;
    if (labels.some(({ text }) => text === name) || kind === "slope") continue;
    if (isWay(feature)) {
      const shown = everything || road === "primary" || kind === "railroad";
      for (const course of shown ? (courses.get(feature) ?? []) : []) along(name, "road", course, WIDTH);
    } else if (kind === "water") {
      for (const course of watercourseOf(field, feature)) along(name, "water", course, WIDTH / 2);
    } else if (["bridge", "ford", "ford-hex", "town"].includes(kind)) {
      put(name, "place", around(meanOf(field.all(hexes)), name, size));
    } else if (everything) {
      put(name, kind === "river-hexes" ? "water" : "wood", within(field, feature));
    }
  }
  return labels;
}
