import type { Dice } from "../../kit";
import { evolve } from "./events/evolve";
import { FuryRecorder } from "./recorder";
import type { Battle } from "./scenario";
import type { State } from "./state";

export class Umpire extends FuryRecorder {
  constructor(battle: Battle, state: State, dice: Dice) {
    super(battle, state, evolve, dice);
  }
}
