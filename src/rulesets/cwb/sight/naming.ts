/** Double-blind play: a text may name a piece only to those who can see it now. */
import { enemyOf, type Audience, type Side } from "../../../kit";
import { nameById } from "../names";
import { DOUBLE_BLIND } from "../options";
import { staffIn } from "../pieces";
import { playing, type Position } from "../position";
import { knownStacks } from "./enemy";

/**
 * A public text goes by what both sides know to be in sight. If it went by all that the enemy sees, it would tell the
 * piece's owner that he is being watched.
 */
export function mayName(at: Position, audience: Audience, side: Side, id: string): boolean {
  if (!playing(at, DOUBLE_BLIND) || audience === side || audience === "referee") return true;
  const stacks = audience === "public" ? at.state.shown[side] : knownStacks(at, enemyOf(side));
  return stacks.some((face) => face.top === id || staffIn(face).includes(id));
}

/** The piece's name, or undefined if that audience may not be told it. */
export const nameFor = (at: Position, audience: Audience, side: Side, id: string): string | undefined =>
  mayName(at, audience, side, id) ? nameById(at, side, id) : undefined;
