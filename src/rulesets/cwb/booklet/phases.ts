import type { Side } from "../../../kit";
import type { Position } from "../position";

/** `onPhase` is called for every phase, and most special rules want only this one. */
export const isCommandPhaseOf = ({ state }: Position, side: Side): boolean =>
  state.phase === "command" && state.phasing === side;
