import { useCallback, useEffect, useMemo, useRef, useState, type ReactElement } from "react";
import type { Refusal } from "../generated/graphql";
import { confirmed } from "../kit/confirm";
import { DeskContext } from "../kit/Desk";
import { Problem } from "../kit/Problem";
import type { Ask, Offer, RuleSetUi, Viewer, Wording } from "../kit/rule-set-ui";
import { SeatMark, seatTitle } from "../kit/seats";
import { unsentLostBy } from "../kit/unsent";
import { SheetContext, usePanel } from "../kit/sheet";
import { useAnswer } from "../kit/use-answer";
import { AskContext } from "../kit/use-ask";
import { eyesFor, reviewHref, type Place, type Scene } from "../review/place";
import { ReviewBar } from "../review/ReviewBar";
import { useReview } from "../review/use-review";
import { notify } from "../shell/notifying";
import { Masthead, useTitle } from "../shell/Page";
import { isPlayersToken } from "../shell/player";
import { glide, go, hrefOf } from "../shell/route";
import { Emblem, hasTeam, nameOfSeat } from "../shell/Seats";
import { READ_ONLY } from "../shell/wallet";
import { ActionBar } from "./ActionBar";
import { FrameContext, isAwaited, isSide, type Frame } from "./context";
import { Dispatch, useDispatch } from "./Dispatch";
import type { FeedState, Followed, GameFeed } from "./feed";
import { GamePanel } from "./GamePanel";
import { hasNewsAfter, Latest, Log, storyIn } from "./Log";
import { Proposals } from "./Proposals";
import { Foot, OwnResult } from "./story/OwnResult";
import { TourBar, TourStep } from "./story/TourBar";
import { happeningsInReview, useNewsStart, useStory } from "./story/use-story";
import { happeningsOnTour, useTour } from "./story/use-tour";
import { Talk, useTalk } from "./team/Talk";
import { ownCursorIn } from "./team/teammates";
import { TeamPanel } from "./team/TeamPanel";
import { useCommands, usePosts } from "./team/use-commands";
import { titleOf } from "./Terms";
import { useActing } from "./use-acting";
import "./game.css";
import "./phone.css";

const OVERTAKEN = { message: "Play has since been undone or corrected. The map shows an earlier position." };
const AS_IT_COMES: Wording = (summary) => summary;
const NO_OFFERS: readonly Offer[] = [];

interface GameFrameProps extends FeedState {
  readonly feed: GameFeed;
  readonly followed: Followed;
  readonly ui: RuleSetUi;
  readonly seat?: string;
  readonly token?: string;
  readonly review: Place | null;
}

