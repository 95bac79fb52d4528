/** Moves that the rules demand, made for a player who ends his Movement Phase without having made them. */
import { adjacent, CostField, distance, distanceToNearest, type Hex } from "../../../geometry";
import { houseRuled, type Ruling, type Side } from "../../../kernel";
import { firstRuling } from "../booklet/booklet-rule";
import { anchoredBy, anchorOf, changeCommand, commandName, commandOf, headsOf, piecesUnder } from "../command/chain";
import type { Command } from "../command/command";
import { retireIdleLeaders, troopsOf } from "../command/leaders";
import { hasArrived, isUnderWay, missionOf, toGo, type Mission } from "../command/mission";
import { rearwardOf, RETREAT_POINTS, rideOwedBy } from "../command/obedience";
import { endOrders, isCompulsory } from "../command/order-log";
import { brokenLinks, reaches } from "../command/radius";
import { nameOf } from "../names";
import { idsOf, isExtension, isLeader, isUnit, marchFormation, type Piece } from "../pieces";
import { armyOf, findPiece, hexOf, least, stackAt, stacksOf, survivors, unitsAt } from "../position";
import { knownEnemy, trueEnemy } from "../sight/enemy";
import { updateSightings } from "../sight/sightings";
import type { Umpire } from "../umpire";
import { exitMap, refuseExit } from "./exits";
import { closeUpWhole, trimExtensions } from "./extended-line";
import { changeFormation, setFormation } from "./formation";
import { gaitOf } from "./ground";
import { March, refuseMovers, type Leg } from "./march";
import { makeMove } from "./move";
import { displace } from "./relocate";
import { isOverstacked, refuseStack } from "./stacking";

const WITHDRAW_BEYOND = 2;

type Score = (leg: Leg) => number | readonly number[];

const doneForHim = (rule: string): Ruling => houseRuled(rule, "done for the player");

/** Moves a piece to the hex that scores least, if any beats staying put. It limbers or closes up only if it must go. */
export function marchToBest(umpire: Umpire, side: Side, id: string, score: Score, why: Ruling): void {
  const found = findPiece(umpire, side, id);
  if (!found || found.morale === "routed") return;
  if (found.formation === "unlimbered" && changeFormation(umpire, side, id, "limbered")) return;
  const plan = (): { march: March; leg: Leg } | undefined => {
    const one = findPiece(umpire, side, id);
    if (!one || refuseMovers(umpire, side, [one])) return undefined;
    const march = new March(umpire, side, [one], { forced: true });
    // Nobody is forced into an enemy ZOC, or in among routed troops.
    const leg = least([march.start, ...[...march.destinations()].filter(({ halted }) => !halted)], score);
    return leg?.before && { march, leg };
  };
  if (!plan()) return;
  closeUpWhole(umpire, side, found.brigade, why);
  const planned = plan();
  if (planned) makeMove(umpire, planned.march, planned.leg, undefined, [why]);
  updateSightings(umpire);
}

const cost = (leg: Leg): number => leg.paid[0] ?? 0;

function returnToRadius(umpire: Umpire, side: Side, id: string, why: Ruling): void {
  const one = findPiece(umpire, side, id);
  // The farthest broken link is the one to mend: a stray division goes to its HQ, not round its own leader.
  const link = one && brokenLinks(umpire, side, one).at(-1);
  if (!one || !link) return;
  const field = umpire.battle.ground.toward([hexOf(umpire, link.to)], isUnit(one) ? gaitOf(one) : "leader");
  marchToBest(
    umpire,
    side,
    id,
    (leg) => [reaches(umpire, side, link, leg.hex) ? 0 : field.at(leg.hex), cost(leg)],
    why,
  );
}

/** Leaders go first, so that their brigades have somewhere to go. */
const inMarchOrder = (pieces: readonly Piece[]): string[] =>
  idsOf([...pieces.filter(isLeader), ...pieces.filter((one) => isUnit(one) && !isExtension(one))]);

