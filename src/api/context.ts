import type { Games } from "../games/games";
import type { GameList } from "../projections/game-list";

export interface Services {
  readonly games: Games;
  readonly list: GameList;
}

export interface Context extends Services {
  readonly token?: string;
}

/** Credentials in any other form are passed on as a token, to be refused as one wherever a seat matters. */
export function contextOf(services: Services, authorization: unknown): Context {
  if (authorization === undefined || authorization === null || authorization === "") return services;
  const token = typeof authorization === "string" ? authorization.replace(/^Bearer +/i, "").trim() : "";
  return { ...services, token };
}
