/** What has happened since the player's last move, in words and on the map. */
import { useEffect, useState, type ReactElement, type ReactNode } from "react";
import type { ApiError } from "../../client/portable";
import { fetchFile } from "../api/http";
import { NewsDocument } from "../generated/graphql";
import type { DispatchKind, NewsQuery, StandingFragment } from "../generated/graphql";
import { forPlayers } from "../kit/for-players";
import { Problem } from "../kit/Problem";
import type { Viewer } from "../kit/rule-set-ui";
import { useAnswer, type Answer } from "../kit/use-answer";
import { Dialog } from "../shell/Dialog";
import { Emblem } from "../shell/Seats";
import { isSide, useFrame } from "./context";
import type { GameFeed } from "./feed";
import "./dispatch.css";

type News = NonNullable<NewsQuery["game"]>["dispatch"];

const HEADINGS: Readonly<Record<DispatchKind, string>> = {
  OUTCOME: "The result",
  TASK: "Now",
  PROCEDURE: "About the game",
  TALK: "Table talk",
  LEADER_LOST: "The fighting",
  BROKEN: "The fighting",
  ROUT: "The fighting",
  CHARGE: "The fighting",
  LOSSES: "The fighting",
  SETBACK: "The fighting",
  ORDER: "Orders",
  ARRIVAL: "Movements",
  MOVE: "Movements",
  SIGHTING: "Movements",
  FIRE: "Besides",
  OTHER: "Besides",
};

const hasNews = (news: News | undefined): boolean => news?.items.some(({ kind }) => kind !== "TASK") ?? false;

/**
 * It is fetched only when the move changes hands, so that a player can read it again in the middle of his own. A quick bot
 * can take the move and give it back between two drawings of the page, and then only `start` has changed.
 */
export function useDispatch(
  feed: GameFeed,
  { id, viewer, awaiting, status }: StandingFragment,
  after: number,
  start: number,
): Answer<News | undefined> {
  return useAnswer(
    isSide(viewer) ? `${id} ${viewer} ${status} ${awaiting.includes(viewer)} ${start}` : null,
    async () => {
      return (await feed.send(NewsDocument, { game: id, after })).game?.dispatch;
    },
  );
}

/** An image's own request could not carry the token. */
function Picture({ path }: { path: string }): ReactElement {
  const { token } = useFrame();
  const [{ source, error }, hold] = useState<{ source?: string; error?: ApiError }>({});
  const [isEnlarged, enlarge] = useState(false);
  useEffect(() => {
    const url = fetchFile(path, token).then((blob) => URL.createObjectURL(blob));
    url.then(
      (ready) => hold({ source: ready }),
      (fault: unknown) => hold({ error: forPlayers(fault) }),
    );
    return () => void url.then(URL.revokeObjectURL, () => undefined);
  }, [path, token]);
  if (error) return <Problem error={error} />;
  const image = source && <img src={source} alt="The position, with arrows for the moves and fires in this dispatch" />;
  return (
    <>
      <button
        className="dispatch-picture"
        aria-label="Enlarge the picture"
        disabled={!image}
        onClick={() => enlarge(true)}
      >
        {image}
      </button>
      {isEnlarged && (
        <Dialog title="Since your last move" onClose={() => enlarge(false)}>
          <div className="dispatch-enlarged">{image}</div>
        </Dialog>
      )}
    </>
  );
}

interface DispatchProps extends Answer<News | undefined> {
  /** Steps through all that came after a cursor. */
  readonly onStep?: (after: number) => void;
  /** Goes first. */
  readonly children?: ReactNode;
}

export function Dispatch({ data: news, error, onStep, children }: DispatchProps): ReactElement {
  const { game, visit, worded } = useFrame();
  const items = news?.items ?? [];
  const headings = [...new Set(items.map(({ kind }) => HEADINGS[kind]))];
  return (
    <div className="stack dispatch">
      {children}
      <h2>Since your last move</h2>
      {onStep && news && hasNews(news) && (
        <button onClick={() => onStep(news.after)}>Step through it on the map</button>
      )}
      <Problem error={error} />
      {news && (hasNews(news) ? <Picture key={news.pictureUrl} path={news.pictureUrl} /> : <p>Nothing to report.</p>)}
      {headings.map((heading) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <ul>
            {items
              .filter(({ kind }) => HEADINGS[kind] === heading)
              .map(({ kind, side, text, lastCursor }, index) => (
                <li key={index}>
                  {kind === "TASK" ? (
                    <b>{text}</b>
                  ) : (
                    <button
                      className="log-line"
                      onClick={() => visit({ as: game.viewer as Viewer, at: String(lastCursor) })}
                    >
                      <span>{side && <Emblem seat={side} />}</span>
                      <span>{worded(text)}</span>
                    </button>
                  )}
                </li>
              ))}
          </ul>
        </section>
      ))}
      {news && news.omitted > 0 && <p className="small">And {news.omitted} more, in the log.</p>}
    </div>
  );
}
