/** The position that a fork starts from, as its log keeps it. */
import type { Fact, RuleSet } from "../kernel";
import { GameError } from "./errors";
import { gameFact, type GameEventData } from "./game-events";

export function snapshotFact({ snapshotUpcasts = [] }: RuleSet, position: unknown): Fact {
  const copied = { snapshot: position, snapshotVersion: snapshotUpcasts.length + 1 };
  return gameFact("game.positionCopied", "referee", copied, "The position is copied from the parent game.");
}

export function positionIn({ snapshotUpcasts = [] }: RuleSet, copied: GameEventData<"game.positionCopied">): unknown {
  if (copied.snapshotVersion > snapshotUpcasts.length + 1) {
    throw new GameError("UNREADABLE_GAME", "This game was forked by a newer version of Adjutant.");
  }
  return snapshotUpcasts.slice(copied.snapshotVersion - 1).reduce((older, upcast) => upcast(older), copied.snapshot);
}
