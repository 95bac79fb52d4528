import type { z } from "zod";
import { Recorder, must, type Dice, type Ruling } from "../../kit";
import type { events } from "./events/declared";
import { evolve } from "./events/evolve";
import type { Battle } from "./scenario/battle";
import type { Position, State } from "./state";

type Events = typeof events;

/** Takes down what happens on a table that both players can see all of. */
export class Umpire extends Recorder<State, Events> implements Position {
  constructor(
    readonly battle: Battle,
    state: State,
    dice: Dice,
  ) {
    super(state, evolve, dice);
  }

  die(faces: number): number {
    return must(this.roll("public", 1, faces)[0], "a die");
  }

  announce<K extends keyof Events>(
    type: K,
    data: z.infer<Events[K]["data"]>,
    summary: string,
    ...rulings: Ruling[]
  ): void {
    this.record(type, "public", data, summary, rulings);
  }
}
