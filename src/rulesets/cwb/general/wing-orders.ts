/** The orders that make, enlarge and abolish a wing, or name a wing commander, and who may serve under whom. */
import { isRefusal, refuse, type Refusal, ruled } from "../../../kit";
import type { BookletRule } from "../booklet/booklet-rule";
import { remember } from "../booklet/notes";
import { anchorOf, changeCommand, commandNamed, commandOf, isPartOf, subordinatesOf } from "../command/chain";
import type { Command } from "../command/command";
import { isPending, type OrderText, type Wing } from "../command/order";
import { kindOf } from "../command/order-kind";
import { armyOf, type Position } from "../position";
import { leadsTheWing, WING_COMMANDER } from "./command";
import type { Rule } from "./declared";
import { caseOf } from "./in-force";
import { abolishWing, formWing, isFormed, putInWing, type Wings } from "./wings";

const deny = (rule: Wings, message: string): Refusal => refuse("NO_WING", message, caseOf(rule));

const unformed = (at: Position, rule: Wings): string[] =>
  rule.wings.filter((id) => at.battle.rosters[rule.side].printedCommands.has(id) && !isFormed(at, rule, id));

const refuseUnformed = (at: Position, rule: Wings, id: string): Refusal | undefined =>
  unformed(at, rule).includes(id) ? deny(rule, `The ${id} has not been formed.`) : undefined;

/** `head` is a wing, or the division whose leader is to form one. */
function refuseMembers(at: Position, rule: Wings, head: Command, joining: readonly Command[]): Refusal | undefined {
  const present = head.level === "division" ? [head] : subordinatesOf(at, rule.side, head);
  if (new Set([...present, ...joining].filter(({ level }) => level === "division")).size > rule.mostDivisions) {
    return deny(rule, `A wing has at most ${rule.mostDivisions} divisions.`);
  }
  // Lower is senior. A replacement has no number, and comes last.
  const seniorityOf = ({ leader = "" }: Command): number =>
    at.battle.rosters[rule.side].leader(leader).seniority ?? Infinity;
  const senior = joining.find((division) => seniorityOf(division) < seniorityOf(head));
  return senior && deny(rule, `${senior.leader} is senior to ${head.leader}, and will not serve under him.`);
}

function divisionsNamed(at: Position, rule: Wings, { divisions = [] }: Wing): Command[] | Refusal {
  const named = divisions.map((id) => commandNamed(at, rule.side, id));
  const commands = named.flatMap((one) => (isRefusal(one) ? [] : [one]));
  const odd = commands.find((one) => one.level !== "division" || !anchorOf(at, rule.side, one));
  return named.find(isRefusal) ?? (odd ? deny(rule, `${odd.id} is not a division on the map.`) : commands);
}

/** Asked when the order is written and again when it takes effect, since leaders may have fallen in between. */
function refuseChange(at: Position, rule: Wings, receiver: Command, wing: Wing): Refusal | undefined {
  const divisions = divisionsNamed(at, rule, wing);
  if (isRefusal(divisions)) return divisions;
  const names = rule.wings.join(" or the ");
  switch (wing.change) {
    case "form":
      if (unformed(at, rule).length === 0)
        return deny(rule, `The ${names} must be abolished before another is formed.`);
      return receiver.level === "division" && anchorOf(at, rule.side, receiver)
        ? refuseMembers(at, rule, receiver, divisions)
        : deny(rule, "Only a division commander on the map can be given a wing.");
    case "add":
      return receiver.level === "corps" && divisions.length === 1 && divisions[0]?.superior !== receiver.id
        ? refuseMembers(at, rule, receiver, divisions)
        : deny(rule, "An order to a wing's commander adds one new division to it.");
    case "abolish":
      return rule.wings.includes(receiver.id) ? undefined : deny(rule, `Only the ${names} can be abolished.`);
  }
}

function refuseWhileForming(at: Position, rule: Wings, { command, wing }: OrderText): Refusal | undefined {
  const { side } = rule;
  const forming = armyOf(at, side).orders.find((order) => order.wing?.change === "form" && isPending(order));
  if (!forming) return undefined;
  const members = [forming.command, ...(forming.wing?.divisions ?? [])];
  const concerned = members.some((id) => isPartOf(at, side, commandOf(at, side, command), id));
  return concerned || wing?.change === "form"
    ? deny(rule, `Order ${forming.id}, which forms the wing, must be accepted first.`)
    : undefined;
}

export const wingHooks = (rule: Wings): BookletRule => ({
  refuseOrder(at, side, text, source) {
    if (side !== rule.side) return undefined;
    const early =
      refuseUnformed(at, rule, text.command) ?? (source === "army" ? refuseWhileForming(at, rule, text) : undefined);
    if (early || !text.wing) return early;
    if (text.wing.change === "form" && kindOf(at, side, text) !== "simple") {
      return deny(rule, "The order that forms a wing must be a simple one.");
    }
    return refuseChange(at, rule, commandOf(at, side, text.command), text.wing);
  },

  refuseAttachment(at, side, command, to) {
    if (side !== rule.side || command.level !== "division" || to.level === "army") return undefined;
    if (command.superior === at.battle.rosters[side].army) {
      return deny(rule, `It takes an order to ${to.id} to add ${command.id} to it.`);
    }
    return refuseUnformed(at, rule, to.id) ?? refuseMembers(at, rule, to, [command]);
  },

  changeWing(recorder, side, order, wing) {
    if (side !== rule.side) return;
    const refusal = refuseChange(recorder, rule, commandOf(recorder, side, order.command), wing);
    const [next = ""] = unformed(recorder, rule);
    if (refusal) changeCommand(recorder, side, order.command, {}, refusal.message, [ruled(caseOf(rule), "no change")]);
    else if (wing.change === "form") formWing(recorder, rule, next, order);
    else if (wing.change === "add") putInWing(recorder, rule, wing.divisions ?? [], order.command);
    else abolishWing(recorder, rule, order);
  },
});

export const wingCommanderHooks = (rule: Rule<"wingCommanders">): BookletRule => ({
  refuseOrder(at, side, text) {
    const { wing } = text;
    if (side !== rule.side || !wing) return undefined;
    const bad = (message: string): Refusal => refuse("BAD_ORDER", message, caseOf(rule));
    const corps = commandOf(at, side, text.command);
    if (corps.level !== "corps" || wing.change === "add" || wing.divisions) {
      return bad("This wing is formed or abolished by an order to a corps, and names no divisions.");
    }
    if (leadsTheWing(at, rule, corps) !== (wing.change === "abolish")) {
      return bad(`${corps.leader} ${wing.change === "form" ? "already commands" : "does not command"} the wing.`);
    }
    return kindOf(at, side, text) === "simple" ? undefined : bad("The order must be a simple one.");
  },

  changeWing(recorder, side, { command }, { change }) {
    if (side !== rule.side) return;
    const corps = commandOf(recorder, side, command);
    if (change === "abolish" && !leadsTheWing(recorder, rule, corps)) return;
    const commander = (change === "form" ? corps.leader : undefined) ?? "nobody";
    remember(recorder, { side, key: WING_COMMANDER }, commander, `The wing is now commanded by ${commander}.`, [
      ruled(caseOf(rule), commander),
    ]);
  },
});
