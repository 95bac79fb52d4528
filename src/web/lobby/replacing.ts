/** Replacing a seat's token, and so its link. */
import { asApiError, randomKey } from "../../client/portable";
import { overHttp } from "../api/http";
import { ReplaceTokenDocument } from "../generated/graphql";
import { holdingIn, keep, seatTokensIn } from "../shell/wallet";

export function beginReplacing(gameId: string, seat: string): void {
  keep(gameId, "replaced", seat, undefined);
  keep(gameId, "replacing", seat, randomKey());
}

/** Whatever uses a seat's token calls this first, in case the page that began it was closed. */
export async function finishReplacing(gameId: string): Promise<void> {
  for (const [seat, retryKey] of Object.entries(holdingIn(gameId).replacing)) {
    try {
      const { replaceToken } = await overHttp(seatTokensIn(gameId)[seat])(ReplaceTokenDocument, { retryKey });
      keep(gameId, "tokens", seat, replaceToken.token);
      keep(gameId, "replaced", seat, replaceToken.token);
      keep(gameId, "replacing", seat, undefined);
    } catch (error) {
      if (!asApiError(error).isPassing) keep(gameId, "replacing", seat, undefined);
      throw error;
    }
  }
}
