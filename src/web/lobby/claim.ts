import { overHttp } from "../api/http";
import { randomKey } from "../api/retry";
import { ClaimSeatDocument } from "../generated/graphql";
import { hrefOf } from "../shell/route";
import { keep, keepName } from "../shell/wallet";

const slotFor = (code: string): string => `adjutant.claim.${code}`;

/** Trades an invitation for its seat, keeps the token, and gives the address of the game. */
export async function claim(code: string, name: string): Promise<string> {
  // Written down first, so that the seat is not lost with an answer that never comes.
  const slot = slotFor(code);
  const retryKey = localStorage.getItem(slot) ?? randomKey();
  localStorage.setItem(slot, retryKey);
  keepName(name);
  const input = { code, name: name.trim() || null, entropy: randomKey(), retryKey };
  const { gameId, seat, token } = (await overHttp()(ClaimSeatDocument, { input })).claimSeat;
  keep(gameId, "tokens", seat, token);
  localStorage.removeItem(slot);
  return hrefOf(["games", gameId], { seat });
}

/** Whether this browser asked for the seat and never heard back. */
export const wasClaiming = (code: string): boolean => localStorage.getItem(slotFor(code)) !== null;