function retreatHq(umpire: Umpire, side: Side, head: Command, anchor: Piece, points: number): void {
  const rearward = rearwardOf(umpire, side, hexOf(umpire, anchor));
  const { units } = knownEnemy(umpire, side);
  const clearance = (leg: Leg): number => Math.min(99, distanceToNearest(leg.hex, units));
  const short = (leg: Leg): number => Math.max(0, points - anchor.spent - cost(leg));
  const score = (leg: Leg): number[] => [
    Number(!rearward(leg.hex)),
    short(leg),
    Math.floor(cost(leg)),
    -clearance(leg),
  ];
  if (anchor.spent < points) marchToBest(umpire, side, anchor.id, score, doneForHim("10.4"));
  for (const id of inMarchOrder(piecesUnder(umpire, side, head))) returnToRadius(umpire, side, id, doneForHim("10.4"));
}

/** 10.3b: those that cannot march clear are pushed clear. */
function withdraw(umpire: Umpire, side: Side, id: string): void {
  const isClear = (hex: Hex): boolean => distanceToNearest(hex, knownEnemy(umpire, side).units) > WITHDRAW_BEYOND;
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
  const steps = new CostField([from], open, 8);
  const hasRoom = (hex: Hex): boolean =>
    !refuseStack(umpire, side, [one, ...stackAt(umpire, side, hex.name)], hex.name);
  const refuges = umpire.battle.map.grid
    .within(from, 8)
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

/** Carries a whole command as far along its order as it can go: a loose cannon's, or one that a booklet compels. */
export function marchOnOrders(umpire: Umpire, side: Side, head: Command, mission: Mission, why: Ruling): void {
  const left = toGo(umpire, mission);
  const onward = (leg: Leg): number[] => [hasArrived(mission, leg.hex) ? 0 : left(leg.hex), cost(leg)];
  const force = piecesUnder(umpire, side, head).filter((one) => !isExtension(one));
  const goes = force.filter((one) => isUnit(one) || mission.step.task === "exit");
  for (const { id } of goes.toSorted(
    (a, b) => Number(isUnit(b)) - Number(isUnit(a)) || left(hexOf(umpire, a)) - left(hexOf(umpire, b)),
  )) {
    const one = findPiece(umpire, side, id);
    // An HQ leaves last, so that its troops have an order to the end.
    if (!one || (!isUnit(one) && piecesUnder(umpire, side, head).some(isUnit) && anchoredBy(umpire, side, one)))
      continue;
    const safe = distanceToNearest(hexOf(umpire, one), knownEnemy(umpire, side).units) > WITHDRAW_BEYOND;
    if (
      one.formation === "line" &&
      safe &&
      mission.step.task !== "attack" &&
      !hasArrived(mission, hexOf(umpire, one))
    ) {
      closeUpWhole(umpire, side, one.brigade, why);
      changeFormation(umpire, side, id, marchFormation(one));
    }
    if (!hasArrived(mission, hexOf(umpire, one))) marchToBest(umpire, side, id, onward, why);
    const moved = survivors(umpire, side, [id]);
    if (moved.length > 0 && !refuseExit(umpire, side, moved)) exitMap(umpire, side, [id]);
  }
  // Leaders and HQs keep pace with the middle of the column.
  const units = piecesUnder(umpire, side, head)
    .filter(isUnit)
    .toSorted((a, b) => left(hexOf(umpire, a)) - left(hexOf(umpire, b)));
  const middle = units[Math.floor(units.length / 2)];
  const anchor = anchorOf(umpire, side, head);
  if (!middle || !anchor || isUnit(anchor)) return;
  const pace = left(hexOf(umpire, middle));
  const near = units.some((one) => hasArrived(mission, hexOf(umpire, one))) && mission.step.task !== "exit";
  marchToBest(
    umpire,
    side,
    anchor.id,
    near ? onward : (leg) => [Math.max(pace, left(leg.hex)), distance(leg.hex, hexOf(umpire, middle))],
    why,
  );
}

function carryOutDuties(umpire: Umpire, side: Side): void {
  for (const { id } of headsOf(umpire, side)) {
    const head = commandOf(umpire, side, id);
    const anchor = anchorOf(umpire, side, head);
    const mission = missionOf(umpire, side, head);
    if (!anchor) continue;
    if (head.duty === "withdraw") {
      for (const one of piecesUnder(umpire, side, head).filter(isUnit)) withdraw(umpire, side, one.id);
    } else if (head.duty) {
      retreatHq(umpire, side, head, anchor, RETREAT_POINTS[head.duty] / (isUnit(anchor) ? 2 : 1));
    } else if (
      isUnderWay(mission) &&
      (mission.order.source === "looseCannon" || isCompulsory(umpire, side, mission.order))
    ) {
      const loose = mission.order.source === "looseCannon";
      if (mission.step.task !== "defend")
        marchOnOrders(umpire, side, head, mission, doneForHim(loose ? "10.2g" : "10.1i"));
    }
  }
  for (const { id, duty } of armyOf(umpire, side).commands) {
    if (duty)
      changeCommand(umpire, side, id, { duty: undefined }, `${commandName(umpire, side, { id })} has fallen back.`);
  }
}

/** 10.2g: a loose cannon's order lasts for the one turn, and leaves the command with none. */
export function endLooseCannons(umpire: Umpire, side: Side): void {
  for (const { command, source, id } of armyOf(umpire, side).orders) {
    if (source === "looseCannon" && commandOf(umpire, side, command).order === id)
      endOrders(umpire, side, command, "cancelled");
  }
}

/** 25.5. He gets there whatever it costs, since he may not be anywhere else. */
function joinTroops(umpire: Umpire, side: Side, leader: Piece): void {
  const troops = troopsOf(umpire, side, leader.command);
  const excused =
    anchoredBy(umpire, side, leader) &&
    !firstRuling(umpire, (rule) => rule.joinsTroops?.(umpire, side, leader) || undefined);
  if (
    commandOf(umpire, side, leader.command).level !== "division" ||
    excused ||
    troops.some(({ hex }) => hex === leader.hex)
  )
    return;
  const host = least(troops, (one) => distance(hexOf(umpire, one), hexOf(umpire, leader)));
  if (host)
    displace(umpire, side, [leader], [hexOf(umpire, host)], `${leader.id} joins his troops at ${host.hex}.`, [
      doneForHim("10.0a"),
    ]);
}

/** 12.5: the bottom units shift one hex, routed or not. */
function splitStacks(umpire: Umpire, side: Side): void {
  for (const hex of [...stacksOf(umpire, side).keys()]) {
    if (!isOverstacked(umpire, side, stackAt(umpire, side, hex))) continue;
    for (const { id } of unitsAt(umpire, side, hex).reverse()) {
      const [one, stack] = [findPiece(umpire, side, id), stackAt(umpire, side, hex)];
      const kind = stack.filter((other) => (other.kind === "artillery") === (one?.kind === "artillery"));
      if (!one || !isOverstacked(umpire, side, kind)) continue;
      const [from, enemy] = [hexOf(umpire, one), trueEnemy(umpire, side)];
      const open = adjacent(from).filter(
        (to) =>
          !enemy.at(to) &&
          umpire.battle.ground.passable(one, from, to) &&
          !refuseStack(umpire, side, [one, ...stackAt(umpire, side, to.name)], to.name),
      );
      const to = least(open, (next) => [Number(enemy.zoc(next)), unitsAt(umpire, side, next.name).length]);
      if (!to) continue;
      if (one.formation === "unlimbered") setFormation(umpire, side, one, "limbered", 0, doneForHim("12.5"));
      displace(
        umpire,
        side,
        survivors(umpire, side, [id]),
        [to],
        `${nameOf(umpire, side, one)} shifts to ${to.name} to make room.`,
        [doneForHim("12.5")],
      );
    }
  }
}

export function makeOwedMoves(umpire: Umpire, side: Side): void {
  trimExtensions(umpire, side, true);
  carryOutDuties(umpire, side);
  const strays = armyOf(umpire, side).pieces.filter(({ outOfRadius, excused }) => outOfRadius && !excused);
  for (const id of inMarchOrder(strays)) returnToRadius(umpire, side, id, doneForHim("10.5a"));
  for (const leader of armyOf(umpire, side).pieces.filter(isLeader)) {
    const hq = rideOwedBy(umpire, side, leader);
    const field = hq && umpire.battle.ground.toward([hexOf(umpire, hq)]);
    if (field) marchToBest(umpire, side, leader.id, (leg) => field.at(leg.hex), doneForHim("10.0a"));
  }
  splitStacks(umpire, side);
  trimExtensions(umpire, side, true);
  retireIdleLeaders(umpire, side);
  for (const leader of armyOf(umpire, side).pieces.filter(isLeader)) joinTroops(umpire, side, leader);
}
