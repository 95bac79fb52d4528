import type { GraphQLSchema } from "graphql";
import type { Games } from "../games/games";
import type { Analytics } from "../projections/analytics/analytics";
import type { GameList } from "../projections/game-list";
import type { Door, Visitor } from "./door";
import type { Screen } from "./limits/screen";
import type { Monitor } from "./monitor";

/** What the two transports share. */
export interface Services {
  readonly schema: GraphQLSchema;
  readonly screen: Screen;
  readonly door: Door;
  readonly monitor: Monitor;
  readonly games: Games;
  readonly list: GameList;
  readonly analytics: Analytics;
}

export interface Context extends Pick<Services, "games" | "list" | "analytics" | "door"> {
  readonly visitor: Visitor;
  readonly token?: string;
}

export const contextOf = ({ games, list, analytics, door }: Services, visitor: Visitor): Context => ({
  games,
  list,
  analytics,
  door,
  visitor,
  token: visitor.token,
});
