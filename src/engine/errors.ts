import type { Refusal } from "../kernel";

/** A request that cannot be met. Unlike that of a fault, its message is written for the caller. */
export class GameError extends Error {
  constructor(
    /** Stable and in capitals, such as UNKNOWN_SCENARIO. */
    readonly code: string,
    message: string,
    readonly rule?: string,
  ) {
    super(message);
  }

  static from({ code, message, rule }: Refusal): GameError {
    return new GameError(code, message, rule);
  }
}

/** The error for a name that is not among those allowed. It lists them, so that the caller can put it right. */
export function unknown(what: string, name: string, known: readonly string[]): GameError {
  const choices = known.length > 0 ? `Choose from: ${known.join(", ")}.` : "There are none to choose from.";
  return new GameError(`UNKNOWN_${what.toUpperCase()}`, `There is no ${what} ${JSON.stringify(name)}. ${choices}`);
}

export const unknownGame = (gameId: string): GameError =>
  new GameError("UNKNOWN_GAME", `There is no game ${JSON.stringify(gameId)}.`);

export const badToken = (): GameError =>
  new GameError(
    "UNAUTHENTICATED",
    "That is not the token of any seat. It may have been replaced, or its seat issued again.",
  );
