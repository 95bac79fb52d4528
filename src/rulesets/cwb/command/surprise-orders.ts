/** The optional surprise move: what it forbids while a command waits, and what fire does to it. */
import { ruled, type Side } from "../../../kernel";
import type { Piece } from "../pieces";
import type { Position } from "../position";
import type { Umpire } from "../umpire";
import { changeCommand, commandName, headOver, orderInForce } from "./chain";
import type { Command } from "./command";

export const SURPRISE_RULE = "optional: surprise";
const HARMLESS_FROM = 5;

/** `sprung` is 0 once the march has been made. */
export function isBanking(at: Position, side: Side, head: Command): boolean {
  const order = orderInForce(at, side, head);
  return order?.surprise === true && order.step === 1 && head.sprung !== 0;
}

export function firedOnWhileBanking(
  umpire: Umpire,
  side: Side,
  units: readonly Piece[],
  range: number,
): "harmless" | undefined {
  const head = units[0] && headOver(umpire, side, units[0]);
  if (!head || !isBanking(umpire, side, head) || !head.banked) return undefined;
  const name = commandName(umpire, side, head);
  if (range >= HARMLESS_FROM) {
    changeCommand(umpire, side, head.id, {}, `The fire does ${name} no real harm.`, [
      ruled(SURPRISE_RULE, "too far off"),
    ]);
    return "harmless";
  }
  if (head.sprung === undefined) {
    changeCommand(umpire, side, head.id, { sprung: 0.5 }, `${name} is found out.`, [
      ruled(SURPRISE_RULE, "half the bank is lost"),
    ]);
  }
  return undefined;
}
