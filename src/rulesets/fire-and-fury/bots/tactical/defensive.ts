/** The orders that keep the enemy out of the objectives that he would score for. */
import { nearestOf, offsetOf, pointAt } from "../../../../geometry/table";
import { posed, widthOf } from "../../footprint";

import { partOf, type Command, type Order } from "./commands";
import { coverAt, HEAVY_COVER } from "./ground";
import { awayFrom, holdersOf, pullOf, sectorOf, type Sector } from "./sectors";
import { around, isFit, strengthOf, type Objective, type Placed, type Situation } from "./situation";
import { rangeTo } from "./surroundings";
import type { Temper } from "./temper";

/** Enemies this near to an objective are about to attack it. */
const AT_HAND = 18;
/** Troops this near to an objective belong to its defence. */
const AT_HOME = 10;
/** No troops are called from further away. */
const CALL = 70;
/** The strength that a defence is given for each stand of the attack. */
const DEFENCE = 1.1;
/** The line overlaps its objective by this much on each side. */
const OVERLAP = 7;

/** A brigade cannot be spared if it is in action, or is all that stands between the enemy and its ground. */
function isPosted({ map, enemies, friends }: Situation, unit: Placed): boolean {
  if (!isFit(unit)) return true;
  const { pose } = unit;
  const cover = coverAt(map, pose);
  const foes = around(pose, 30, enemies).filter(isFit);
  if (foes.some((foe) => rangeTo(pose, foe) <= 8)) return true;
  const isInLane = (other: Placed, inches: number, width: number): boolean => {
    const { ahead, right } = offsetOf(pose, other.pose);
    return ahead > 1 && ahead < inches && Math.abs(right) < width;
  };
  const guards = (battery: Placed): boolean =>
    battery.formation === "unlimbered" &&
    around(battery.pose, 25, foes).length > 0 &&
    nearestOf(friends.filter(isFit), (one) => rangeTo(battery.pose, one)) === unit;
  if (around(pose, 8, friends).some(guards)) return true;
  const isMasked = friends.some((one) => isFit(one) && isInLane(one, 9, (widthOf(one) + widthOf(unit)) / 2 - 1));
  return !isMasked && foes.some((foe) => isInLane(foe, cover >= HEAVY_COVER ? 30 : cover > 0 ? 22 : 14, 12));
}

export interface Ward {
  readonly sector: Sector;
  /** The enemy's strength that is making for it, and the part of that which is at hand. */
  readonly threat: number;
  readonly pressing: number;
  held: number;
}

const isLost = ({ enemies, friends }: Situation, objective: Objective): boolean =>
  holdersOf(objective, enemies).length > 0 && holdersOf(objective, friends).length === 0;

export function wardsOf(situation: Situation, reach: number): Ward[] {
  const objectives = situation.terms.objectives.filter(({ side }) => side !== situation.side);
  const foes = situation.enemies.filter(isFit).map((foe) => {
    const goal = nearestOf(objectives, (objective) => pullOf(objective, foe.pose));
    return { foe, goal };
  });
  return objectives.flatMap((objective): Ward[] => {
    const strength = (within: number): number =>
      strengthOf(
        foes
          .filter(({ foe, goal }) => goal === objective && awayFrom(objective, foe.pose) <= within)
          .map(({ foe }) => foe),
      );
    // Any enemy who could walk in is a threat, wherever he seems to be going.
    const isExposed = foes.some(({ foe }) => awayFrom(objective, foe.pose) <= reach / 2);
    const pressing = strength(Math.min(reach, AT_HAND));
    // Brigades that are sent one by one to retake it from a stronger enemy are only lost with it.
    const near = situation.friends.filter((unit) => isFit(unit) && awayFrom(objective, unit.pose) <= AT_HAND);
    if (isLost(situation, objective) && strengthOf(near) < strength(AT_HAND)) return [];
    const threat = strength(reach) || Number(isExposed);
    return threat > 0 ? [{ sector: sectorOf(situation, objective), threat, pressing, held: 0 }] : [];
  });
}

