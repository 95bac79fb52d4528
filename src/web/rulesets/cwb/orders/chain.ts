/** Reading the chain of command out of a view. */
import type { CwbOrder } from "../../../generated/graphql";
import type { Army, Command, Piece } from "../types";

export const commandIn = (army: Army | undefined, id: string | null | undefined): Command | undefined =>
  army?.commands.find((command) => command.id === id);

/** Each command, followed by those under it. */
export function inOrderOfBattle(army: Army, superior?: string): Command[] {
  return army.commands
    .filter((command) => (command.superior ?? undefined) === superior)
    .flatMap((command) => [command, ...inOrderOfBattle(army, command.id)]);
}

/**
 * The commands for which a leader might use initiative: his own and those under it. Some booklets lend a corps
 * leader authority over others in his hex, so those are listed too, and the service says whether he has it.
 */
export function inReachOf(army: Army, id: string): Command[] {
  const own = commandIn(army, id);
  if (!own) return [];
  const hexOf = (piece: string | null | undefined): string | undefined =>
    army.pieces.find((each) => each.id === piece)?.hex;
  const post = own.level === "corps" && hexOf(own.leader);
  const beside = army.commands.filter(({ level, anchor }) => post && level !== "army" && hexOf(anchor) === post);
  return [...new Set([own, ...inOrderOfBattle(army, id), ...beside])];
}

/** The order that a command is following, be it its own or its superior's. */
export function orderOver(army: Army, id: string): CwbOrder | undefined {
  const head = commandIn(army, commandIn(army, id)?.head);
  return army.orders.find((order) => order.id === head?.order && order.status === "inForce");
}

export function brigadesOf(army: Army, id: string): Piece[] {
  const under = [id, ...inOrderOfBattle(army, id).map((command) => command.id)];
  return army.pieces.filter((piece) => piece.brigade === piece.id && under.includes(piece.command));
}

/** Where a command is measured from. One with no HQ on the map is where its first piece is. */
export function hexOfCommand(army: Army, id: string): string | undefined {
  const anchor = army.pieces.find((piece) => piece.id === commandIn(army, id)?.anchor);
  const under = [id, ...inOrderOfBattle(army, id).map((command) => command.id)];
  return (anchor ?? army.pieces.find(({ command }) => under.includes(command)))?.hex;
}

/** Most divisions have no name but their id, and are known by their leaders. */
export function titleOf({ id, name, leader, leaderName, level }: Command): string {
  if (level !== "division" || name !== id) return name;
  return leader && !leader.endsWith(` ${id}`) ? `${leaderName ?? leader}’s division (${id})` : `Division ${id}`;
}

export function titleIn(army: Army, id: string): string {
  const command = commandIn(army, id);
  return command ? titleOf(command) : id;
}

export const named = (commands: readonly Command[]): [string, string][] =>
  commands.map((command) => [command.id, titleOf(command)]);
