/** A run of actions stops wherever a player who sent them one by one would have learnt something to act on. */
import type { Rules } from "../kernel";
import type { Game } from "./game";
import type { Actor } from "./step";

export const STOPS = ["REFUSAL", "PROMPT", "SIGHTING", "INTERRUPTED"] as const;
export type Stop = (typeof STOPS)[number];

/** Why the actions that were to follow one must wait. It goes by what the actor knows. */
export function whyStop({ refereeing }: Rules, { side }: Actor, before: Game, after: Game): Stop | undefined {
  if (!side || after.meta.status !== "PLAYING" || after.position === before.position) return undefined;
  if (refereeing.isInterrupted(after.position)) return "PROMPT";
  return refereeing.sighted?.(before.position, after.position, side) ? "SIGHTING" : undefined;
}
