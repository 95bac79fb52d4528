import { useMemo, useRef } from "react";
import type { ApiError } from "../../client/portable";
import { seesAll } from "../game/context";
import type { Followed, GameFeed } from "../game/feed";
import { ExplainDocument, LinesDocument, SceneDocument, TimelineDocument } from "../generated/graphql";
import type { ExplainedFragment, StandingFragment, TimelineQuery, WhenInput } from "../generated/graphql";
import type { LogLine, Marked, Viewer } from "../kit/rule-set-ui";
import { useAnswer } from "../kit/use-answer";
import { eyesFor, type Place, type Scene } from "./place";

/** The log holds the page that the cursor is on, and one to either side. */
const PAGE = 150;

export type Phases = NonNullable<TimelineQuery["game"]>["timeline"];

export interface Review {
  /** The viewer and the cursor that are wanted. `scene` follows when it has come. */
  readonly viewer: string;
  readonly cursor: number;
  /** The viewer's latest cursor. */
  readonly last: number;
  readonly phases: Phases;
  readonly scene?: Scene;
  readonly lines?: readonly LogLine[];
  readonly explanation?: ExplainedFragment;
  readonly marked: Marked | null;
  /** The game has been rewound or corrected since the review came to this place. */
  readonly isOvertaken: boolean;
  readonly loading: boolean;
  readonly error?: ApiError;
}

/** Someone who only watched a finished game will want to see all of it. */
function viewerAt(game: StandingFragment, place: Place | null): string {
  if (!seesAll(game)) return game.viewer;
  return place?.as ?? (game.viewer === "spectator" ? "referee" : game.viewer);
}

/** Another viewer's cursor would name some other moment. */
function cursorAt(place: Place | null, viewer: string): number | undefined {
  return place?.at && /^\d{1,9}$/.test(place.at) && (place.as ?? viewer) === viewer ? Number(place.at) : undefined;
}

function momentAt(place: Place | null): WhenInput | undefined {
  if (place?.before) return { before: place.before };
  if (place?.upTo) return { event: place.upTo };
  return place?.after ? { after: place.after } : undefined;
}

const REVISIONS = ["game.rewound", "game.corrected", "game.undone"];

export function useReview(feed: GameFeed, followed: Followed, place: Place | null): Review | null {
  const viewer = viewerAt(followed.game, place);
  const eyes = { game: followed.game.id, as: eyesFor(followed.game, viewer) };
  const keyOf = (...parts: unknown[]): string | null | undefined =>
    place && (parts.includes(undefined) ? undefined : JSON.stringify([viewer, ...parts]));

  const timeline = useAnswer(keyOf(followed.cursor), () => feed.send(TimelineDocument, eyes));
  const whole = timeline.data?.game?.viewer === viewer ? timeline.data.game : undefined;

  const event = place?.event ?? "";
  const revised = followed.lines.findLast(({ type }) => REVISIONS.includes(type))?.cursor ?? 0;
  const here = JSON.stringify(place);
  const arrival = useRef({ here, cursor: followed.cursor });
  if (arrival.current.here !== here) arrival.current = { here, cursor: followed.cursor };
  const explained = useAnswer(event ? keyOf(event, revised) : null, () =>
    feed.send(ExplainDocument, { ...eyes, event }),
  );
  const latest = explained.data?.game?.explain;
  const explanation = latest?.event.id === event && explained.data?.game?.viewer === viewer ? latest : undefined;

  const moment = momentAt(place);
  const named = cursorAt(place, viewer) ?? (moment ? undefined : explanation?.event.cursor);
  const wanted = named === undefined ? undefined : Math.min(named, whole?.cursor ?? Infinity);
  const whenOf = (): WhenInput | undefined => {
    if (wanted !== undefined) return { cursor: wanted };
    return moment ?? (explained.loading ? undefined : whole && { cursor: whole.cursor });
  };
  const when = whenOf();
  const shown = useAnswer(keyOf(when), () => feed.send(SceneDocument, { ...eyes, when: when ?? {} }));
  const at = shown.data?.game?.at;
  const scene = at && { ...at, viewer: at.viewer as Viewer, view: at.view.json, lastEvent: at.events[0]?.id };
  const cursor = wanted ?? scene?.cursor ?? followed.cursor;

  const after = Math.max(0, Math.floor(cursor / PAGE) - 1) * PAGE;
  const isPlaced = wanted !== undefined || !shown.loading;
  const log = useAnswer(keyOf(isPlaced ? after : undefined, followed.cursor), () =>
    feed.send(LinesDocument, { ...eyes, after, first: 3 * PAGE }),
  );

  const marked = useMemo(() => {
    if (!explanation) return null;
    const { units, event: own, events } = explanation;
    return { units, events: [own, ...events.filter(({ id }) => id !== own.id)] };
  }, [explanation]);

  if (!place) return null;
  const answers = [timeline, explained, shown, log];
  const error = answers.find((answer) => answer.error)?.error;
  return {
    ...{ viewer, cursor, scene, explanation, marked },
    last: whole?.cursor ?? Math.max(cursor, followed.cursor),
    phases: whole?.timeline ?? [],
    lines: log.data?.game?.events,
    isOvertaken: revised > arrival.current.cursor && cursor < (whole?.cursor ?? 0),
    loading: !error && answers.some(({ loading }) => loading),
    error,
  };
}
