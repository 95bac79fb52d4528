/** What has happened in and since the player's last move. */
import { useMemo, useRef } from "react";
import { episodesIn, isHeading, type Episode, type Happenings, type Narrator } from "../../kit/episodes";
import type { LogLine } from "../../kit/rule-set-ui";
import { useAnswer } from "../../kit/use-answer";
import type { Review } from "../../review/use-review";
import { isSide } from "../context";
import type { Followed, GameFeed } from "../feed";

/** How far back the start of an action, or of a clash that it carried on, is looked for. */
export const LOOK_BACK = 400;
export const MOST_LINES = 4000;
/** Someone who only watches has no last move to count from. */
const WATCHERS_EPISODES = 6;

export interface Story {
  /** Those that his last move had a part in, less what it only made way for. */
  readonly own: readonly Episode[];
  /** The clashes and moves that are news to him. */
  readonly since: readonly Episode[];
  /** The cursor that the news comes after. */
  readonly after: number;
  readonly happenings: Happenings;
}

export const standing = (lines: readonly LogLine[]): LogLine[] => lines.filter(({ undone }) => !undone);

export const stepsAfter = (episodes: readonly Episode[], cursor: number): Episode[] =>
  episodes.filter(({ kind, last }) => kind !== "aside" && last > cursor);

/** The feed holds only its last lines, and an enemy's turn can be longer. */
function useLinesSince(feed: GameFeed, { game, lines, cursor }: Followed): readonly LogLine[] {
  const first = lines[0]?.cursor ?? 1;
  const holdsHisMove = lines.some((line) => line.type === "game.actionTaken" && line.cursor <= game.lastMoveCursor);
  // Rounded up, so that it is not fetched again for each line that the feed lets go.
  const through = Math.min(Math.ceil(first / LOOK_BACK) * LOOK_BACK, cursor);
  const after = Math.max(0, game.lastMoveCursor - LOOK_BACK, through - MOST_LINES);
  const undone = lines.findLast(({ type }) => type === "game.undone")?.cursor;
  const isShort = isSide(game.viewer) && first > 1 && !holdsHisMove;
  const { data } = useAnswer(isShort ? `${after} ${through} ${undone}` : null, () => feed.linesBetween(after, through));
  return useMemo(() => [...(data ?? []).filter((line) => line.cursor < first), ...lines], [data, lines]);
}

/**
 * A move that ends a phase or an order sets off whatever needs no decision, such as the enemy's standing fire or the next
 * card. This gives those episodes, from the `lines` of the move.
 */
function setOffBy(
  lines: readonly LogLine[],
  episodes: readonly Episode[],
  side: string,
  narrator?: Narrator,
): Episode[] {
  const fate = lines.find((line) => narrator?.isFate?.(line))?.cursor ?? Infinity;
  const nextPhase = lines.find(isHeading)?.cursor ?? Infinity;
  const attackerIn = (episode: Episode): string | undefined =>
    episode.lines.map((line) => narrator?.attackerOf?.(line)).find(Boolean);
  return episodes.filter(
    (episode) => episode.last >= fate || (episode.first > nextPhase && (attackerIn(episode) ?? side) !== side),
  );
}

export function useStory(feed: GameFeed, followed: Followed, narrator: Narrator | undefined): Story {
  const lines = useLinesSince(feed, followed);
  const { lastMoveCursor, viewer, moment } = followed.game;
  // Counters being put down for the first time are no news.
  const hasBegun = (moment?.turn ?? 0) > 0;
  return useMemo(() => {
    const episodes = episodesIn(standing(lines), narrator);
    const isAction = ({ type, cursor }: LogLine): boolean => type === "game.actionTaken" && cursor <= lastMoveCursor;
    const began = isSide(viewer)
      ? (lines.findLast(isAction)?.cursor ?? 0)
      : (stepsAfter(episodes, 0).at(-WATCHERS_EPISODES - 1)?.last ?? 0);
    const ofHisMove = episodes.filter(({ first, last }) => last > began && first <= lastMoveCursor);
    const move = lines.filter(({ cursor }) => cursor > began && cursor <= lastMoveCursor);
    const setOff = setOffBy(move, ofHisMove, viewer, narrator);
    const own = ofHisMove.filter((each) => !setOff.includes(each));
    const after = Math.min(lastMoveCursor, ...stepsAfter(setOff, 0).map(({ first }) => first - 1));
    const shown = stepsAfter(episodes, began);
    const episode = shown.findLast(({ kind }) => kind === "clash");
    return {
      own,
      after,
      since: isSide(viewer) && hasBegun ? stepsAfter(episodes, after) : [],
      happenings: { episodes: shown, detailed: own, focus: episode && { episode, isStep: false } },
    };
  }, [lines, narrator, lastMoveCursor, viewer, hasBegun]);
}

/** The cursor that the news starts after. It stays put through the player's own moves, until there is more. */
export function useNewsStart({ since, after }: Story): number {
  const start = useRef(after);
  if (since.length > 0) start.current = after;
  return start.current;
}

/** In review: the episode of the line that is open, or else the last up to the cursor. */
export function happeningsInReview(review: Review, cursor: number, narrator: Narrator | undefined): Happenings {
  const [chosen] = review.marked?.events ?? [];
  const lines = chosen
    ? [...(review.marked?.events ?? [])].sort((a, b) => a.cursor - b.cursor)
    : standing(review.lines ?? []).filter((line) => line.cursor <= cursor);
  const episodes = stepsAfter(episodesIn(lines, narrator), 0)
    .filter(({ first }) => !chosen || first <= chosen.cursor)
    .slice(-1);
  return { episodes, detailed: episodes };
}
