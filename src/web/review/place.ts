import type { Moment, StandingFragment } from "../generated/graphql";
import type { Viewer } from "../kit/rule-set-ui";
import { hrefOf } from "../shell/route";

/** Where a review stands, as its address spells it. With nothing, it is at the latest event. */
export interface Place {
  /** Whose eyes. */
  readonly as?: string;
  /** One of his cursors. */
  readonly at?: string;
  /** The event that is explained. If nothing else says where, the review goes to it. */
  readonly event?: string;
  /** An event whose action has just ended. Unlike a cursor, it means the same to every viewer. */
  readonly after?: string;
  /** Likewise, one whose action is about to begin. */
  readonly before?: string;
  /** Likewise, one that has just happened, though its action may go on. */
  readonly upTo?: string;
}

/** One viewer's position at one cursor. */
export interface Scene {
  readonly view: unknown;
  readonly viewer: Viewer;
  readonly cursor: number;
  readonly options: readonly string[];
  readonly moment?: Moment | null;
  /** In review, the id of the event at the cursor. */
  readonly lastEvent?: string;
}

export const reviewHref = (gameId: string, place: Place, seat?: string): string =>
  hrefOf(["games", gameId, "review"], { seat, ...place });

/** The `as` argument with which to look as `viewer`. */
export const eyesFor = (game: StandingFragment, viewer: string): string | null =>
  viewer === game.viewer ? null : viewer;
