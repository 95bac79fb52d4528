/** How a bot fights when it has both sides. */
import type { Side } from "../../src/kernel";
import { table, type Findings } from "../report";
import { mean } from "../statistics";
import type { Result } from "./game";
import { asShare, meanOf, percent, ratioOf, shown, type Estimate } from "./intervals";
import { ANTIETAM, FREDERICKSBURG, MECHANICSVILLE, SHORT_CWB } from "./scenarios";
import type { Schedule } from "./schedule";

const MEN_A_POINT = 100;

function againstItself(schedule: Schedule, scenario: string, usualGames: number): Promise<Result[]> {
  const { bot = "tactical", games = usualGames } = schedule.settings;
  return schedule.play(scenario, { union: bot, confederate: bot }, games);
}

export async function conduct(schedule: Schedule): Promise<Findings> {
  const { scenario: scenarios = SHORT_CWB } = schedule.settings;
  const played = await Promise.all(scenarios.map((scenario) => againstItself(schedule, scenario, 34)));
  const rows = [...played, played.flat()].map((results, index) => ({
    scenario: scenarios[index] ?? "All",
    games: results.length,
    flankShots: asShare(ratioOf(results.map(({ flankShots, offensiveFires }) => [flankShots, offensiveFires]))),
    movesBack: ratioOf(results.map(({ movesBack, moves }) => [movesBack, moves])),
    offensiveFires: mean(results.map(({ offensiveFires }) => offensiveFires)),
    unionScore: mean(results.map(({ winner }) => (winner === null ? 0.5 : Number(winner === "union")))),
  }));
  const all = rows.at(-1);
  return {
    figures: { flankShots: all?.flankShots.figure, movesBack: all?.movesBack.figure, conductByScenario: rows },
    table: table(
      ["Scenario", "Games", "Flank shots", "Moves back", "Offensive fires a game", "Union's score"],
      rows.map((row) => [
        row.scenario,
        row.games,
        shown(row.flankShots, percent),
        shown(row.movesBack, percent),
        row.offensiveFires,
        percent(row.unionScore),
      ]),
    ),
  };
}

function lossesTable(
  key: string,
  results: readonly Result[],
  heading: string,
  estimate: Estimate,
  write: (value: number) => string,
): Findings {
  const lostBy = (side: Side): number => mean(results.map(({ casualties }) => casualties[side]));
  const detail = { games: results.length, union: lostBy("union"), confederate: lostBy("confederate"), ...estimate };
  return {
    figures: { [key]: estimate.figure, [`${key}InDetail`]: detail },
    table: table(
      ["Games", "Union strength lost", "Confederate strength lost", heading],
      [[detail.games, detail.union, detail.confederate, shown(estimate, write)]],
    ),
  };
}

const twoPlaces = (ratio: number): string => ratio.toFixed(2);

export async function mechanicsville(schedule: Schedule): Promise<Findings> {
  const results = await againstItself(schedule, MECHANICSVILLE, 34);
  const ratio = ratioOf(results.map(({ casualties }) => [casualties.confederate, casualties.union]));
  return lossesTable("mechanicsvilleLosses", results, "Confederate to Union", ratio, twoPlaces);
}

export async function fredericksburg(schedule: Schedule): Promise<Findings> {
  const results = await againstItself(schedule, FREDERICKSBURG, 20);
  const ratio = ratioOf(results.map(({ casualties }) => [casualties.union, casualties.confederate]));
  return lossesTable("fredericksburgLosses", results, "Union to Confederate", ratio, twoPlaces);
}

export async function antietam(schedule: Schedule): Promise<Findings> {
  const results = await againstItself(schedule, ANTIETAM, 6);
  const men = meanOf(results.map(({ casualties }) => MEN_A_POINT * (casualties.union + casualties.confederate)));
  return lossesTable("antietamCasualties", results, "Men, in all", men, (each) =>
    Math.round(each).toLocaleString("en-US"),
  );
}
