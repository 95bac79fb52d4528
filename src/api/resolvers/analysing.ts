import { Arg, Ctx, Query, Resolver } from "type-graphql";
import { PATIENCE_MS } from "../../projections/analytics/analytics";
import { againIfRebuilt } from "../../projections/analytics/database";
import { analyticsFilter, type AnalyticsFilter } from "../../projections/analytics/filter";
import { typeOf } from "../bridge";
import type { Context } from "../context";
import { plain } from "../plain";
import { Analytics } from "../types/analytics";

const Filter = typeOf(analyticsFilter, "input", "Query.analytics");

@Resolver()
export class AnalysingResolver {
  @Query(() => Analytics, {
    description: "Figures over finished games. A fork of a game in play is not counted until that game has ended too.",
  })
  async analytics(
    @Ctx() { analytics }: Context,
    @Arg("filter", () => Filter, { nullable: true, description: "By default, every finished game." })
    filter?: AnalyticsFilter | null,
  ): Promise<Analytics> {
    return againIfRebuilt(async () => {
      const complete = await analytics.catchUpWithin(PATIENCE_MS);
      return new Analytics(await analytics.select(plain(filter ?? {})), complete);
    });
  }
}
