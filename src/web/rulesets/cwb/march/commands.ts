/** Which commands can be moved as one, and what goes with each. */
import type { CwbAdjustmentInput, CwbMarchOrder, CwbPlanFragment } from "../../../generated/graphql";
import type { CommandRow, Movable } from "../../../kit/march/parts";
import type { March } from "../../../kit/march/use-march";
import { commandIn, inOrderOfBattle, titleOf } from "../orders/chain";
import type { Situation } from "../situation";
import type { Army, Command, Direction, Piece } from "../types";

export interface Aim {
  readonly to?: string;
  readonly formation?: CwbMarchOrder;
  readonly frontTo?: string;
  readonly facing?: Direction;
  /** It is to carry out its written orders instead. */
  readonly byOrders?: boolean;
}

export type Change = Omit<CwbAdjustmentInput, "piece">;
export type Plan = CwbPlanFragment;
export type CwbMarch = March<Aim, Change, Plan>;

/** A division on a goal of its own, or in another seat's hands, is no part of its corps' move. */
function partsOf(army: Army, command: Command): string[] {
  const holderOf = (id: string): unknown => army.seats?.find(({ commands }) => commands.includes(id));
  const under = inOrderOfBattle(army, command.id).filter(
    ({ id, head }) => head === command.head && holderOf(id) === holderOf(command.id),
  );
  return [command, ...under].map(({ id }) => id);
}

export function piecesOf(army: Army, id: string): Piece[] {
  const command = commandIn(army, id);
  const parts = command ? partsOf(army, command) : [];
  return army.pieces.filter((piece) => parts.includes(piece.command));
}

/** An army's corps have orders of their own, so only its staff and trains go with it. */
export const movedTitle = (command: Command): string =>
  command.level === "army" ? "Army headquarters" : titleOf(command);

export function commandRows({ roster, offers }: Situation, army: Army): CommandRow[] {
  const commandOf = (id = ""): string | undefined =>
    (army.pieces.find((piece) => piece.id === id) ?? roster.counter(army.side, id))?.command;
  const able = new Set(
    ["move", "enter", "changeFormation"].flatMap((kind) => offers(kind)).map(({ cwb }) => commandOf(cwb?.pieces[0])),
  );
  const movable = (command: Command): Movable[] => {
    const { id, leader, name } = command;
    const moved = piecesOf(army, id).some(({ spent }) => spent > 0);
    const short = leader && name === id ? (command.leaderName ?? leader) : name;
    return partsOf(army, command).some((part) => able.has(part))
      ? [{ id, title: movedTitle(command), short, moved }]
      : [];
  };
  return inOrderOfBattle(army)
    .filter(({ level }) => level === "army" || level === "corps")
    .map((head) => ({
      title: movedTitle(head),
      whole: movable(head)[0],
      parts: army.commands
        .filter(({ superior, level }) => superior === head.id && level === "division")
        .flatMap(movable),
    }))
    .filter(({ whole, parts }) => whole ?? parts.length > 0);
}
