/** The client's feed of one game, as a page wants it: drawn at a bearable rate, and with one action at a time. */
import { actIn, GameFeed as Feed, type ApiError, type Run, type Send } from "../../client/portable";
import { serviceFor } from "../api/http";
import { LinesDocument, OpeningDocument, UpdatesDocument } from "../generated/graphql";
import type { ActionInput, LogLineFragment, Refusal, StandingFragment } from "../generated/graphql";
import { spendClick } from "../kit/double-click";
import { forPlayers, wordsFor } from "../kit/for-players";
import { isTeammates } from "./team/teammates";

/** A bot's moves come faster than they are worth drawing. */
const DRAW_EVERY_MS = 40;

export interface Followed {
  /** Its cursor is behind the view's while more updates are on their way. */
  readonly game: StandingFragment;
  readonly view: unknown;
  readonly cursor: number;
  /** Earlier ones are read in review. */
  readonly lines: readonly LogLineFragment[];
}

export interface FeedState {
  readonly followed?: Followed;
  readonly connected: boolean;
  readonly acting: boolean;
  /** Why the game cannot be followed any more. */
  readonly error?: ApiError;
}

type Sight = Feed<StandingFragment, LogLineFragment>["followed"];

const OPERATIONS = { opening: OpeningDocument, updates: UpdatesDocument, events: LinesDocument };

export const BUSY: Refusal = { code: "BUSY", message: "Your last action is still on its way." };

const FORESTALLED: Refusal = {
  code: "STALE_CURSOR",
  message: "A teammate has just changed the position there. Look again, and repeat it if it still holds.",
};

export class GameFeed {
  readonly send: Send;
  private readonly feed: Feed<StandingFragment, LogLineFragment>;
  private state: FeedState = { connected: true, acting: false };
  private drawing?: ReturnType<typeof setTimeout>;
  private closed = false;

  constructor(
    id: string,
    token: string | undefined,
    private readonly onChange: (state: FeedState) => void,
  ) {
    const line = serviceFor(token).openLine((connected) => this.set({ connected }));
    this.send = line.send;
    this.feed = new Feed<StandingFragment, LogLineFragment>(line, { game: id }, OPERATIONS, () => {
      const { followed, error } = this.feed;
      this.set({ followed: followed && { ...followed, lines: followed.events }, error: error && forPlayers(error) });
    });
  }

  /** To be kept with an action that is chosen now and sent later. */
  get sight(): Sight {
    return this.feed.followed;
  }

  get isActing(): boolean {
    return this.state.acting;
  }

  /** Resolves once the result can be seen. An action that is not `aimed` holds whatever has happened since. */
  async act(action: ActionInput, aimed = true, chosenIn = this.sight): Promise<Refusal | null> {
    return (await this.command({ action }, aimed, chosenIn)).refusal ?? null;
  }

  actAll(actions: readonly ActionInput[], chosenIn = this.sight): Promise<Run> {
    return this.command({ actions }, true, chosenIn);
  }

  /** Those after one cursor, up to and including another. */
  linesBetween(after: number, through: number): Promise<readonly LogLineFragment[]> {
    return this.feed.eventsBetween(after, through);
  }

  close(): void {
    this.closed = true;
    this.feed.close();
  }

  private async command(what: Parameters<typeof actIn>[1], aimed: boolean, chosenIn: Sight): Promise<Run> {
    spendClick();
    if (this.state.acting) return { done: 0, refusal: BUSY };
    const before = chosenIn?.cursor ?? 0;
    this.set({ acting: true });
    // At once, so that the page is never seen to be idle while it would refuse another action.
    this.draw();
    try {
      const run = await actIn(this.feed, what, aimed ? {} : { expectedCursor: null }, chosenIn);
      const now = run.refusal?.code === "STALE_CURSOR" ? this.feed.followed : undefined;
      const isForestalled = now?.events.some((line) => line.cursor > before && isTeammates(now.game, line));
      if (isForestalled) return { ...run, refusal: FORESTALLED };
      return { ...run, refusal: run.refusal && { ...run.refusal, message: wordsFor(run.refusal) } };
    } catch (error) {
      const { code, message, rule } = forPlayers(error);
      return { done: 0, refusal: { code, message, rule } };
    } finally {
      this.set({ acting: false });
      this.draw();
    }
  }

  private set(change: Partial<FeedState>): void {
    this.state = { ...this.state, ...change };
    this.drawing ??= setTimeout(() => this.draw(), DRAW_EVERY_MS);
  }

  private draw(): void {
    clearTimeout(this.drawing);
    this.drawing = undefined;
    if (!this.closed) this.onChange(this.state);
  }
}
