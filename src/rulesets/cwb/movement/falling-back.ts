/** Rules 10.3b and 10.4: the withdrawal after stoppage and the emergency retreat, made for the player. */
import { CostField, distanceToNearest, type Hex } from "../../../geometry";
import type { Side } from "../../../kit";
import { anchorOf, piecesUnder } from "../command/chain";
import type { Command } from "../command/command";
import { fromOrigin, rearwardOf, RETREAT_POINTS } from "../command/obedience";
import { nameOf } from "../names";
import { isUnit, type Piece } from "../pieces";
import { armyOf, hexOf, least, stackAt, survivors, unitsAt } from "../position";
import { knownEnemy, trueEnemy } from "../sight/enemy";
import type { Umpire } from "../umpire";
import { closeUpWhole } from "./extended-line";
import { setFormation } from "./formation";
import type { Leg } from "./march";
import { cost, doneForHim, inMarchOrder, marchToBest, returnToRadius } from "./march-for-player";
import { displace } from "./relocate";
import { refuseStack } from "./stacking";

export const SMALL_ARMS_RANGE = 2;
const FARTHEST_PUSH = 8;

function retreatHq(umpire: Umpire, side: Side, head: Command, anchor: Piece, points: number): void {
  const rearward = rearwardOf(umpire, side, hexOf(umpire, anchor));
  const { units } = knownEnemy(umpire, side);
  const clearance = (leg: Leg): number => Math.min(99, distanceToNearest(leg.hex, units));
  const gone = fromOrigin(umpire, anchor);
  const short = (leg: Leg): number => Math.max(0, points - gone(leg.hex));
  const score = (leg: Leg): number[] => [
    Number(!rearward(leg.hex)),
    short(leg),
    Math.floor(cost(leg)),
    -clearance(leg),
  ];
  if (gone(hexOf(umpire, anchor)) < points) marchToBest(umpire, side, anchor.id, score, doneForHim("10.4"));
  for (const id of inMarchOrder(piecesUnder(umpire, side, head))) returnToRadius(umpire, side, id, doneForHim("10.4"));
}

/** 10.3b: those that cannot march clear are pushed clear. */
function withdraw(umpire: Umpire, side: Side, id: string): void {
  const isClear = (hex: Hex): boolean => distanceToNearest(hex, knownEnemy(umpire, side).units) > SMALL_ARMS_RANGE;
  const stuck = (): Piece | undefined => survivors(umpire, side, [id]).find((one) => !isClear(hexOf(umpire, one)));
  if (!stuck()) return;
  const why = doneForHim("10.3b");
  closeUpWhole(umpire, side, stuck()?.brigade, why);
  if (stuck()) marchToBest(umpire, side, id, (leg) => [Number(!isClear(leg.hex)), cost(leg)], why);
  const one = stuck();
  if (!one) return;
  const enemy = trueEnemy(umpire, side);
  const from = hexOf(umpire, one);
  const open = (a: Hex, _side: number, b: Hex): number =>
    !enemy.at(b) && umpire.battle.ground.passable(one, a, b) ? 1 : Infinity;
  const steps = new CostField([from], open, FARTHEST_PUSH);
  const hasRoom = (hex: Hex): boolean =>
    !refuseStack(umpire, side, [one, ...stackAt(umpire, side, hex.name)], hex.name);
  const refuges = umpire.battle.map.grid
    .within(from, FARTHEST_PUSH)
    .filter((hex) => isClear(hex) && steps.at(hex) < Infinity && hasRoom(hex));
  const refuge = least(refuges, (hex) => [steps.at(hex), unitsAt(umpire, side, hex.name).length]);
  if (!refuge) return;
  if (one.formation === "unlimbered") setFormation(umpire, side, one, "limbered", 0, why);
  displace(
    umpire,
    side,
    survivors(umpire, side, [id]),
    [refuge],
    `${nameOf(umpire, side, one)} is pushed back to ${refuge.name}.`,
    [why],
  );
}

export function fallBack(umpire: Umpire, side: Side, head: Command, duty: NonNullable<Command["duty"]>): void {
  const anchor = anchorOf(umpire, side, head);
  // A lone unit has about half a leader's allowance.
  if (anchor && duty !== "withdraw")
    retreatHq(umpire, side, head, anchor, RETREAT_POINTS[duty] / (isUnit(anchor) ? 2 : 1));
  // An emergency retreat is no way out of drawing back from a stopped attack.
  const stopped = armyOf(umpire, side).orders.some(
    ({ command, status, since }) => command === head.id && status === "stopped" && since === umpire.state.turn,
  );
  if (duty !== "withdraw" && !stopped) return;
  for (const one of piecesUnder(umpire, side, head).filter(isUnit)) withdraw(umpire, side, one.id);
}
