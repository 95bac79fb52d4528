/** A new game from a position in an old one. */
import { isRefusal, type Viewer } from "../kernel";
import { openGame, plannedSeats, type Arrangements, type Created } from "./creating";
import { GameError } from "./errors";
import type { EventStore } from "./event-store";
import type { GameState } from "./history";
import { placeCited, situationOf } from "./procedures/situation";
import type { Table } from "./table";

export interface NewFork extends Arrangements {
  readonly gameId: string;
  /** It starts just before the action that caused this event; by default, from the latest position. */
  readonly beforeEvent?: string;
}

function stateToFork({ history }: Table, beforeEvent: string | undefined): GameState {
  if (beforeEvent === undefined) return history.present;
  const place = placeCited(situationOf(history), "referee", beforeEvent);
  if (isRefusal(place)) throw GameError.from(place);
  return history.stateAfter(history.log.batchAt(place).start);
}

/** `withheldFor` is the games in play whose secrets the parent itself holds. */
export async function forkGame(
  store: EventStore,
  parent: Table,
  caller: Viewer,
  withheldFor: readonly string[],
  request: NewFork,
): Promise<Created> {
  const { edition, present } = parent.history;
  const { terms, status } = present.proceedings;
  const isLive = status !== "FINISHED";
  if (isLive && caller !== "referee") {
    throw new GameError(
      "FORBIDDEN",
      "A fork holds every secret, so until the game is over only its referee may fork it.",
    );
  }
  const { beforeEvent, seed } = request;
  const { proceedings, position } = stateToFork(parent, beforeEvent);
  if (proceedings.status === "WAITING") throw new GameError("NOTHING_TO_FORK", "Play had not begun at that moment.");
  if (edition.rules.outcome(position)) {
    throw new GameError("NOTHING_TO_FORK", "The battle had been played out by then. Name an earlier beforeEvent.");
  }
  const origin = { parent: parent.id, beforeEvent, withheldFor: [...withheldFor, ...(isLive ? [parent.id] : [])] };
  // Given its parent's seed, a fork must still have other dice.
  const arrangements = { ...request, seed: seed === undefined ? undefined : `${seed}:fork:${terms.diceCommitment}` };
  const { scenario, options } = terms;
  const seats = plannedSeats(edition, request);
  return openGame(store, edition, { scenario, options, seats, fork: { origin, position } }, arrangements);
}
