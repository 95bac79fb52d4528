/** One attempt to deliver a notice, signed as Standard Webhooks specifies. */
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { Webhook as Signer } from "standardwebhooks";
import { flawIn, PRIVATE_ADDRESS, type AddressGuard } from "./address-guard";

const MOST_REDIRECTS = 3;
/** The others would turn the POST into a GET. */
const REDIRECTS = [307, 308];
const GONE = 410;

export interface Posting {
  readonly url: string;
  readonly secret: string;
  readonly id: string;
  readonly body: string;
}

export interface Failure {
  /** For the webhook's owner. It quotes nothing of the answer, nor any address that a name was found to have. */
  readonly reason: string;
  /** The receiver wants no more. */
  readonly isGone?: boolean;
  readonly retryAfterMs?: number;
}

function send(url: URL, options: http.RequestOptions, body: string): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const request = (url.protocol === "https:" ? https : http).request(url, { ...options, method: "POST" });
    // The answer's body is never read, so it cannot be made long or slow.
    request
      .on("response", (response) => resolve(response.destroy()))
      .on("error", reject)
      .end(body);
  });
}

const UNKNOWN_HOST = "The receiver's host name could not be found.";
const CUT_OFF = "The receiver cut the connection.";
const TOO_SLOW = "The receiver did not answer in time.";
const REASONS: Readonly<Record<string, string>> = {
  ABORT_ERR: TOO_SLOW,
  ETIMEDOUT: TOO_SLOW,
  ENOTFOUND: UNKNOWN_HOST,
  EAI_AGAIN: UNKNOWN_HOST,
  ECONNREFUSED: "The receiver refused the connection.",
  ECONNRESET: CUT_OFF,
  EPIPE: CUT_OFF,
};

function reasonOf({ code = "", message }: NodeJS.ErrnoException): string {
  // The filter's errors have no code.
  if (/ is not allowed\. /.test(message)) return `The address ${PRIVATE_ADDRESS}.`;
  if (/CERT|SIGNATURE/.test(code)) return "The receiver's certificate is out of date, or cannot be trusted.";
  if (/SSL|TLS|EPROTO/.test(code)) return "No secure connection could be made to the receiver.";
  if (code.startsWith("HPE_")) return "The receiver's answer was not HTTP.";
  return REASONS[code] ?? "The receiver could not be reached.";
}

/** Undefined if the receiver took it. */
export async function post(posting: Posting, guard: AddressGuard, signal: AbortSignal): Promise<Failure | undefined> {
  const { secret, id, body } = posting;
  const now = new Date();
  const headers = {
    "content-type": "application/json",
    "user-agent": "Adjutant",
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": new Signer(secret).sign(id, now, body),
  };
  let url = new URL(posting.url);
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    let answer: IncomingMessage;
    try {
      answer = await send(url, { headers, signal, agent: guard.agentFor(url) }, body);
    } catch (fault) {
      return { reason: reasonOf(fault as NodeJS.ErrnoException) };
    }
    const {
      statusCode: status = 0,
      headers: { location, "retry-after": seconds },
    } = answer;
    if (status >= 200 && status < 300) return undefined;
    if (!REDIRECTS.includes(status) || location === undefined || !URL.canParse(location, url.href)) {
      const retryAfterMs = Number(seconds) * 1000 || undefined;
      return { reason: `The receiver answered with status ${status}.`, isGone: status === GONE, retryAfterMs };
    }
    url = new URL(location, url);
    const flaw = flawIn(url.href);
    if (flaw) return { reason: `The receiver redirected to a URL that ${flaw}.` };
  }
  return { reason: `The receiver redirected more than ${MOST_REDIRECTS} times.` };
}
