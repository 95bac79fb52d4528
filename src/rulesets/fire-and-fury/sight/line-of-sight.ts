/** FF-49, FF-50, FF-91, FF-105. */
import { between, covers, distance, gapTo, inches, nearestOf, spansIn } from "../../../geometry/table";
import { totalOf, within, without, type Point, type Span } from "../../../geometry/table";
import { footprintOf, isNear, unitsWhere, type Body } from "../footprint";
import { visibility } from "../options";
import type { Unit } from "../pieces";
import { isBattery, isPlaced, type Placed, type Position } from "../position";
import { features, levelAt, spansOn } from "../terrain";
import { screenAmong } from "./screen";

/** One end of a line of sight. */
export interface End {
  readonly point: Point;
  /** The point whose ground it stands on: the centre of a stand (FF-3). */
  readonly footing: Point;
  readonly unit?: Unit;
}

export interface Obstruction {
  readonly by: string;
  readonly rule: string;
}

export const endOn = (unit: Unit | undefined, point: Point): End => ({
  ...{ unit, point },
  footing: (unit && isPlaced(unit) && nearestOf(footprintOf(unit).stands, (stand) => distance(stand, point))) || point,
});

const INTO_COVER = 2;
const BLIND_ZONE = 2;
const HEIGHTS = 2;

const levelOf = (at: Position, { unit, footing }: End): number =>
  unit?.whereabouts === "offTable" ? HEIGHTS : levelAt(at, footing);

/** A look across the table, from the lower end if there is one. */
interface Look {
  readonly low: End;
  readonly high: End;
  /** Things on ground below this level are seen over, unless they are close to the lower end. */
  readonly overLevel: number;
}

function hillInTheWay(at: Position, { low, high, overLevel }: Look): string | undefined {
  const isFromHeights = overLevel === HEIGHTS;
  if (isFromHeights && levelAt(at, low.footing) > 0) return undefined;
  return features(at, "hill").find(
    (hill) =>
      !within(totalOf(spansIn(hill, low.point, high.point)), 0) &&
      (isFromHeights
        ? within(gapTo(hill, low.point, low.point), BLIND_ZONE)
        : ![low, high].some(({ point, footing }) => covers(hill, footing) || covers(hill, point))),
  )?.name;
}

function coverInTheWay(at: Position, { low, high, overLevel }: Look): number {
  const stretches = spansOn(at, ["woods", "marsh", "town"], low.point, high.point);
  if (overLevel === 0) return totalOf(stretches);
  const hills = overLevel === HEIGHTS ? [] : spansOn(at, ["hill"], low.point, high.point);
  const isClose = ([start]: Span): boolean => within(start, BLIND_ZONE);
  return (
    totalOf(stretches) -
    totalOf(
      without(
        stretches.filter((stretch) => !isClose(stretch)),
        hills,
      ),
    )
  );
}

function unitInTheWay(at: Position, { low, high, overLevel }: Look): Placed | undefined {
  const [from, to] = [low.point, high.point];
  const [middle, length] = [between(from, to, 0.5), distance(from, to)];
  const isBeside = (body: Body): boolean =>
    Math.abs((to.x - from.x) * (body.middle.y - from.y) - (to.y - from.y) * (body.middle.x - from.x)) <=
      body.radius * length && distance(middle, body.middle) <= length / 2 + body.radius;
  const others = unitsWhere(at, isBeside).filter(({ id }) => id !== low.unit?.id && id !== high.unit?.id);
  const isTooHigh = (unit: Placed): boolean =>
    overLevel === 0 || levelAt(at, unit.pose) >= overLevel || isNear(from, unit, BLIND_ZONE);
  return screenAmong(others, from, to, isTooHigh);
}

/** What blocks a line of sight, if anything. It is the same from either end. */
export function obstructionOf(at: Position, a: End, b: End): Obstruction | undefined {
  const limit = visibility(at);
  if (limit !== undefined && !within(distance(a.point, b.point), limit)) return { by: "the fog", rule: "FF-91" };
  const hasGuns = [a, b].some(({ unit }) => unit && isBattery(unit));
  const [levelA, levelB] = hasGuns ? [levelOf(at, a), levelOf(at, b)] : [0, 0];
  const [low, high] = levelA <= levelB ? [a, b] : [b, a];
  const look = { low, high, overLevel: levelA === levelB ? 0 : Math.max(levelA, levelB) };
  const rule = look.overLevel === HEIGHTS ? "FF-105" : look.overLevel > 0 ? "FF-50" : "FF-49";

  const unit = unitInTheWay(at, look);
  if (unit) return { by: unit.name, rule };
  const cover = coverInTheWay(at, look);
  if (!within(cover, INTO_COVER)) return { by: `${inches(cover)} of woods or town`, rule };
  const hill = hillInTheWay(at, look);
  return hill === undefined ? undefined : { by: hill, rule: look.overLevel === HEIGHTS ? rule : "FF-49" };
}
