/**
 * The army's plan: what to attack, what to hold, and which command does which. A bot has no memory, so it is worked out
 * afresh in each phase. It changes little, because each command is sent to what is nearest to it.
 */
import { centreOf, distance, nearestOf, offsetOf, pointAt } from "../../../../geometry/table";
import { sum } from "../../../../kit";
import { posed, widthOf } from "../../footprint";
import { commandsOf, type Command, type Order } from "./commands";
import { defenceOrders, wardsOf } from "./defensive";
import { coverAt, groundBehind, HEAVY_COVER } from "./ground";
import { withGunReserve } from "./gun-reserve";
import { chooseAttacks, type Odds } from "./objectives";
import { attackOrders, BEATEN, IN_ACTION } from "./offensive";
import { awayFrom, facingAt, holdersOf, sectorOf, troopsAsObjective } from "./sectors";
import { around, isFit, strengthOf, type Objective, type Situation } from "./situation";
import type { Temper } from "./temper";

type Orders = Map<Command, Order>;

/** Enemies this near to an objective may attack it within a few turns. */
const IN_PROSPECT = 45;
/** A command this near to the enemy may be charged in his next turn or two. */
const IN_REACH = 16;

const ODDS = {
  /** It loses unless it takes something. */
  behind: { usual: 1.1, last: 0.85 },
  ahead: { usual: 1.3, last: 1.3 },
  pressing: { usual: 0.8, last: 0.3 },
  /** A defender goes only for what is hardly guarded. */
  raid: { usual: 2.5, last: 2.5 },
} satisfies Record<string, Odds>;

const prizesOf = ({ terms, side }: Situation): Objective[] => terms.objectives.filter((one) => one.side === side);

/** The terms may name a defender. If not, a side attacks if it has ground to gain and is not much the weaker. */
function isAttacker(situation: Situation): boolean {
  const { side, terms, view } = situation;
  if (terms.defender) return terms.defender !== side;
  const mustered = (own: boolean): number =>
    sum(view.units.map((unit) => ((unit.side === side) === own ? (unit.rating?.stands ?? 0) : 0)));
  const needed = prizesOf(situation).length > 0 ? 0.8 : terms.objectives.length > 0 ? 1.5 : 1;
  return mustered(true) >= needed * mustered(false);
}

function isAhead({ seat, side, terms }: Situation): boolean {
  const lead = sum(seat.mustAsk("score", {}).map((score) => (score.side === side ? score.points : -score.points)));
  return lead >= terms.marginal;
}

function attack(
  situation: Situation,
  objectives: readonly Objective[],
  commands: readonly Command[],
  odds: Odds,
  temper: Temper,
): Orders {
  return new Map(
    [...chooseAttacks(situation, objectives, commands, odds)].flatMap(([objective, force]) => [
      ...attackOrders(situation, sectorOf(situation, objective), force, temper),
    ]),
  );
}

function nearestTroops(situation: Situation, commands: readonly Command[]): Objective[] {
  const { enemies } = situation;
  const middle = centreOf(commands.map(({ centre }) => centre));
  const quarry = nearestOf(enemies.some(isFit) ? enemies.filter(isFit) : enemies, ({ pose }) => distance(pose, middle));
  return quarry ? [troopsAsObjective(situation, quarry)] : [];
}

/** A command that nobody needs holds the nearest good ground. One whose attack is given up first gets clear. */
export function standFast(situation: Situation, command: Command, isBreakingOff: boolean, { daring }: Temper): Order {
  const { centre, brigades, contact } = command;
  const here = posed(centre, facingAt(situation, centre));
  const ends = around(centre, 25, brigades).map(
    (unit) => Math.abs(offsetOf(here, unit.pose).right) + widthOf(unit) / 2,
  );
  const frontage = 2 * Math.max(2, ...ends) + 4;
  if (!isBreakingOff) return { task: "hold", front: groundBehind(situation.map, here), frontage, daring };
  if (contact >= IN_REACH) return { task: "hold", front: here, frontage, daring };
  const front = posed(situation.clamp(pointAt(here, contact - 1.5 * IN_REACH), 3), here.facing);
  return { task: "withdraw", front, frontage, daring };
}

/** Those of a defending army who go over to the attack, if that is the plan. None leaves a wall or works. */
function sallying(situation: Situation, commands: readonly Command[], { stance, wing }: Temper): Command[] {
  if (commands.length === 0 || (stance !== "press" && wing === 0)) return [];
  const middle = centreOf(commands.map(({ centre }) => centre));
  const frame = posed(middle, facingAt(situation, middle));
  return commands.filter(
    ({ centre, brigades, contact, fitness }) =>
      offsetOf(frame, centre).right * wing >= 0 &&
      fitness >= BEATEN &&
      contact <= 1.5 * IN_REACH &&
      !brigades.some(({ pose }) => coverAt(situation.map, pose) >= HEAVY_COVER),
  );
}

/** Those that a defending army can spare take what the enemy has left unguarded, and keep what they have taken. */
function raid(situation: Situation, free: readonly Command[], temper: Temper): Orders {
  const isIn = (prize: Objective, { brigades }: Command): boolean => holdersOf(prize, brigades).length > 0;
  const spare = free.filter(({ contact }) => contact > IN_REACH && temper.stance !== "stand");
  const strength = sum(spare.map((command) => command.strength));
  const prizes = prizesOf(situation).filter((prize) => {
    const guards = strengthOf(situation.enemies.filter(({ pose }) => awayFrom(prize, pose) <= 2 * IN_REACH));
    return guards * ODDS.raid.usual < strength || free.some((command) => isIn(prize, command));
  });
  const raiders = free.filter((command) =>
    prizes.some(
      (prize) => isIn(prize, command) || (spare.includes(command) && awayFrom(prize, command.centre) <= IN_PROSPECT),
    ),
  );
  return attack(situation, prizes, raiders, ODDS.raid, temper);
}

/** An order for every command that has a brigade on the table. */
export function planArmy(situation: Situation, temper: Temper): ReadonlyMap<Command, Order> {
  const attacks = isAttacker(situation) && temper.stance !== "stand";
  const commands = commandsOf(situation);
  const sorties = attacks ? [] : sallying(situation, commands, temper);
  const orders: Orders = new Map(
    sorties.flatMap((one) => [
      ...attack(situation, nearestTroops(situation, [one]), [one], ODDS.pressing, { ...temper, wing: 0 }),
    ]),
  );
  const rest = commands.filter((command) => !orders.has(command));
  const free: Command[] = [];
  for (const [command, order] of defenceOrders(situation, rest, temper, attacks ? IN_ACTION : IN_PROSPECT)) {
    if (order) orders.set(command, order);
    else free.push(command);
  }
  const prizes = prizesOf(situation);
  const offensive = !attacks
    ? raid(situation, free, temper)
    : attack(
        situation,
        prizes.length > 0 ? prizes : nearestTroops(situation, free),
        free,
        ODDS[temper.stance === "press" ? "pressing" : isAhead(situation) ? "ahead" : "behind"],
        temper,
      );
  for (const command of free)
    orders.set(command, offensive.get(command) ?? standFast(situation, command, attacks, temper));
  return attacks ? orders : withGunReserve(situation, wardsOf(situation, IN_PROSPECT), orders);
}