/** All that is the same under every rule set, around the rule set's own board. */
export function GameFrame(props: GameFrameProps): ReactElement {
  const { feed, followed, ui, seat, token, connected, acting, review: place } = props;
  const readOnly = seat === READ_ONLY;
  const game = useMemo(
    () => (readOnly ? { ...followed.game, legalActions: [] } : followed.game),
    [followed.game, readOnly],
  );
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const { narrator, scorePanel = "game" } = ui;
  const story = useStory(feed, followed, narrator);
  const [panel, showPanel, sheet] = usePanel(() => {
    if (place || game.outcome) return place ? "log" : game.outcome?.cancelled ? "game" : scorePanel;
    // This is settled before the dispatch has come, so that no panel changes under the player's hand.
    const isBack = game.lastMoveCursor > 0 && hasNewsAfter(followed.lines, game.lastMoveCursor);
    return isAwaited(game) && (isBack || story.since.length > 0) ? "dispatch" : null;
  });
  const review = useReview(feed, followed, place);
  const [tour, startTour] = useTour(feed, followed, narrator, place !== null);
  const present: Scene = { ...followed, viewer: game.viewer as Viewer, options: game.options, moment: game.moment };
  const { view, viewer, cursor, options, moment, lastEvent } = review?.scene ?? tour?.shown?.scene ?? present;
  const lines = review?.lines ?? followed.lines;
  const live = !place && !tour && !readOnly && game.status === "PLAYING";
  const lastOwn = useRef(0);
  lastOwn.current = ownCursorIn(game, followed.lines) ?? Math.min(lastOwn.current, followed.cursor);
  const ownCursor = place || tour ? cursor : lastOwn.current;
  const isTeam = hasTeam(game.seats, game.viewer);
  const { act, actAll, weighing } = useActing(feed, game, ownCursor, setRefusal);
  const busy = acting || weighing || (isTeam ? game.cursor < lastOwn.current : game.cursor !== followed.cursor);
  const commands = useCommands(feed, game.id);
  const posts = usePosts(feed, followed);
  const talk = useTalk(feed, followed);

  const inReview = place !== null;
  const visit = useCallback<Frame["visit"]>(
    async (to) => {
      const losses = inReview ? [] : unsentLostBy(["review"]);
      if (losses.length > 0 && !(await confirmed({ title: "Review the game?", losses, confirm: "Go ahead" }))) return;
      setRefusal(null);
      if (!to) return go(hrefOf(["games", game.id], { seat }));
      if (!inReview || to.event) showPanel("log");
      (inReview ? glide : go)(reviewHref(game.id, to, seat));
    },
    [game.id, seat, inReview],
  );

  const asked = useRef({});
  asked.current = { game: game.id, as: eyesFor(game, viewer), when: { cursor } };
  const ask = useCallback<Ask>(
    (operation, variables) => feed.send(operation, { ...asked.current, ...variables } as never),
    [feed],
  );
  const asking = useMemo(() => ({ ask, viewer, cursor, ownCursor }), [ask, viewer, cursor, ownCursor]);
  const worded = useAnswer(game.id, async () => ui.fetchWording?.(ask)).data ?? AS_IT_COMES;
  const frame = useMemo(
    () => ({
      game,
      commands,
      feed,
      token,
      readOnly,
      busy,
      worded,
      act,
      visit,
      place,
      scene: { view, viewer, lastEvent },
    }),
    [game, commands, feed, token, readOnly, busy, worded, act, visit, place, view, viewer, lastEvent],
  );
  const happenings = review
    ? happeningsInReview(review, cursor, narrator)
    : tour
      ? happeningsOnTour(tour)
      : story.happenings;
  const told = useMemo(() => storyIn(lines), [lines]);

  const newsStart = useNewsStart(story);
  const dispatch = useDispatch(feed, game, story.after, newsStart);
  const stepThrough = (after: number): void => {
    sheet.setHeight("peek");
    void startTour(after);
  };
  const news = (
    <Dispatch {...dispatch} onStep={narrator && !place ? stepThrough : undefined}>
      <OwnResult {...{ story, narrator }} />
    </Dispatch>
  );
  const isOver = !!game.outcome;
  const wasOver = useRef(isOver);
  useEffect(() => {
    // Game has the result too, and Talk may hold a message half typed.
    if (isOver && !wasOver.current && !place && panel !== "game" && panel !== "talk") showPanel(scorePanel);
    wasOver.current = isOver;
  }, [isOver]);

  const unanswered = game.disputes.filter(({ status, replyOwedBy }) =>
    game.viewer === "referee" ? status === "OPEN" : replyOwedBy === game.seat,
  ).length;
  const panels = [
    // A rule set with no panels of its own opens on the first.
    { id: "log", title: "Log", content: <Log lines={lines} told={told} viewer={viewer} review={review} /> },
    ...(isSide(game.viewer) ? [{ id: "dispatch", title: "News", content: news }] : []),
    ...(posts.length > 0
      ? [
          {
            id: "team",
            title: isTeam ? "Team" : "Staff",
            content: <TeamPanel posts={posts} Instructing={ui.Instructing} />,
          },
        ]
      : []),
    {
      id: "talk",
      title: "Talk",
      badge: talk.unread,
      content: <Talk {...talk} {...{ game, feed }} maySpeak={!readOnly && !!game.seat} />,
    },
    { id: "game", title: "Game", badge: unanswered, content: <GamePanel /> },
  ];
  const latest = <Latest told={told.filter((line) => line.cursor <= cursor)} />;
  const foot = place ? (
    latest
  ) : tour ? null : (
    <Foot {...{ story, narrator }} onMore={() => showPanel("dispatch")}>
      {latest}
    </Foot>
  );
  const prompt = tour ? <TourStep {...{ tour, narrator }} /> : undefined;
  const bar = tour ? (
    <TourBar tour={tour} />
  ) : (
    <ActionBar handles={typeof ui.handles === "function" ? ui.handles(view) : ui.handles}>
      {story.since.length > 0 && <button onClick={() => stepThrough(story.after)}>What happened</button>}
    </ActionBar>
  );
  const isMine = !readOnly && isAwaited(game);
  useTitle(isMine ? `Your move: ${titleOf(game)}` : titleOf(game));
  const wasMine = useRef(isMine);
  useEffect(() => {
    // A player is notified of all his games together.
    const isNews = isMine && !wasMine.current && token !== undefined && !isPlayersToken(token);
    if (isNews)
      notify(game.id, hrefOf(["games", game.id], { seat: game.seat ?? undefined }), "Your move", titleOf(game));
    wasMine.current = isMine;
  }, [isMine]);

  return (
    <FrameContext.Provider value={frame}>
      <div className="frame">
        <Masthead>
          <h1>{titleOf(game)}</h1>
          <p className="clock">
            {moment && moment.turn > 0 && <b>{`Turn ${moment.turn} of ${moment.lastTurn}`}</b>}
            {(view as { clock?: string }).clock}
          </p>
          <p className="viewer">
            <Emblem seat={game.viewer} /> {readOnly && "Read-only: "}
            <span className="viewer-name">
              {!readOnly && isSide(game.viewer) && "You are "}
              {seatTitle(game.viewer)}
            </span>{" "}
            {isTeam && game.seat && <SeatMark seat={game.seat} />}
          </p>
        </Masthead>
        <main aria-busy={busy || review?.loading || tour?.loading}>
          {review ? <ReviewBar review={review} told={told} /> : bar}
          <Proposals />
          <div className="alerts">
            {!connected && (
              <Problem error={{ message: "The connection is lost. Trying again; nothing will be missed." }} />
            )}
            {refusal && (
              <div className="refusal">
                <Problem error={refusal} />
                <button className="quiet" aria-label="Dismiss" onClick={() => setRefusal(null)}>
                  ×
                </button>
              </div>
            )}
            <Problem error={review?.error ?? (review?.isOvertaken ? OVERTAKEN : null)} />
          </div>
          <DeskContext.Provider value={{ panels, shown: panel, show: showPanel, foot, prompt }}>
            <SheetContext.Provider value={sheet}>
              <AskContext.Provider value={asking}>
                <ui.Board
                  {...{ view, viewer, cursor, ownCursor, options, live, busy, happenings, act, actAll, ask, showPanel }}
                  seat={viewer === game.viewer ? (game.seat ?? null) : null}
                  nameOfSeat={(id) => nameOfSeat(game.seats, id)}
                  game={game.id}
                  scenario={game.scenario.id}
                  legalActions={live ? game.legalActions : NO_OFFERS}
                  verdict={place || tour ? null : (game.outcome?.summary ?? null)}
                  marked={review?.marked ?? null}
                />
              </AskContext.Provider>
            </SheetContext.Provider>
          </DeskContext.Provider>
        </main>
      </div>
    </FrameContext.Provider>
  );
}
