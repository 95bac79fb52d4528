/** The limits on what a client may ask, on either transport. docs/limits.md lists them. */
import { GameError } from "../../engine/errors";

export const LIMITS = {
  requestBytes: 1_000_000,
  tokens: 20_000,
  /** Every error finds its place by counting them, and each comment is kept as if it were a token. */
  lines: 20_000,
  nameLength: 1000,
  depth: 20,
  /** Of brackets in a query, and of lists and objects in its variables. The parser recurses on each. */
  nesting: 64,
  aliases: 200,
  fragments: 500,
  /** Validation compares, in pairs, the fields of one name and the fragments that meet in one place. */
  pairs: 50_000,
  /** Selections, directives and values in all of a query's operations, with fragments spread. */
  parts: 20_000,
  cost: 5_000_000,
  /** The prices of the fields really resolved. Cost assumes short lists, so this is the larger. */
  work: 25_000_000,
  answerBytes: 32_000_000,
  listLength: 1000,
  textLength: 10_000,
  /** In all of a request's variables. */
  values: 50_000,
  requestsPerAddress: 1000,
  /** Sent down one HTTP connection without waiting for the answers. */
  pipelined: 32,
  downloadsPerAddress: 32,
  socketsPerAddress: 2000,
  subscriptionsPerSocket: 200,
  /** An estimate of the memory that one address's subscriptions hold. */
  subscriptionBytes: 48_000_000,
  /** What may wait to be sent to one socket. */
  backlogBytes: 16_000_000,
  /** What may wait to be sent or handled, over all connections. */
  nodeBacklogBytes: 128_000_000,
} as const;

/** What one address may do in a second, on one node. */
export interface Rates {
  readonly requestRate: number;
  readonly gameRate: number;
}

export const DEFAULT_RATES: Rates = { requestRate: 5000, gameRate: 100 };

export class LimitExceeded extends GameError {
  constructor(
    code: string,
    message: string,
    /** For HTTP. */
    readonly status = 400,
  ) {
    super(code, message);
  }
}

export const tooDeep = (what: string, limit: number): LimitExceeded =>
  new LimitExceeded("QUERY_TOO_DEEP", `${what} may be nested at most ${limit} deep.`);

export const tooCostly = (reason: string): LimitExceeded =>
  new LimitExceeded("QUERY_TOO_COSTLY", `${reason} Ask for less at once.`);

/** Of a seed, a retry key or entropy. */
export const SECRET_LENGTH = 1000;
