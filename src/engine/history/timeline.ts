import { SIDES, type Moment, type Side } from "../../kernel";

export interface PhaseMark {
  readonly moment: Moment;
  /** The place of the public event that brought it about. */
  readonly place: number;
}

/** For each awaited side, when its present move began, in ISO 8601. */
export type MovesBegun = Partial<Record<Side, string>>;

interface MoveMark {
  /** How long the log was once the action that changed them was in it. */
  readonly length: number;
  readonly begun: MovesBegun;
}

/** When each phase began in the log, and when each move began by the clock. Both follow from public events alone. */
export class Timeline {
  readonly phases: PhaseMark[] = [];
  private readonly moves: MoveMark[] = [];

  /** True if the moment is a new one. */
  notePhase(moment: Moment, place: number): boolean {
    const last = this.phases.at(-1)?.moment;
    if (last?.turn === moment.turn && last.time === moment.time && last.phase === moment.phase) return false;
    this.phases.push({ moment, place });
    return true;
  }

  /**
   * A move lasts for as long as a side is awaited in one phase. Were it to begin again with each action, the clock
   * would betray secret ones, and a loser could shuffle a unit to and fro for ever.
   */
  noteMoves(awaiting: readonly Side[], afresh: boolean, time: string, length: number): void {
    const before = this.movesBegun(length);
    const begun: MovesBegun = {};
    for (const side of awaiting) begun[side] = afresh ? time : (before[side] ?? time);
    if (SIDES.some((side) => begun[side] !== before[side])) this.moves.push({ length, begun });
  }

  movesBegun(length: number): MovesBegun {
    return this.moves.findLast((mark) => mark.length <= length)?.begun ?? {};
  }
}
