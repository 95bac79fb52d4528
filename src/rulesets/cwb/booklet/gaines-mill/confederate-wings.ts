/** Rules 3.1 to 3.3: the orders that make, enlarge and abolish a wing, and who may serve under whom. */
import { isRefusal, refuse, type Refusal, ruled } from "../../../../kit";
import { anchorOf, changeCommand, commandNamed, commandOf, isPartOf, subordinatesOf } from "../../command/chain";
import type { Command } from "../../command/command";
import { isPending, type OrderText, type Wing } from "../../command/order";
import { kindOf } from "../../command/order-kind";
import { armyOf, type Position } from "../../position";
import type { BookletRule } from "../booklet-rule";
import { abolishLeftWing, formLeftWing, isFormed, LEFT_WING, putInWing, WING_RULE } from "./left-wing";

const SIDE = "confederate";
const MOST_DIVISIONS = 4;

const deny = (message: string): Refusal => refuse("NO_WING", message, WING_RULE);

/** Lower is senior. A replacement has no number, and comes last. */
const seniorityOf = ({ battle }: Position, { leader = "" }: Command): number =>
  battle.rosters[SIDE].leader(leader).seniority ?? Infinity;

/** `head` is a wing, or the division whose leader is to form one. */
function refuseMembers(at: Position, head: Command, joining: readonly Command[]): Refusal | undefined {
  const present = head.level === "division" ? [head] : subordinatesOf(at, SIDE, head);
  if (new Set([...present, ...joining].filter(({ level }) => level === "division")).size > MOST_DIVISIONS) {
    return deny(`A wing has at most ${MOST_DIVISIONS} divisions.`);
  }
  const senior = joining.find((division) => seniorityOf(at, division) < seniorityOf(at, head));
  return senior && deny(`${senior.leader} is senior to ${head.leader}, and will not serve under him.`);
}

function divisionsNamed(at: Position, { divisions = [] }: Wing): Command[] | Refusal {
  const named = divisions.map((id) => commandNamed(at, SIDE, id));
  const commands = named.flatMap((one) => (isRefusal(one) ? [] : [one]));
  const odd = commands.find((one) => one.level !== "division" || !anchorOf(at, SIDE, one));
  return named.find(isRefusal) ?? (odd ? deny(`${odd.id} is not a division on the map.`) : commands);
}

/** Asked when the order is written and again when it takes effect, since leaders may have fallen in between. */
function refuseChange(at: Position, receiver: Command, wing: Wing): Refusal | undefined {
  const divisions = divisionsNamed(at, wing);
  if (isRefusal(divisions)) return divisions;
  switch (wing.change) {
    case "form":
      if (isFormed(at)) return deny(`The ${LEFT_WING} must be abolished before another is formed.`);
      return receiver.level === "division" && anchorOf(at, SIDE, receiver)
        ? refuseMembers(at, receiver, divisions)
        : deny("Only a division commander on the map can be given a wing.");
    case "add":
      return receiver.level === "corps" && divisions.length === 1 && divisions[0]?.superior !== receiver.id
        ? refuseMembers(at, receiver, divisions)
        : deny("An order to a wing's commander adds one new division to it.");
    case "abolish":
      return receiver.id === LEFT_WING ? undefined : deny(`Only the ${LEFT_WING} can be abolished.`);
  }
}

/** 3.2 D. */
function refuseWhileForming(at: Position, { command, wing }: OrderText): Refusal | undefined {
  const forming = armyOf(at, SIDE).orders.find((order) => order.wing?.change === "form" && isPending(order));
  if (!forming) return undefined;
  const members = [forming.command, ...(forming.wing?.divisions ?? [])];
  const concerned = members.some((id) => isPartOf(at, SIDE, commandOf(at, SIDE, command), id));
  return concerned || wing?.change === "form"
    ? deny(`Order ${forming.id}, which forms the wing, must be accepted first.`)
    : undefined;
}

export const confederateWings: BookletRule = {
  refuseOrder(at, side, text, source) {
    if (side !== SIDE) return undefined;
    if (text.command === LEFT_WING && !isFormed(at)) return deny(`The ${LEFT_WING} has not been formed.`);
    const waiting = source === "army" ? refuseWhileForming(at, text) : undefined;
    if (waiting || !text.wing) return waiting;
    if (text.wing.change === "form" && kindOf(at, side, text) !== "simple") {
      return deny("The order that forms a wing must be a simple one.");
    }
    return refuseChange(at, commandOf(at, side, text.command), text.wing);
  },

  refuseAttachment(at, side, command, to) {
    if (side !== SIDE) return undefined;
    const roster = at.battle.rosters[side];
    if (roster.brigades.get(command.id)?.arm === "infantry") {
      return refuse("NO_ATTACHMENT", `${command.id} can serve only with its own division.`, "Gaines Mill 3.3");
    }
    if (command.level !== "division" || to.level === "army") return undefined;
    if (command.superior === roster.army) return deny(`It takes an order to ${to.id} to add ${command.id} to it.`);
    return to.id === LEFT_WING && !isFormed(at)
      ? deny(`The ${LEFT_WING} has not been formed.`)
      : refuseMembers(at, to, [command]);
  },

  changeWing(recorder, side, order, wing) {
    if (side !== SIDE) return;
    const refusal = refuseChange(recorder, commandOf(recorder, side, order.command), wing);
    if (refusal) changeCommand(recorder, side, order.command, {}, refusal.message, [ruled(WING_RULE, "no change")]);
    else if (wing.change === "form") formLeftWing(recorder, order, wing.divisions ?? []);
    else if (wing.change === "add") putInWing(recorder, wing.divisions ?? [], order.command);
    else abolishLeftWing(recorder);
  },
};
