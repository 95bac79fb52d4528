import { Arg, Ctx, Query, Resolver } from "type-graphql";
import { analyticsFilter, type AnalyticsFilter } from "../../projections/analytics/filter";
import { typeOf } from "../bridge";
import type { Context } from "../context";
import { plain } from "../plain";
import { Analytics } from "../types/analytics";

/** Reading a great many games for the first time takes longer than a client will wait. */
const PATIENCE_MS = 10_000;

const Filter = typeOf(analyticsFilter, "input", "Query.analytics");

@Resolver()
export class AnalysingResolver {
  @Query(() => Analytics, {
    description: "Figures over finished games. A fork of a game in play is not counted until that game has ended too.",
  })
  async analytics(
    @Ctx() { analytics }: Context,
    @Arg("filter", () => Filter, { nullable: true, validate: false, description: "By default, every finished game." })
    filter?: AnalyticsFilter | null,
  ): Promise<Analytics> {
    const complete = await analytics.catchUpWithin(PATIENCE_MS);
    return new Analytics(await analytics.select(plain(filter ?? {})), complete);
  }
}
