import { randomKey } from "../../client/portable";
import { overHttp } from "../api/http";
import { ClaimSeatDocument } from "../generated/graphql";
import { heldPlayer } from "../shell/player";
import { hrefOf } from "../shell/route";
import { keep, keepName } from "../shell/wallet";

const slotFor = (code: string): string => `adjutant.claim.${code}`;

/** Trades an invitation for its seat, keeps the token, and gives the address of the game. */
export async function claim(code: string, name: string, creatorKey?: string): Promise<string> {
  // Written down first, so that the seat is not lost with an answer that never comes.
  const slot = slotFor(code);
  const retryKey = localStorage.getItem(slot) ?? randomKey();
  localStorage.setItem(slot, retryKey);
  keepName(name);
  const input = { code, name: name.trim() || null, entropy: randomKey(), retryKey, creatorKey };
  const player = heldPlayer();
  const { gameId, seat, token } = (await overHttp(player?.token)(ClaimSeatDocument, { input })).claimSeat;
  // A player's browser does not keep the seat's own token, which would outlast the replacing of his.
  if (player) keep(gameId, "players", seat, player.id);
  else keep(gameId, "tokens", seat, token);
  localStorage.removeItem(slot);
  return hrefOf(["games", gameId], { seat });
}

/** Whether this browser asked for the seat and never heard back. */
export const wasClaiming = (code: string): boolean => localStorage.getItem(slotFor(code)) !== null;
