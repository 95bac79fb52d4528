import type { GraphQLSchema } from "graphql";
import type { Games } from "../service/games";
import type { Analytics } from "../projections/analytics/analytics";
import type { GameList } from "../projections/game-list";
import type { Access, Visitor } from "./access";
import type { QueryLimits } from "./limits/query-limits";
import type { Monitor } from "./monitor";

/** What the two transports share. */
export interface Services {
  readonly schema: GraphQLSchema;
  readonly queryLimits: QueryLimits;
  readonly access: Access;
  readonly monitor: Monitor;
  readonly games: Games;
  readonly list: GameList;
  readonly analytics: Analytics;
}

export interface Context extends Pick<Services, "games" | "list" | "analytics" | "access"> {
  readonly visitor: Visitor;
  readonly token?: string;
}

export const contextOf = ({ games, list, analytics, access }: Services, visitor: Visitor): Context => ({
  games,
  list,
  analytics,
  access,
  visitor,
  token: visitor.token,
});
