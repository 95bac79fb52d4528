/** The optional surprise move: whether a command is waiting to make one, and what fire does to it. */
import { ruled, type Side } from "../../../kit";
import type { Piece } from "../pieces";
import type { Position } from "../position";
import type { CwbRecorder } from "../recorder";
import { changeCommand, commandName, headOver, orderInForce } from "./chain";
import type { Command } from "./command";
import { SURPRISE_RULE } from "./optional-rules";

const HARMLESS_FROM = 5;

export function isBanking(at: Position, side: Side, head: Command): boolean {
  const order = orderInForce(at, side, head);
  return order?.surprise === true && order.step === 1 && !head.sprung;
}

/** A command that is banking must march in its next Movement Phase, on half of what it has banked. */
export function giveAway(recorder: CwbRecorder, side: Side, head: Command): void {
  if (!isBanking(recorder, side, head) || head.foundOut) return;
  const why = [ruled(SURPRISE_RULE, "half the bank is lost")];
  changeCommand(recorder, side, head.id, { foundOut: true }, `${commandName(recorder, side, head)} is found out.`, why);
}

export function firedOnWhileBanking(
  recorder: CwbRecorder,
  side: Side,
  units: readonly Piece[],
  range: number,
): "harmless" | undefined {
  const head = units[0] && headOver(recorder, side, units[0]);
  if (!head || !isBanking(recorder, side, head)) return undefined;
  if (range < HARMLESS_FROM) giveAway(recorder, side, head);
  // One that has banked nothing is still just where it seems to be.
  if (range < HARMLESS_FROM || !head.banked) return undefined;
  const summary = `The fire does ${commandName(recorder, side, head)} no real harm.`;
  changeCommand(recorder, side, head.id, {}, summary, [ruled(SURPRISE_RULE, "too far off")]);
  return "harmless";
}
