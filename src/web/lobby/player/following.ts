/** Keeps up with all of the player's games, on every page. */
import { useEffect } from "react";
import { asApiError } from "../../../client/portable";
import { overHttp, serviceFor } from "../../api/http";
import { titleOf } from "../../game/Terms";
import { PlayerUpdatesDocument, SeatedPlayersDocument } from "../../generated/graphql";
import type { PlayerUpdatesSubscription, SeatNeed } from "../../generated/graphql";
import { notify } from "../../shell/notifying";
import { heldPlayer, noteAwaited, usePlayerState, type HeldPlayer } from "../../shell/player";
import { hrefOf } from "../../shell/route";
import { keep } from "../../shell/wallet";

export const CALLS: Readonly<Record<SeatNeed, string>> = {
  MOVE: "Your move",
  PROPOSAL: "Offer to answer",
  DISPUTE: "Dispute to answer",
  REPLY: "Dispute to reply to",
};

function follow(player: HeldPlayer): () => void {
  const line = serviceFor(player.token).openLine();
  /** By the address of each seat. It outlasts a lost connection, so that what changed meanwhile is noticed. */
  const known = new Map<string, readonly SeatNeed[]>();
  const awaited = new Set<string>();

  function take({ gameId, seat, playerGame }: PlayerUpdatesSubscription["playerUpdates"]): void {
    const href = hrefOf(["games", gameId], { seat });
    const [before, needs] = [known.get(href), playerGame?.needs ?? []];
    const fresh = before && needs.find((need) => !before.includes(need));
    if (fresh && playerGame) notify(gameId, href, CALLS[fresh], titleOf(playerGame.game));
    keep(gameId, "players", seat, playerGame ? player.id : "");
    known.set(href, needs);
    if (needs.length > 0) awaited.add(href);
    else awaited.delete(href);
    noteAwaited(awaited.size);
  }

  /** Each subscription begins with every game in play. One that has ended meanwhile will not be mentioned again. */
  function afresh(): Record<string, never> {
    awaited.clear();
    noteAwaited(0);
    return {};
  }

  async function run(): Promise<void> {
    for await (const { playerUpdates } of line.follow(PlayerUpdatesDocument, afresh)) take(playerUpdates);
  }

  // The lobby says what is wrong with a token.
  run().catch(afresh);
  return () => line.close();
}

export function useFollowedPlayer(): void {
  const player = usePlayerState("player");
  useEffect(() => player && follow(player), [player]);
}

/** For a link to a game that is opened before the lobby has been. It fails only in an outage. */
export async function learnSeatsIn(gameId: string): Promise<void> {
  const player = heldPlayer();
  // Of any other failure, the game's own page will tell.
  const unlessPassing = (error: unknown): undefined | Promise<never> =>
    asApiError(error).isPassing ? Promise.reject(error) : undefined;
  const found = player && (await overHttp()(SeatedPlayersDocument, { game: gameId }).catch(unlessPassing));
  for (const { id, playerId } of found?.game?.seats ?? []) {
    if (playerId && playerId === player?.id) keep(gameId, "players", id, playerId);
  }
}
