/** Why a stored game cannot be loaded. */
import { GameError } from "../../engine/errors";
import { ReadFailed, RecordsUnreadable, StoreMisconfigured, StoreUnavailable } from "../event-store";
import { gameStream } from "../streams";

/** A stream that is not as it was written. */
export class DamagedStream extends GameError {
  constructor(
    readonly stream: string,
    /** Of the first record that is wrong. Absent if no one record can be blamed. */
    readonly revision: number | undefined,
    readonly reason: string,
  ) {
    super("DAMAGED_GAME", `The stream ${stream} is damaged.`);
  }
}

/**
 * Its `message` is fit for any caller. The `detail` is for the operator: a revision counts the hidden events before
 * it, and a fault in the rules may quote them.
 */
export class UnloadableGame extends GameError {
  constructor(
    code: "DAMAGED_GAME" | "GAME_TOO_LARGE" | "UNREADABLE_GAME",
    readonly gameId: string,
    message: string,
    readonly detail = message,
    readonly damage?: Pick<DamagedStream, "stream" | "revision">,
  ) {
    super(code, message);
  }

  /** For a game that has ended, and so has no secrets. */
  withDetail(): UnloadableGame {
    return this.damage ? new UnloadableGame("DAMAGED_GAME", this.gameId, this.detail, this.detail, this.damage) : this;
  }
}

export function gameTooLarge(gameId: string, maxLength: number): UnloadableGame {
  const message = `Game ${gameId} is too large for this node to load.`;
  const advice = "Raise Node's --max-old-space-size, or delete the game.";
  const detail = `${message} It is over ${(maxLength / 1e6).toFixed(1)} MB. ${advice}`;
  return new UnloadableGame("GAME_TOO_LARGE", gameId, message, detail);
}

/** Blames a game for a fault in reading it. Throws the fault again if it is the store's, which may pass. */
export function blameGame(gameId: string, fault: unknown): UnloadableGame {
  if ([StoreUnavailable, StoreMisconfigured, ReadFailed].some((ofStore) => fault instanceof ofStore)) throw fault;
  if (fault instanceof UnloadableGame) return fault;
  if (fault instanceof RecordsUnreadable) {
    return blameGame(gameId, new DamagedStream(gameStream(gameId), undefined, fault.message));
  }
  if (fault instanceof DamagedStream) {
    const { stream, revision, reason } = fault;
    const where = revision === undefined ? `in ${stream}` : `at revision ${revision} of ${stream}`;
    const message = `Game ${gameId} is damaged in the store. The service's log says where.`;
    const detail = `Game ${gameId} is damaged ${where}: ${reason}.`;
    return new UnloadableGame("DAMAGED_GAME", gameId, message, detail, { stream, revision });
  }
  const unreadable = `Game ${gameId} cannot be read.`;
  if (fault instanceof GameError)
    return new UnloadableGame("UNREADABLE_GAME", gameId, `${unreadable} ${fault.message}`);
  const message = `${unreadable} The rules fail on it, and the service's log says how.`;
  return new UnloadableGame("UNREADABLE_GAME", gameId, message, `${unreadable} The rules fail on it: ${String(fault)}`);
}
