/** How much a node has in hand at once. One address has only a share of each, so others always find room. */
import { Backlog } from "./backlog";
import { Gate } from "./gate";
import { LimitExceeded, LIMITS } from "./limits";
import type { ValidQuery } from "./query-reader";
import { Tally } from "./tally";

/** Parsed, a request takes up to a hundred times its length, until the limits on tokens and bytes stop it. */
const BYTES_A_PLACE = 4096;
const MOST_PLACES = 64;
/** Besides its query. */
const BYTES_A_SUBSCRIPTION = 8000;

export const placesFor = (bytes: number): number => Math.min(Math.floor(bytes / BYTES_A_PLACE) + 1, MOST_PLACES);

export class Capacity {
  /** A request waits here unparsed, and takes places by its length. */
  readonly requests = new Gate({ address: 128, node: 384 });
  readonly updates = new Gate({ address: 16, node: 64 });
  /** An answer waits here once it proves long or large. */
  readonly largeAnswers = new Gate({ address: 2, node: 6 });
  readonly downloads = new Gate({ address: 2, node: 6 });
  readonly backlog = new Backlog(LIMITS.nodeBacklogBytes);
  private readonly subscribed = new Tally<string>();
  /** How many of an address's subscriptions share each query, which counts only once. */
  private readonly sharers = new WeakMap<ValidQuery, Tally<string>>();

  /** Gives the function to call when the subscription has ended. */
  subscribe(address: string, query: ValidQuery, messageBytes: number): () => void {
    const sharers = this.sharers.get(query) ?? new Tally<string>();
    this.sharers.set(query, sharers);
    const own = BYTES_A_SUBSCRIPTION + 2 * messageBytes;
    const bytes = (): number => own + (sharers.of(address) === 0 ? query.bytes : 0);
    if (this.subscribed.of(address) + bytes() > LIMITS.subscriptionBytes) {
      const message = `One address's subscriptions may hold at most ${LIMITS.subscriptionBytes} bytes of a node's memory.`;
      throw new LimitExceeded("TOO_MANY_SUBSCRIPTIONS", message);
    }
    this.subscribed.add(address, bytes());
    sharers.add(address, 1);
    return () => {
      sharers.add(address, -1);
      this.subscribed.add(address, -bytes());
    };
  }
}
