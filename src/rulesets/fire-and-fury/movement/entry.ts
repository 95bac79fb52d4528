/** Reinforcements (FF-116 to FF-118). */
import { inches, snap } from "../../../geometry/table";
import { isRefusal, refuse, type Refusal, sum } from "../../../kit";
import { depthOf, drawnUp, isNear, posed } from "../footprint";
import type { Leader, Unit } from "../pieces";
import { enemiesOf, isBrigade, notOnTable, startOf, unitsOf, type Position } from "../position";
import type { Entry } from "../scenario";
import { draftOf, freshActivity, type Draft } from "./draft";
import { gaitOf } from "./going";

const BLOCKS_ENTRY = 2;

/** Where it may come on now. */
export function entryFor(at: Position, piece: Unit | Leader): Entry | Refusal {
  const start = startOf(at, piece.id);
  if (start.kind !== "arrives") return notOnTable(piece, "FF-118");
  const { entry, turn } = start;
  if (turn > at.state.turn) return refuse("NOT_YET_DUE", `${piece.name} is not due until turn ${turn}.`, "FF-116");
  const enemy = enemiesOf(at, piece).find((one) => isNear(entry, one, BLOCKS_ENTRY));
  return enemy
    ? refuse("ENTRY_BLOCKED", `${enemy.name} is within ${inches(BLOCKS_ENTRY)} of ${entry.name}.`, "FF-118")
    : entry;
}

/** Whatever it has done since, it came on in column or limbered, and in the saddle if it is cavalry. */
const lengthOnEntry = (unit: Unit): number =>
  depthOf({ ...unit, formation: isBrigade(unit) ? "marchColumn" : "limbered", mounted: unit.arm === "cavalry" });

/** A unit with its head at the entry point, having waited for those ahead of it. */
export function entering(at: Position, waiting: Unit): Draft | Refusal {
  const entry = entryFor(at, waiting);
  if (isRefusal(entry)) return entry;
  const ahead = unitsOf(at, waiting.side).filter(({ id, activity }) => {
    const start = startOf(at, id);
    return activity?.entered && start.kind === "arrives" && start.entry.name === entry.name;
  });
  const queue = sum(ahead.map(lengthOnEntry));
  const unit = drawnUp(waiting, posed(entry, entry.facing));
  const { move, road } = gaitOf(unit).rates;
  const inchesLeft = snap(move - queue / road);
  if (inchesLeft <= 0)
    return refuse("ENTRY_CROWDED", `${unit.name} must wait a turn behind those that have entered.`, "FF-118");
  const activity = freshActivity(unit, {
    inchesLeft,
    entered: true,
    ...(isBrigade(unit) && { result: "wellHandled" }),
  });
  return draftOf(unit, activity, true);
}
