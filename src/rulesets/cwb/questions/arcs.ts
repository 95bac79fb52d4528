/** Which way a move would leave its pieces facing, and what a unit could fire on from there. */
import { bearing, DIRECTIONS, distance, type Direction, type Hex } from "../../../geometry";
import { isRefusal, refuse, type Refusal, type Side } from "../../../kit";
import { namesOf } from "../actions/offer";
import { rangeOf, refuseBearing } from "../fire/aim";
import type { Leg } from "../movement/leg";
import type { March } from "../movement/march";
import { isUnit } from "../pieces";
import { hexNamed, pieceNamed, supposing, armyOf, unitsAt, type Position } from "../position";
import { isToTheFront, knownEnemy } from "../sight/enemy";
import type { ArgsOf } from "./declared";

/** As far as guns reach. */
const THREATENED_WITHIN = 10;

interface Facings {
  readonly facing?: Direction;
  readonly frontFacings?: Direction[];
}

export function facingsAfter(at: Position, { side, movers }: March, leg: Leg): Facings {
  const lead = movers.find(isUnit);
  if (!lead) return {};
  const [there] = unitsAt(at, side, leg.hex.name);
  const facing = there?.facing ?? (leg.before ? bearing(leg.before.hex, leg.hex) : lead.facing);
  const enemy = lead.formation === "line" ? knownEnemy(at, side).nearest(leg.hex) : undefined;
  if (!enemy || enemy === leg.hex || distance(enemy, leg.hex) > THREATENED_WITHIN) return { facing };
  const likeliestFirst = new Set([lead.facing, bearing(leg.hex, enemy), ...DIRECTIONS]);
  return { facing, frontFacings: [...likeliestFirst].filter((way) => isToTheFront(leg.hex, way, enemy)) };
}

export function fieldOfFire(at: Position, side: Side, args: ArgsOf<"fieldOfFire">): string[] | Refusal {
  const found = pieceNamed(at, side, args.piece);
  if (isRefusal(found)) return found;
  if (!isUnit(found)) return refuse("CANNOT_FIRE", `${found.id} cannot fire: only troops and guns do.`, "11");
  const from = hexNamed(at, args.hex ?? found.hex);
  if (isRefusal(from)) return from;
  const one = { ...found, hex: from.name, facing: args.facing ?? found.facing };
  // It would not stand in its own way in the hex that it has left.
  const then = supposing(at, side, { pieces: armyOf(at, side).pieces.map((each) => (each === found ? one : each)) });
  const isCovered = (hex: Hex): boolean => hex !== from && !refuseBearing(then, side, one, hex);
  return namesOf(at.battle.map.grid.within(from, rangeOf(one)).filter(isCovered));
}
