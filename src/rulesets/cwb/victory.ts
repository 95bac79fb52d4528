/** Who has won, and the score as far as any one viewer can tell. */
import {
  bySide,
  enemyOf,
  houseRuled,
  mayKnow,
  must,
  sideName,
  SIDES,
  sum,
  type Ruling,
  type Side,
  type Viewer,
} from "../../kit";
import type { Points, Survey } from "./booklet/hooks";
import { armyOf, type Position } from "./position";
import type { CwbRecorder } from "./recorder";
import type { ScenarioFile } from "./scenario/files";
import { placeNamed } from "./scenario/places";
import { surveyFor } from "./survey";
import { forVariants, pointsByTable, wreckedBrigades } from "./victory-points";
import {
  resultHolding,
  resultInWords,
  shifted,
  shiftInWords,
  shiftsHolding,
  standingByLead,
  type Standing,
} from "./victory/levels";

interface Tally extends Standing {
  readonly lines: readonly Points[];
  readonly totals: Readonly<Record<Side, number>>;
}

export interface Score extends Tally {
  readonly unshifted: Standing;
  /** The result by condition, and the shifts of level, that went into it, as sentences. */
  readonly reasons: readonly string[];
}

type Knows = (side: Side) => boolean;

const totalsOf = (lines: readonly Points[]): Score["totals"] =>
  bySide((side) => sum(lines.filter((line) => line.side === side).map(({ points }) => points)));

/** Each objective is a point, and only all of them are a victory. */
function scoreObjectives({ battle: { map, scenario } }: Position, { holder }: Survey): Tally {
  const lines = scenario.objectives.flatMap((place) => {
    const { name, hexes } = placeNamed(map, place);
    const holders = SIDES.filter((side) => hexes.every((hex) => holder(hex) === side));
    return holders.map((side) => ({ side, points: 1, reason: `it was last in every hex of ${name}` }));
  });
  const totals = bySide((side) => lines.filter((line) => line.side === side).length);
  const leader = SIDES.find((side) => totals[side] > 0 && totals[side] === scenario.objectives.length);
  return { lines, totals, leader, level: leader ? "victory" : "draw" };
}

/** House rulings: a variant's points count as casualties inflicted, and a side that inflicts no real ones cannot win. */
function scoreExchange(at: Position, terms: NonNullable<ScenarioFile["exchange"]>, knows: Knows): Tally {
  const { side, inflicts, suffers } = terms;
  const { casualties } = at.state;
  const inflicted = SIDES.map((each) => ({
    side: each,
    points: casualties[enemyOf(each)],
    reason: "casualties inflicted",
  }));
  const lines = [...inflicted, ...forVariants(at, knows)];
  const totals = totalsOf(lines);
  const enough = casualties[enemyOf(side)] > 0 && totals[side] * suffers >= totals[enemyOf(side)] * inflicts;
  return { lines, totals, leader: enough ? side : enemyOf(side), level: "victory" };
}

function tallyOf(at: Position, knows: Knows): Tally {
  const { scenario, booklet, scoring } = at.battle;
  if (scenario.victory === "exchange")
    return scoreExchange(at, must(scenario.exchange, "terms of the exchange"), knows);
  const table = scenario.victory === "points" ? booklet.points : undefined;
  const survey = surveyFor(at, knows);
  if (scenario.victory === "objectives") return scoreObjectives(at, survey);
  const awards = scoring.flatMap((rule) => rule.victoryPoints?.(at, survey) ?? []);
  const lines =
    table || scenario.victory === "conditions"
      ? [...(table ? pointsByTable(at, table, survey) : []), ...awards, ...forVariants(at, knows)]
      : wreckedBrigades(at, knows);
  const totals = totalsOf(lines);
  return { lines, totals, ...standingByLead(at.battle, totals) };
}

export const knownTo =
  (at: Position, viewer: Viewer): Knows =>
  (side) =>
    mayKnow(viewer, side) && armyOf(at, side).commands.length > 0;

export function scoreOf(at: Position, viewer: Viewer): Score {
  const { battle } = at;
  const reader = { at, knows: knownTo(at, viewer) };
  const tally = tallyOf(at, reader.knows);
  const [result, shifts] = [resultHolding(reader), shiftsHolding(reader)];
  const unshifted = result ? { leader: result.side, level: result.name } : { leader: tally.leader, level: tally.level };
  const reasons = [
    ...(result ? [resultInWords(battle, result)] : []),
    ...SIDES.flatMap((side) => (shifts[side] ? [shiftInWords(battle, shifts[side])] : [])),
  ];
  return {
    ...tally,
    ...shifted(
      battle,
      unshifted,
      bySide((side) => shifts[side]?.levels ?? 0),
    ),
    unshifted,
    reasons,
  };
}

const MEASURES = {
  points: "points",
  conditions: "points",
  wreckedBrigades: "enemy brigades wrecked by casualties",
  exchange: "casualties inflicted",
  objectives: "objectives held",
};

function rulingsOn({ battle: { scenario }, state }: Position, { lines }: Score): Ruling[] {
  if (scenario.victory !== "exchange" || !scenario.exchange) return [];
  const bloodless = state.casualties[enemyOf(scenario.exchange.side)] === 0;
  return [
    ...(bloodless ? [houseRuled("victory", "inflicting no casualties is no victory")] : []),
    ...(lines.length > SIDES.length ? [houseRuled("victory", "a variant's points count as casualties inflicted")] : []),
  ];
}

export function decideBattle(recorder: CwbRecorder): void {
  const score = scoreOf(recorder, "referee");
  const { lines, totals, leader, level, reasons } = score;
  const first = leader ?? "confederate";
  const measure = MEASURES[recorder.battle.scenario.victory];
  const tally = `${leader ? `${sideName(leader)} ${level}` : "A draw"}: ${totals[first]} to ${totals[enemyOf(first)]} in ${measure}.`;
  const isUnscored = recorder.battle.scenario.victory === "conditions" && lines.length === 0;
  const outright = leader
    ? `${sideName(leader)} ${level}, on the scenario's conditions.`
    : "A draw, on the scenario's conditions.";
  const verdict = isUnscored || reasons.length > 0 ? outright : tally;
  const breakdown = [...lines.map(({ side, points, reason }) => `${sideName(side)} ${points}: ${reason}.`), ...reasons];
  recorder.record(
    "cwb.battleDecided",
    "public",
    { winner: leader, victoryLevel: level, verdict, breakdown },
    verdict,
    rulingsOn(recorder, score),
  );
}
