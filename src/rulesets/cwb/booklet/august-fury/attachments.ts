/** Who may be attached to whom. Batteries are left to the series rules. */
import { refuse, type Refusal, type Side } from "../../../../kit";
import { subordinatesOf, unitsOf } from "../../command/chain";
import type { Command } from "../../command/command";
import type { Position } from "../../position";
import type { BookletRule } from "../booklet-rule";

const EVANS = "E/Rw";

const deny = (message: string): Refusal => refuse("NO_ATTACHMENT", message, "August Fury: attachments");

/** The superior that a division or a brigade is printed with. A battery has none. */
function homeOf({ battle }: Position, side: Side, { id }: Command): string | undefined {
  const roster = battle.rosters[side];
  return roster.printedCommands.get(id)?.superior ?? roster.brigades.get(id)?.command;
}

export const unionAttachments: BookletRule = {
  refuseAttachment(at, side, command, to) {
    const home = homeOf(at, side, command);
    if (side !== "union" || home === undefined || to.id === home) return undefined;
    if (command.id !== "Cav/2v" || to.level !== "corps") return deny(`${command.id} answers only to ${home} Corps.`);
    return unitsOf(at, side, home).some(({ id, brigade = id }) => brigade !== command.id)
      ? deny(`${command.id} may join another corps only while no other unit of ${home} Corps is in play.`)
      : undefined;
  },
};

function refuseTransfer(at: Position, division: Command, to: Command): Refusal | undefined {
  const side = "confederate";
  if (subordinatesOf(at, side, division).some(({ id }) => id === EVANS)) {
    return deny(`${EVANS} must stay in the Right Wing, so it must first leave ${division.id}.`);
  }
  const isExtra = (one: Command): boolean => one.level === "division" && homeOf(at, side, one) !== to.id;
  const extra = to.level === "corps" && isExtra(division) ? subordinatesOf(at, side, to).find(isExtra) : undefined;
  return extra && deny(`${to.id} already has one extra division, ${extra.id}.`);
}

export const confederateAttachments: BookletRule = {
  refuseAttachment(at, side, command, to) {
    if (side !== "confederate") return undefined;
    if (command.id === "Cav" || at.battle.rosters[side].brigades.get(command.id)?.arm === "cavalry") {
      return deny("Confederate cavalry is never attached or detached.");
    }
    if (command.id === EVANS && to.id !== "Rw" && to.superior !== "Rw") {
      return deny(`${EVANS} may be attached only to a division of the Right Wing.`);
    }
    return command.level === "division" ? refuseTransfer(at, command, to) : undefined;
  },
};
