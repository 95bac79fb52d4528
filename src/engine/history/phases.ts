import type { Moment } from "../../kernel";
import { statesWithin } from "../evolve";
import type { Batch, Game, GameState } from "../game";
import { isSameMoment, momentOf } from "../move-clock";
import type { PreparedRules } from "../prepared-rules";

export interface PhaseMark {
  readonly moment: Moment;
  /** The index of the public event that brought it about. */
  readonly index: number;
}

/** The phases that a batch begins: several, if some need no action. `states` saves working them out again. */
export function phasesBegun(
  prepared: PreparedRules,
  [before, after]: readonly [Game, Game],
  { start, events }: Batch,
  states?: readonly GameState[],
): PhaseMark[] {
  const { rules } = prepared;
  let last = momentOf(rules, before);
  if (isSameMoment(last, momentOf(rules, after))) return [];
  return (states ?? statesWithin(prepared, before, events)).flatMap((state, offset) => {
    const moment = events[offset]?.audience === "public" ? momentOf(rules, state) : undefined;
    if (!moment || isSameMoment(moment, last)) return [];
    last = moment;
    return [{ moment, index: start + offset }];
  });
}
