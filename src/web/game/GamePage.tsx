import { useEffect, useRef, useState, type ReactElement } from "react";
import type { RuleSetUi } from "../kit/rule-set-ui";
import { useAnswer } from "../kit/use-answer";
import { learnSeatsIn } from "../lobby/player/following";
import { finishReplacing } from "../lobby/replacing";
import type { Place } from "../review/place";
import { boards } from "../rulesets";
import { Dead, Failed, Loading } from "../shell/Page";
import { usePlayerState } from "../shell/player";
import { holdingIn, READ_ONLY } from "../shell/wallet";
import { GameFeed, type FeedState } from "./feed";
import { GameFrame } from "./GameFrame";
import { noBoard } from "./NoBoard";
import { WaitingRoom } from "./WaitingRoom";

const UNOPENED = "This game cannot be opened";

interface GamePageProps {
  readonly id: string;
  /** Which to take, where this browser holds several. With one that it does not hold, the game is only watched. */
  readonly seat?: string;
  readonly review: Place | null;
}

function useFeed(id: string, token?: string): (FeedState & { readonly feed: GameFeed }) | undefined {
  const [state, setState] = useState<FeedState & { readonly feed: GameFeed }>();
  useEffect(() => {
    const feed: GameFeed = new GameFeed(id, token, (next) => setState({ ...next, feed }));
    return () => feed.close();
  }, [id, token]);
  return state;
}

/** Null if its script could not be fetched. */
async function boardFor(ruleSet = ""): Promise<RuleSetUi | null> {
  const board = await boards[ruleSet]?.().catch(() => null);
  return board === null ? null : (board?.default ?? noBoard);
}

/** A browser does not try a failed script again, and after an upgrade the script has another name. */
function BoardMissing({ connected }: { readonly connected: boolean }): ReactElement {
  const wasLost = useRef(false);
  useEffect(() => {
    if (connected && wasLost.current) location.reload();
    wasLost.current = !connected;
  }, [connected]);
  return (
    <Dead title="The board could not be fetched">
      Your game is safe. <button onClick={() => location.reload()}>Try again</button>
    </Dead>
  );
}

export function GamePage(props: GamePageProps): ReactElement {
  const { id } = props;
  const player = usePlayerState("player");
  const { loading, error } = useAnswer(player?.token ?? "", () => Promise.all([learnSeatsIn(id), finishReplacing(id)]));
  if (error) return <Failed title={UNOPENED} error={error} />;
  return loading ? <Loading /> : <OpenGame key={player?.token} {...props} />;
}

function OpenGame({ id, seat, review }: GamePageProps): ReactElement {
  const [token] = useState(() => {
    const { tokens, keys } = holdingIn(id);
    return seat === READ_ONLY ? keys.readOnly : Object.entries(tokens).find(([held]) => held === (seat ?? held))?.[1];
  });
  const state = useFeed(id, token);
  const ruleSet = state?.followed?.game.scenario.ruleSet;
  const ui = useAnswer(ruleSet ?? null, () => boardFor(ruleSet));

  if (state?.error) return <Failed title={UNOPENED} error={state.error} />;
  if (state && ui.data === null) return <BoardMissing connected={state.connected} />;
  if (state && !state.followed && !state.connected) {
    return (
      <Dead title="Waiting for the service">
        It cannot be reached just now. The game will open as soon as it answers.
      </Dead>
    );
  }
  if (!state?.followed || !ui.data) return <Loading />;
  const { followed } = state;
  const { status, outcome, scenario } = followed.game;
  if (status === "WAITING")
    return <WaitingRoom followed={followed} feed={state.feed} token={seat === READ_ONLY ? undefined : token} />;
  if (outcome?.cancelled)
    return <Dead title="This game was cancelled">{`Play never began at ${scenario.title}.`}</Dead>;
  return <GameFrame {...state} followed={followed} ui={ui.data} seat={seat} token={token} review={review} />;
}
