/** The ground that a unit's fire covers (FF-52). */
import { snapped, toward, type Point } from "../../../geometry/table";
import { isRefusal, must, refuse, type Refusal, type Viewer } from "../../../kit";
import { longestRange, muzzlesOf, refuseFirer } from "../fire/aim";
import { targetsOf } from "../fire/declaration";
import { moveOrder, refuseMalformedMove } from "../movement/orders";
import { isPlaced, notOnTable, unitNamed, type Placed, type Position } from "../position";
import type { AnswerOf, ArgsOf } from "./declared";
import { afterMove, previewOrder } from "./previews";

/** Degrees off straight ahead, close enough together to pass for a curve. */
const HALF_ARC = Array.from({ length: 10 }, (_, index) => 5 * index);

/** The left half of the left stand's arc, and the right half of the right stand's. */
function arcOf(at: Position, unit: Placed, range: number): Point[] {
  const fronts = muzzlesOf(at, unit).map(({ pose }) => pose);
  const [left, right] = [must(fronts[0], "stand"), must(fronts.at(-1), "stand")];
  return [
    left,
    ...HALF_ARC.toReversed().map((degrees) => toward(left, left.facing - degrees, range)),
    ...HALF_ARC.map((degrees) => toward(right, right.facing + degrees, range)),
    right,
  ].map(snapped);
}

function positionAfter(at: Position, input: ArgsOf<"fieldOfFire">): Position | Refusal {
  const { to, steps, wheel, orLess } = input;
  if ([to, steps, wheel, orLess].every((given) => given === undefined)) return at;
  const planned = refuseMalformedMove(input) ?? previewOrder(at, input.unit, { kind: "move", input }, moveOrder(input));
  return isRefusal(planned) ? planned : afterMove(at, planned);
}

export function fieldOfFire(
  now: Position,
  _viewer: Viewer,
  input: ArgsOf<"fieldOfFire">,
): AnswerOf<"fieldOfFire"> | Refusal {
  const at = positionAfter(now, input);
  if (isRefusal(at)) return at;
  const unit = unitNamed(at, input.unit);
  if (isRefusal(unit)) return unit;
  if (unit.whereabouts === "offTable")
    return refuse("NOT_ON_TABLE", `${unit.name} fires from beyond the edge, and has no arc.`, "FF-104");
  if (!isPlaced(unit)) return notOnTable(unit, "FF-52");
  const range = longestRange(at, unit);
  const cannotFire = refuseFirer(at, unit)?.message;
  return { polygon: arcOf(at, unit, range), range, targets: targetsOf(at, unit), cannotFire };
}
