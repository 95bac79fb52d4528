/** Sending actions in a game that is being followed. */
import { isUndo, type FeedEvent, type FeedGame, type Followed, type GameFeed } from "./feed";
import type { BatchStop, Refusal } from "./generated/types";
import type { Operation } from "./operation";
import { randomKey } from "./retry";

/** How far a list of actions got. Those that were done stand. */
export interface Run {
  readonly done: number;
  readonly stop?: BatchStop | null;
  readonly refusal?: Refusal | null;
}

export interface ActOptions {
  /**
   * The cursor at which the action was chosen: it is refused if anything but talk has been shown since. With null it
   * holds whatever has happened. By default it holds unless the phase has changed, something has been undone,
   * or a teammate has forestalled it.
   */
  readonly expectedCursor?: number | null;
}

type Answer = Omit<Run, "done"> & { readonly cursor: number; readonly done?: number };
type Command = Operation<{ readonly answer: Answer }, { readonly input: object }>;

const REFUSAL = "refusal { code message rule }";
const ACT: Command = `mutation Act($input: ActInput!) { answer: act(input: $input) { cursor ${REFUSAL} } }`;
const ACT_ALL: Command = `mutation ActAll($input: ActAllInput!) { answer: actAll(input: $input) { cursor done stop ${REFUSAL} } }`;

type State = Followed<FeedGame, FeedEvent>;

/**
 * Whether an action aimed at `before` still means the same: the enemy may have been setting up meanwhile. The service
 * lets a teammate's action pass unless the two conflict, so after one the refusal stands.
 */
function stillApplies(before: State, { game, events }: State): boolean {
  const isTeammates = ({ actor }: FeedEvent): boolean => !!actor && actor !== game.seat;
  const since = events.filter(({ cursor }) => cursor > before.cursor);
  return game.moment === before.game.moment && !since.some(isUndo) && !since.some(isTeammates);
}

/**
 * Sends one action, or a list of them. It resolves once the feed shows the result. `chosenIn` is what the feed showed
 * when the action was chosen, for one that has waited since.
 */
export async function actIn<Game extends FeedGame, Event extends FeedEvent>(
  feed: GameFeed<Game, Event>,
  what: { readonly action: object } | { readonly actions: readonly object[] },
  { expectedCursor }: ActOptions = {},
  chosenIn: Followed<Game, Event> | undefined = feed.followed,
): Promise<Run> {
  // The line repeats the request until it is answered, and the command id makes that safe.
  const envelope = { gameId: feed.eyes.game, commandId: randomKey(), ...what };
  for (let before = chosenIn ?? (await feed.until(() => true)); ;) {
    const input = { ...envelope, expectedCursor: expectedCursor === undefined ? before.cursor : expectedCursor };
    const { answer } = await feed.line.send("action" in what ? ACT : ACT_ALL, { input });
    const { cursor, refusal, stop, done = refusal ? 0 : 1 } = answer;
    const now = await feed.until((followed) => followed.cursor >= cursor);
    const isStale = expectedCursor === undefined && refusal?.code === "STALE_CURSOR";
    if (!isStale || !stillApplies(before, now)) return { done, stop, refusal };
    before = now;
  }
}
