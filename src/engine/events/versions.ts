/** What a game stores for good carries the version of its form, and is brought up to today's as it is read. */
import type { Content, NewEvent, RuleSet } from "../../kernel";
import { GameError } from "../errors";
import { gameEvent, type GameEventData } from "./declared";

export const tooNew = (): GameError =>
  new GameError("UNREADABLE_GAME", "This game was recorded by a newer version of Adjutant.");

/** `upcasts[n]` turns a value of version n + 1 into one of version n + 2. */
export function upcast<T>(value: T, version: number, upcasts: readonly ((older: T) => T)[] = []): T {
  if (version > upcasts.length + 1) throw tooNew();
  return upcasts.slice(version - 1).reduce((older, next) => next(older), value);
}

export const contentVersionOf = ({ contentUpcasts = [] }: RuleSet): number => contentUpcasts.length + 1;

/** The scenario files that a game pinned. */
export const contentIn = ({ contentUpcasts }: RuleSet, pinned: Content, version: number): Content =>
  upcast(pinned, version, contentUpcasts);

export const snapshotVersionOf = ({ snapshotUpcasts = [] }: RuleSet): number => snapshotUpcasts.length + 1;

export function snapshotEvent(ruleSet: RuleSet, position: unknown): NewEvent {
  const copied = { snapshot: position, snapshotVersion: snapshotVersionOf(ruleSet) };
  return gameEvent("game.positionCopied", "referee", copied, "The position is copied from the parent game.");
}

/** The position that a fork starts from. */
export const positionIn = ({ snapshotUpcasts }: RuleSet, copied: GameEventData<"game.positionCopied">): unknown =>
  upcast(copied.snapshot, copied.snapshotVersion, snapshotUpcasts);
