/** The table as a scenario opens, away from any game. */
import { SIDES } from "../../../kit";
import { evolve } from "../events/evolve";
import type { Position } from "../position";
import type { Battle } from "../scenario/battle";
import { beginSetUp } from "../sequence";
import { deploy, muster } from "../set-up/deployment";
import { EMPTY_TABLE } from "../state";
import { Umpire } from "../umpire";

/** Every die shows 1, so that the same files always give the same faults and the same drawing. */
const umpireFor = (battle: Battle): Umpire =>
  new Umpire(
    battle,
    EMPTY_TABLE,
    (state, event) => evolve(state, event, battle.watched),
    () => 1,
  );

/** With chains of command and loss charts, but no piece on the map. */
export function mustered(battle: Battle): Umpire {
  const umpire = umpireFor(battle);
  for (const side of SIDES) muster(umpire, side);
  return umpire;
}

export function deployed(battle: Battle): Position {
  const umpire = mustered(battle);
  for (const side of SIDES) deploy(umpire, side);
  return umpire;
}

/** As a game with no options finds it, once the orders are given and the special rules have had their say. */
export function opened(battle: Battle): Position {
  const umpire = umpireFor(battle);
  beginSetUp(umpire, []);
  return umpire;
}
