/** The seats that the lobby lists: the player's, and those whose own tokens this browser holds. */
import { asApiError } from "../../client/portable";
import { overHttp } from "../api/http";
import { isSide } from "../game/context";
import { MyGameDocument, PlayerGamesDocument } from "../generated/graphql";
import type { MyGameQuery, PlayerGamesQuery, SeatNeed } from "../generated/graphql";
import type { HeldPlayer } from "../shell/player";
import { gamesHeld, keep, seatTokensIn } from "../shell/wallet";
import { finishReplacing } from "./replacing";

export type MySeat = NonNullable<PlayerGamesQuery["me"]>["games"]["games"][number] & { readonly isLocal?: true };

function seatFrom(game: NonNullable<MyGameQuery["game"]>): MySeat {
  const { viewer, status, awaitingSeats, drawOfferedBy, rewindProposal, moment } = game;
  const seat = game.seat ?? viewer;
  const openDisputes = game.disputes.filter((dispute) => dispute.status === "OPEN");
  const isAsked = status === "PLAYING" && [drawOfferedBy, rewindProposal?.side].some((side) => side && side !== seat);
  const isNeeded: Record<SeatNeed, boolean> = {
    MOVE: awaitingSeats.includes(seat),
    PROPOSAL: isSide(seat) && isAsked,
    DISPUTE: seat === "referee" && openDisputes.length > 0,
    REPLY: openDisputes.some(({ replyOwedBy }) => replyOwedBy === seat),
  };
  const needs = (Object.keys(isNeeded) as SeatNeed[]).filter((need) => isNeeded[need]);
  const deadline = (isNeeded.MOVE && game.deadlines.find(({ side }) => side === viewer)?.at) || null;
  return { game, seat, needs, deadline, openDisputes, moment: status === "PLAYING" ? moment : null, isLocal: true };
}

/** Null if the game is gone, or the token has been replaced. */
async function seatIn(gameId: string, token: string): Promise<MySeat | null> {
  try {
    const { game } = await overHttp(token)(MyGameDocument, { game: gameId });
    return game ? seatFrom(game) : null;
  } catch (error) {
    if (asApiError(error).isPassing) throw error;
    return null;
  }
}

export async function localSeats(): Promise<(MySeat | null)[]> {
  await Promise.allSettled(gamesHeld().map(finishReplacing));
  return Promise.all(gamesHeld().flatMap((id) => Object.values(seatTokensIn(id)).map((token) => seatIn(id, token))));
}

export async function playerSeats(player: HeldPlayer, first: number): Promise<{ seats: MySeat[]; totalCount: number }> {
  const { me } = await overHttp(player.token)(PlayerGamesDocument, { first });
  const { games = [], totalCount = 0 } = me?.games ?? {};
  for (const { game, seat } of games) keep(game.id, "players", seat, player.id);
  return { seats: [...games], totalCount };
}

const rankOf = ({ needs, game }: MySeat): number =>
  needs.length > 0 ? -1 : ["PLAYING", "WAITING", "FINISHED"].indexOf(game.status);

/** As the service orders a player's. */
export const byUrgency = (one: MySeat, other: MySeat): number =>
  rankOf(one) - rankOf(other) ||
  (one.deadline ?? "never").localeCompare(other.deadline ?? "never") ||
  (other.game.endedAt ?? other.game.createdAt).localeCompare(one.game.endedAt ?? one.game.createdAt);
