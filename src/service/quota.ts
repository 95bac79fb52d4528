/** The limit on a game's size. docs/limits.md lists it. */
import type { GameActionKind } from "../engine/actions/declared";
import type { OwnedAction } from "../engine/actions/input";
import type { SeatId } from "../engine/events/declared";
import type { Sizes } from "../engine/history/sizes";
import { refuse, viewerOf, type Refusal } from "../kernel";
import { MAX_APPEND_BYTES } from "./event-store";

export interface Quota {
  /** Each side's seats share one, so that nobody can stop his opponent by filling the log. In characters. */
  readonly seat: number;
  readonly game: number;
}

export const DEFAULT_QUOTA: Quota = { seat: 40_000_000, game: 160_000_000 };

/** A node with little memory lowers it, or a losing player could grow a game until it could not be loaded. */
export function quotaWithin({ seat, game }: Quota, longestLoadable: number): Quota {
  const loadable = Math.max(longestLoadable - 2 * MAX_APPEND_BYTES, longestLoadable / 2);
  return { seat: Math.min(seat, Math.floor(loadable * 0.45)), game: Math.min(game, Math.floor(loadable)) };
}

/** A full game can still be ended. None of these can be repeated at will. */
const WAYS_OUT: readonly string[] = ["resign", "offerDraw", "acceptDraw", "adjudicate"] satisfies GameActionKind[];

export function checkQuota(
  quota: Quota,
  sizes: Sizes,
  seat: SeatId,
  { owner, kind }: OwnedAction,
): Refusal | undefined {
  if (owner === "game" && WAYS_OUT.includes(kind)) return undefined;
  const full = (what: string, limit: number): Refusal =>
    refuse(
      "GAME_TOO_LARGE",
      `${what} has reached its limit of ${limit} characters. End the game, and fork it to play on.`,
    );
  if (sizes.total >= quota.game) return full("This game's log", quota.game);
  const isClaim = owner === "game" && kind === "claimOnTime";
  return sizes.bySeat[viewerOf(seat)] >= quota.seat && !isClaim
    ? full("This side's share of the log", quota.seat)
    : undefined;
}
