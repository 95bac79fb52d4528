import type { z } from "zod";
import { capitalised, Recorder, must, type Dice, type Ruling } from "../../kit";
import type { Events } from "./events";
import { evolve } from "./events/evolve";
import type { Position } from "./position";
import type { Battle } from "./scenario";
import type { State } from "./state";

/** Rules on one action, and records its events. */
export class Umpire extends Recorder<State, Events> implements Position {
  constructor(
    readonly battle: Battle,
    state: State,
    dice: Dice,
  ) {
    super(state, evolve, dice);
  }

  /** Thrown in the open, for the next event that is announced. */
  die(faces = 10): number {
    return must(this.roll("public", 1, faces)[0], "die");
  }

  announce<K extends keyof Events>(
    type: K,
    data: z.infer<Events[K]["data"]>,
    summary: string,
    rulings: readonly Ruling[] = [],
  ): void {
    this.record(type, "public", data, capitalised(summary), rulings);
  }
}
