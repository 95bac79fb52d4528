/** Rule 13: turning a stack. */
import type { Direction, Hex } from "../../../geometry";
import { refuse, type Refusal, ruled, type Side } from "../../../kit";
import { unitsAt, type Position } from "../position";
import type { CwbRecorder } from "../recorder";

export function refuseFacing(at: Position, side: Side, hex: Hex): Refusal | undefined {
  const [top] = unitsAt(at, side, hex.name);
  if (!top) return refuse("NO_UNIT_THERE", `You have no unit in ${hex.name}.`);
  return top.morale === "routed"
    ? refuse("ROUTED", `${top.id} is routed, and does not turn by choice.`, "24.1b")
    : undefined;
}

export function face(recorder: CwbRecorder, side: Side, hex: string, facing: Direction): void {
  recorder.confide(side, "cwb.faced", { hex, facing }, `The stack at ${hex} faces ${facing}.`, [
    ruled("13", "turning is free"),
  ]);
}
