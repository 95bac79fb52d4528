/** The service words its errors for programmers. Each one passes through here on its way to a player. */
import { ApiError } from "../../client/portable";
import { complaintInWords } from "./complaints";

const FAULT = "Something went wrong in this page. Your games are safe: reload it to go on.";
const OUT_OF_DATE = "This page is out of step with the service, which may have been upgraded. Reload it to go on.";
const UNREACHABLE = "The service cannot be reached just now.";
const NO_SUCH_MOMENT = "This game has no such moment, or none that you have been shown.";
const NO_SUCH_UNIT = "That unit is no longer there.";

/** By code. Any other's own message is fit to be shown. */
const WORDS: Readonly<Record<string, string>> = {
  UNREACHABLE,
  NOT_THE_SERVICE: "Something other than the service answered. Check your connection, and reload the page.",
  STORE_UNAVAILABLE: "The service cannot reach its records just now.",
  INTERNAL_SERVER_ERROR: "The service failed. If it does so again, tell whoever runs it.",
  DOWNLOAD_FAILED: "The file could not be fetched. Try again in a moment.",
  BAD_REQUEST: OUT_OF_DATE,
  GRAPHQL_PARSE_FAILED: OUT_OF_DATE,
  GRAPHQL_VALIDATION_FAILED: OUT_OF_DATE,
  OPERATION_RESOLUTION_FAILURE: OUT_OF_DATE,
  UNKNOWN_ACTION: OUT_OF_DATE,
  REQUEST_TOO_LARGE: "That is too much to send at once. Shorten it.",
  ACTION_TOO_LARGE: "That is too much for one action. Shorten it, or do it in parts.",
  UNKNOWN_GAME: "This service has no such game.",
  DELETED_GAME: "This game has been deleted by whoever runs the service.",
  DAMAGED_GAME: "This game's records are damaged. Tell whoever runs the service.",
  UNKNOWN_SCENARIO: "This service no longer offers that scenario.",
  UNKNOWN_VIEWER: "This link names nobody in the game. It may have been cut short.",
  UNKNOWN_EVENT: NO_SUCH_MOMENT,
  UNKNOWN_MOMENT: NO_SUCH_MOMENT,
  BAD_CURSOR: NO_SUCH_MOMENT,
  UNKNOWN_PIECE: NO_SUCH_UNIT,
  UNKNOWN_DISPUTE: "There is no such dispute.",
  UNKNOWN_WEBHOOK: "That webhook has been removed.",
  UNKNOWN_TOKEN: "That link has been revoked.",
  AMBIGUOUS_SEAT: "You hold several seats in this game. Choose one in the lobby.",
  NOTHING_TO_FORK: "A fork must start after play has begun, and before the battle is played out.",
  STALE_CURSOR: "The game has just moved on. Look again, and repeat it if it still holds.",
};

/** A player knows his seat's token as a link. */
const DEAD_LINK = "This link no longer opens a seat. It may have been replaced, or its seat issued again.";
const DEAD_PLAYERS_LINK = "This is no player's link. It may have been replaced, or cut short.";

type Naming = (message: string) => string;
let naming: Naming | undefined;

/** For a board whose rule set's refusals call pieces by their ids. It holds until the function returned is called. */
export function nameWith(boards: Naming): () => void {
  naming = boards;
  return () => void (naming = undefined);
}

const SEAT_ID = /\((?:union|confederate)(\d*)\)/g;

/** With the open board's names in place of ids, and a seat's number as its disc has it. */
export const named: Naming = (message) =>
  (naming?.(message) ?? message).replace(SEAT_ID, (_, number: string) => `(seat ${number || 1})`);

export function wordsFor({ code, message }: { readonly code: string; readonly message: string }): string {
  if (code === "BAD_USER_INPUT" || code === "MALFORMED_ACTION") return complaintInWords(message);
  if (code === "UNAUTHENTICATED" && /seat/.test(message)) return DEAD_LINK;
  if (code === "UNAUTHENTICATED" && /token of any player/.test(message)) return DEAD_PLAYERS_LINK;
  // What is missing is worth passing on. How to load it is for the operator.
  if (code === "UNREADABLE_GAME") return `${message.split(" Load its")[0]} Tell whoever runs the service.`;
  return WORDS[code] ?? named(message);
}

/** For whatever a `catch` has caught. */
export function forPlayers(caught: unknown): ApiError {
  if (caught instanceof ApiError && caught.code !== "CLIENT_FAULT") {
    return new ApiError(caught.code, wordsFor(caught), caught.rule);
  }
  console.error(caught);
  return new ApiError("CLIENT_FAULT", FAULT);
}
