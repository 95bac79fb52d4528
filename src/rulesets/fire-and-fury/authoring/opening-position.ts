import { evolve } from "../events/evolve";
import type { Position } from "../position";
import { FuryRecorder } from "../recorder";
import type { Battle } from "../scenario";
import { deploy } from "../set-up";
import { EMPTY_TABLE } from "../state";

/** The table as a game with no options opens. No die is thrown before the first move. */
export function opened(battle: Battle): Position {
  const recorder = new FuryRecorder(battle, EMPTY_TABLE, evolve, () => 1);
  deploy(recorder, []);
  return { battle, state: recorder.state };
}
