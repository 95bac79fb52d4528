/** The optional surprise move: whether a command is waiting to make one, and what fire does to it. */
import { ruled, type Side } from "../../../kit";
import type { Piece } from "../pieces";
import type { Position } from "../position";
import type { Umpire } from "../umpire";
import { changeCommand, commandName, headOver, orderInForce } from "./chain";
import type { Command } from "./command";
import { SURPRISE_RULE } from "./optional-rules";

const HARMLESS_FROM = 5;

export function isBanking(at: Position, side: Side, head: Command): boolean {
  const order = orderInForce(at, side, head);
  return order?.surprise === true && order.step === 1 && !head.sprung;
}

/** A command that is banking must march in its next Movement Phase, on half of what it has banked. */
export function giveAway(umpire: Umpire, side: Side, head: Command): void {
  if (!isBanking(umpire, side, head) || head.foundOut) return;
  const why = [ruled(SURPRISE_RULE, "half the bank is lost")];
  changeCommand(umpire, side, head.id, { foundOut: true }, `${commandName(umpire, side, head)} is found out.`, why);
}

export function firedOnWhileBanking(
  umpire: Umpire,
  side: Side,
  units: readonly Piece[],
  range: number,
): "harmless" | undefined {
  const head = units[0] && headOver(umpire, side, units[0]);
  if (!head || !isBanking(umpire, side, head)) return undefined;
  if (range < HARMLESS_FROM) giveAway(umpire, side, head);
  // One that has banked nothing is still just where it seems to be.
  if (range < HARMLESS_FROM || !head.banked) return undefined;
  const summary = `The fire does ${commandName(umpire, side, head)} no real harm.`;
  changeCommand(umpire, side, head.id, {}, summary, [ruled(SURPRISE_RULE, "too far off")]);
  return "harmless";
}