function orderFor(situation: Situation, ward: Ward, command: Command, temper: Temper): Order {
  const { objective, frame, width, ahead, behind } = ward.sector;
  const isCommitted =
    ward.held <= DEFENCE * ward.pressing ||
    temper.commitsReserve ||
    command.contact <= AT_HOME ||
    awayFrom(objective, command.centre) <= 3;
  const aside = Math.max(-width / 2, Math.min(width / 2, offsetOf(frame, command.centre).right));
  const spot = isCommitted ? pointAt(frame, ahead) : pointAt(frame, -behind - 3, aside);
  const retakes = isLost(situation, objective) && awayFrom(objective, command.centre) <= AT_HOME;
  return {
    task: isCommitted ? (retakes ? "attack" : "hold") : "reserve",
    front: posed(situation.clamp(spot, 2), frame.facing),
    frontage: width + (isCommitted ? 2 * OVERLAP : 0),
    ...{ objective, daring: temper.daring },
  };
}

/**
 * Troops go where the defence is furthest short of the threat, for its worth and their distance. A division may be
 * divided, leaving those who are needed in its line. Gives every command or part, with no order if it is not wanted.
 * `reach` is how far off an enemy counts as a threat.
 */
export function defenceOrders(
  situation: Situation,
  commands: readonly Command[],
  temper: Temper,
  reach: number,
): Map<Command, Order | undefined> {
  const orders = new Map<Command, Order | undefined>();
  const wards = wardsOf(situation, reach);
  const away = ({ sector }: Ward, { centre }: Command): number => awayFrom(sector.objective, centre);
  const send = (command: Command, ward: Ward): void => {
    orders.set(command, orderFor(situation, ward, command, temper));
    ward.held += strengthOf(command.brigades);
  };
  const garrisons = situation.terms.objectives.flatMap((objective) =>
    holdersOf(objective, situation.friends).slice(0, 1),
  );

  let spare: Command[] = [];
  const divided = new Map<Command, Command[]>();
  for (const command of commands) {
    if (!wards.some((ward) => away(ward, command) <= CALL)) {
      orders.set(command, undefined);
      continue;
    }
    const posted = command.brigades.filter((unit) => garrisons.includes(unit) || isPosted(situation, unit));
    const others = command.brigades.filter((unit) => !posted.includes(unit));
    if (others.length > 0 && !posted.some(isFit)) {
      spare.push(command);
      continue;
    }
    const line = others.length > 0 ? partOf(situation, posted, command.batteries) : command;
    if (others.length > 0) {
      const rest = partOf(situation, others, []);
      spare.push(rest);
      divided.set(command, [line, rest]);
    }
    const home = nearestOf(
      wards.filter((ward) => away(ward, line) <= AT_HOME),
      (ward) => away(ward, line),
    );
    if (home && home.held < (reach > AT_HAND ? Infinity : home.threat)) send(line, home);
    else orders.set(line, undefined);
  }

  for (;;) {
    const calls = wards.flatMap((ward) => {
      const shortfall = 1 - ward.held / (DEFENCE * ward.threat);
      const urgency = Math.sqrt(shortfall) * ward.sector.objective.points;
      return spare
        .filter((command) => shortfall > 0 && away(ward, command) <= CALL)
        .map((command) => ({ ward, command, delay: (away(ward, command) + 8) / urgency }));
    });
    const call = nearestOf(calls, ({ delay }) => delay);
    if (!call) break;
    send(call.command, call.ward);
    spare = spare.filter((command) => command !== call.command);
  }
  for (const command of spare) orders.set(command, undefined);
  // A division of which no part is wanted stays whole.
  for (const [whole, parts] of divided) {
    if (parts.some((part) => orders.get(part))) continue;
    for (const part of parts) orders.delete(part);
    orders.set(whole, undefined);
  }
  return orders;
}
