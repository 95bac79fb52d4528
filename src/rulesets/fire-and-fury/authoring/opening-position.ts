import type { Position } from "../position";
import type { Battle } from "../scenario";
import { deploy } from "../set-up";
import { EMPTY_TABLE } from "../state";
import { Umpire } from "../umpire";

/** The table as a game with no options opens. No die is thrown before the first move. */
export function opened(battle: Battle): Position {
  const umpire = new Umpire(battle, EMPTY_TABLE, () => 1);
  deploy(umpire, []);
  return { battle, state: umpire.state };
}
