import type { ReactElement } from "react";
import { overHttp } from "../api/http";
import { FilterChoicesDocument, PlayerRatingsDocument } from "../generated/graphql";
import type { PlayerRatingsQuery, PlayerResults, UnratedReason } from "../generated/graphql";
import { Problem } from "../kit/Problem";
import { useAnswer } from "../kit/use-answer";
import { counted, percent, spelledOut } from "../kit/words";
import type { Route } from "../shell/route";
import { Filter, Frame, optionsOf, useScenarios } from "./Frame";
import { Bar, Chart, decimal, Table } from "./parts";

type Ratings = PlayerRatingsQuery["analytics"]["ratings"];

const REASONS: Record<UnratedReason, string> = {
  fork: "forked",
  seeded: "with fixed dice",
  anonymous: "with a side that gave no name",
  againstOneself: "against oneself",
};

/** The bar runs to twice a newcomer's rating. */
const SCALE = 50;

const record = ({ wins, draws, losses }: Omit<PlayerResults, "games">): string => `${wins}–${draws}–${losses}`;
const onScale = (rating?: number | null): number => Math.min(1, Math.max(0, (rating ?? 0) / SCALE));

function Ladder({ players, ratedGames, unrated }: Ratings): ReactElement {
  const reasons = unrated.map(({ reason, games }) => `${games} ${REASONS[reason]}`).join(", ");
  const note =
    "Everyone starts at 25. The thin line is the 95% interval, and players are ranked by its low end. " +
    `${counted(ratedGames, "game")} rated${reasons && `; unrated: ${reasons}`}.`;
  if (players.length === 0) return <p className="muted">No named player has finished such a game.</p>;
  return (
    <Chart title="Ratings" note={note} wide>
      <div className="ladder" role="group" aria-label="The players, best first">
        <Table
          heads={["Player", "Rating", "Rated games", "Won–drawn–lost", "As Union", "As Confederate"]}
          rows={players.map(({ name, kind, rating, low, high, ...his }) => [
            <>
              <bdi>{name}</bdi> {kind !== "player" && <span className="tag">{kind}</span>}
            </>,
            typeof rating !== "number" ? (
              "Unrated"
            ) : (
              <Bar share={onScale(rating)} interval={[onScale(low), onScale(high)]}>
                {decimal(rating)}
              </Bar>
            ),
            his.ratedGames,
            ...[his.results, his.asUnion, his.asConfederate].map(record),
          ])}
        />
      </div>
    </Chart>
  );
}

function SideOdds({ sideOdds }: Ratings): ReactElement | null {
  if (sideOdds.length === 0) return null;
  const isEdited = (scenario: string, hash: string): boolean =>
    sideOdds.some((other) => other.scenario === scenario && other.contentHash !== hash);
  return (
    <Chart
      title="Allowance for the side"
      note="The Union's chance between equal players, as estimated from the rated games. A win against the odds counts for more."
      wide
    >
      <Table
        heads={["Scenario", "Union's chance", "Rated games"]}
        rows={sideOdds.map(({ scenario, title, contentHash, options, unionChance, games }) => [
          [
            title,
            ...(isEdited(scenario, contentHash) ? [`version ${contentHash.slice(0, 8)}`] : []),
            ...options.map(spelledOut),
          ].join(", "),
          <Bar share={unionChance} side="union">
            {percent(unionChance)}
          </Bar>,
          games,
        ])}
      />
    </Chart>
  );
}

export function PlayersPage({ query: { scenario, tag, players, forks } }: Pick<Route, "query">): ReactElement {
  const { round, ...list } = useScenarios();
  const { scenarios = [], complete } = list.data?.analytics ?? {};
  const found = useAnswer(String(round), () => overHttp()(FilterChoicesDocument, { filter: {} }));
  const filter = {
    scenario,
    tag,
    fork: forks === "include" ? undefined : false,
    players: players === "humans" ? ("humans" as const) : undefined,
  };
  const { data, error } = useAnswer(JSON.stringify([filter, round]), () =>
    overHttp()(PlayerRatingsDocument, { filter }),
  );
  const ratings = data?.analytics.ratings;
  return (
    <Frame title="Players" lede="Results and ratings, from the finished games that you choose." complete={complete}>
      <div className="row filters" role="group" aria-label="Filters">
        <Filter
          {...{ label: "Scenario", name: "scenario", value: scenario, unset: "All" }}
          options={optionsOf(scenarios.map(({ id, title, games }) => ({ value: id, label: title, games })))}
        />
        <Filter
          label="Tag"
          name="tag"
          value={tag}
          unset="Any"
          options={optionsOf(found.data?.analytics.choices.tags)}
        />
        <Filter
          label="Played by"
          name="players"
          value={filter.players}
          unset="Anyone"
          options={[["humans", "Two people"]]}
        />
        {Boolean(found.data?.analytics.forks) && (
          <Filter
            label="Forks"
            name="forks"
            value={forks}
            unset="Left out"
            options={[["include", "Counted, though unrated"]]}
          />
        )}
      </div>
      <Problem error={list.error ?? found.error ?? error} />
      {ratings && (
        <div className="charts">
          <Ladder {...ratings} />
          <SideOdds {...ratings} />
        </div>
      )}
    </Frame>
  );
}
