import { TokenBucket } from "limiter";
import { LRUCache } from "lru-cache";
import { LimitExceeded } from "./limits";

/** An address that has been quiet may spend this many seconds' allowance at once. */
const BURST_SECONDS = 30;
const ADDRESSES_KEPT = 50_000;

/** Holds each address to a rate. */
export class Throttle {
  private readonly buckets = new LRUCache<string, TokenBucket>({ max: ADDRESSES_KEPT });

  constructor(
    private readonly what: string,
    private readonly perSecond: number,
  ) {}

  spend(address: string): void {
    if (this.bucketOf(address).tryRemoveTokens(1)) return;
    const message = `Too many ${this.what}: the limit is ${this.perSecond} a second. Try again in a second.`;
    throw new LimitExceeded("RATE_LIMITED", message, 429);
  }

  private bucketOf(address: string): TokenBucket {
    let bucket = this.buckets.get(address);
    if (!bucket) {
      const bucketSize = this.perSecond * BURST_SECONDS;
      bucket = new TokenBucket({ bucketSize, tokensPerInterval: this.perSecond, interval: "second" });
      // The library's buckets begin empty.
      bucket.content = bucketSize;
      this.buckets.set(address, bucket);
    }
    return bucket;
  }
}
