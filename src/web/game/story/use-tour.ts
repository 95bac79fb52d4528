/** Stepping through what has happened on the map, without leaving the game. */
import { useState } from "react";
import type { ApiError } from "../../../client/portable";
import { SceneDocument } from "../../generated/graphql";
import { confirmed } from "../../kit/confirm";
import { episodesIn, gathered, type Episode, type Happenings, type Narrator } from "../../kit/episodes";
import type { Viewer } from "../../kit/rule-set-ui";
import { unsentLostBy } from "../../kit/unsent";
import { useAnswer } from "../../kit/use-answer";
import type { Scene } from "../../review/place";
import type { Followed, GameFeed } from "../feed";
import { LOOK_BACK, MOST_LINES, standing, stepsAfter } from "./use-story";

export interface Tour {
  /** Undefined until they have been fetched. */
  readonly steps?: readonly Episode[];
  readonly index: number;
  /** The step on show, and the position that it left. They lag behind `index` while the next is fetched. */
  readonly shown?: { readonly episode: Episode; readonly scene: Scene };
  readonly loading: boolean;
  readonly error?: ApiError;
  readonly goTo: (index: number) => void;
  readonly end: () => void;
}

export function happeningsOnTour({ shown }: Tour): Happenings {
  const episodes = shown ? [shown.episode] : [];
  return { episodes, detailed: episodes, focus: shown && { episode: shown.episode, isStep: true } };
}

/** `start` takes the cursor that the first step comes after. */
export function useTour(
  feed: GameFeed,
  { game, cursor }: Followed,
  narrator: Narrator | undefined,
  inReview: boolean,
): [Tour | null, start: (after: number) => Promise<void>] {
  const [span, setSpan] = useState<{ after: number; through: number } | null>(null);
  const [index, goTo] = useState(0);
  if (inReview && span) setSpan(null);

  const fetched = useAnswer(span && JSON.stringify(span), async () => {
    const { after = 0, through = 0 } = span ?? {};
    const lines = await feed.linesBetween(Math.max(0, after - LOOK_BACK, through - MOST_LINES), through);
    return gathered(stepsAfter(episodesIn(standing(lines), narrator), after), narrator);
  });
  const steps = fetched.loading ? undefined : fetched.data;
  const episode = steps?.[index];
  const seen = useAnswer(episode ? String(episode.last) : null, async () => {
    const at = (await feed.send(SceneDocument, { game: game.id, when: { cursor: episode?.last } })).game?.at;
    return at && episode && { episode, scene: { ...at, viewer: at.viewer as Viewer, view: at.view.json } };
  });

  const start = async (after: number): Promise<void> => {
    const losses = unsentLostBy(["review"]);
    if (losses.length > 0 && !(await confirmed({ title: "Look back now?", losses, confirm: "Go ahead" }))) return;
    goTo(0);
    setSpan({ after, through: cursor });
  };
  const [loading, error] = [fetched.loading || seen.loading, fetched.error ?? seen.error];
  return [span && { steps, index, shown: seen.data, loading, error, goTo, end: () => setSpan(null) }, start];
}
