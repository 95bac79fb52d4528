/** Rules 2.3 to 2.5: who in the Army of the Potomac may be attached, be given a goal, or give orders. */
import { refuse, type Refusal, ruled } from "../../../../kit";
import { anchorOf, commandOf, lineOfCommand, ownOrder, subordinatesOf, superiorOf } from "../../command/chain";
import type { Command } from "../../command/command";
import { isPending } from "../../command/order";
import { kindOf } from "../../command/order-kind";
import { armyOf, hexOf, type Position } from "../../position";
import type { BookletRule } from "../booklet-rule";
import { recall, remember, type Note } from "../notes";
import { canTrace, isArmyBattery } from "./army-artillery";
import { isNorthOfRiver } from "./landmarks";

const SIDE = "union";

/** The command that a brigade or a battery is printed with. */
function homeOf({ battle }: Position, { id }: Command): string | undefined {
  const { brigades, batteries } = battle.rosters[SIDE].file;
  return [...brigades, ...batteries].find((one) => one.id === id)?.command;
}

/** Cooke's cavalry and the engineers. */
const isArmyBrigade = ({ battle: { rosters } }: Position, { id }: Command): boolean =>
  rosters[SIDE].brigades.get(id)?.command === rosters[SIDE].army;

const refuseAttaching = (message: string, rule: string): Refusal =>
  refuse("NO_ATTACHMENT", message, `Gaines Mill ${rule}`);

export const potomacAttachments: BookletRule = {
  refuseAttachment(at, side, command, to) {
    if (side !== SIDE) return undefined;
    if (isArmyBrigade(at, command)) {
      return to.level === "corps" ? undefined : refuseAttaching(`${command.id} joins only a corps.`, "2.4b");
    }
    if (isArmyBattery(at, side, command)) {
      return canTrace(at, side, command, to)
        ? undefined
        : refuseAttaching(`${command.id} must be within the radius of ${to.id} to join it.`, "2.4d");
    }
    const isBattery = command.level === "unit" && !at.battle.rosters[side].brigades.has(command.id);
    const staysHome = lineOfCommand(at, side, to).some(({ id }) => id === homeOf(at, command));
    return isBattery && staysHome ? undefined : refuseAttaching(`${command.id} cannot be given to ${to.id}.`, "2.3");
  },
};

/** A goal that is still on its way counts, or a second could be sent after it. */
function hasGoal(at: Position, division: Command): boolean {
  const own = ownOrder(at, SIDE, division);
  const coming = armyOf(at, SIDE)
    .orders.filter(isPending)
    .flatMap((order) => [order, ...(order.goals ?? [])]);
  return (!!own?.goal && own.source !== "looseCannon") || coming.some(({ command }) => command === division.id);
}

function refuseGoals(at: Position, commands: readonly Command[]): Refusal | undefined {
  const deny = (message: string): Refusal => refuse("BAD_ORDER", message, "Gaines Mill 2.3");
  const { printedCommands, brigades } = at.battle.rosters[SIDE];
  const brigade = commands.find(({ id }) => printedCommands.get(brigades.get(id)?.command ?? "")?.level === "division");
  if (brigade) return deny(`${brigade.id} cannot be detached from its division.`);
  const [division, second] = commands.filter(({ level }) => level === "division");
  const corps = division && superiorOf(at, SIDE, division);
  if (!corps) return undefined;
  const isAway = (other: Command): boolean => other.level === "division" && other !== division && hasGoal(at, other);
  const rival = second ?? subordinatesOf(at, SIDE, corps).find(isAway);
  return rival && deny(`${corps.id} may have one division on a goal, and not both ${rival.id} and ${division.id}.`);
}

export const oneGoalACorps: BookletRule = {
  refuseOrder(at, side, text) {
    if (side !== SIDE) return undefined;
    const receivers = new Set([text, ...(text.goals ?? [])].map(({ command }) => commandOf(at, side, command)));
    return refuseGoals(at, [...receivers]);
  },
  /** Even to do nothing, while the corps goes on, would be a goal. */
  refuseInitiative: (at, side, command) => (side === SIDE ? refuseGoals(at, [command]) : undefined),
};

/** They roll at 2, the rating at which the series has any lone unit take orders. */
export const armyBrigades: BookletRule = {
  mayUseInitiative: (at, side, command) => side === SIDE && isArmyBrigade(at, command) && !!anchorOf(at, side, command),
};

const WING_RULE = "Gaines Mill 2.5";
/** A leader's id, or "nobody". Until it is set, Porter. */
const WING_COMMANDER: Note = { side: SIDE, key: "wing commander" };

const leadsTheWing = (at: Position, { level, leader }: Command): boolean =>
  level === "corps" && leader === (recall(at, WING_COMMANDER) ?? "Porter");

export const unionWing: BookletRule = {
  hasAuthority(at, side, own, target) {
    const anchor = anchorOf(at, side, target);
    const underTheArmy = superiorOf(at, side, target)?.level === "army";
    return side === SIDE && leadsTheWing(at, own) && underTheArmy && !!anchor && isNorthOfRiver(at, hexOf(at, anchor));
  },

  refuseOrder(at, side, text) {
    const { wing } = text;
    if (side !== SIDE || !wing) return undefined;
    const deny = (message: string): Refusal => refuse("BAD_ORDER", message, WING_RULE);
    const corps = commandOf(at, side, text.command);
    if (corps.level !== "corps" || wing.change === "add" || wing.divisions) {
      return deny("The Union wing is formed or abolished by an order to a corps, and names no divisions.");
    }
    if (leadsTheWing(at, corps) !== (wing.change === "abolish")) {
      return deny(`${corps.leader} ${wing.change === "form" ? "already commands" : "does not command"} the wing.`);
    }
    return kindOf(at, side, text) === "simple" ? undefined : deny("The order must be a simple one.");
  },

  changeWing(recorder, side, { command }, { change }) {
    if (side !== SIDE) return;
    const corps = commandOf(recorder, side, command);
    if (change === "abolish" && !leadsTheWing(recorder, corps)) return;
    const commander = (change === "form" ? corps.leader : undefined) ?? "nobody";
    remember(recorder, WING_COMMANDER, commander, `The wing is now commanded by ${commander}.`, [
      ruled(WING_RULE, commander),
    ]);
  },
};
