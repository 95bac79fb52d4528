/** What each field is taken to cost. The same prices serve for a query's estimate and for metering its execution. */
import type { RuleSet } from "../../kernel";
import { fieldNameOf } from "../../engine/actions/input";
import { ownTypeNameOf } from "../names";

/** The work of getting a field, and how many times over an estimate counts its parts because it is large. */
export interface Price {
  readonly work: number;
  readonly bulk: number;
  /** The only rule set under which the field is not null. */
  readonly ruleSet?: string;
}

const PLAIN: Price = { work: 1, bulk: 1 };
const ROOT: Price = { work: 10_000, bulk: 1 };
const QUESTION: Price = { work: 10_000, bulk: 10 };
const HEAVY: Price = { work: 100_000, bulk: 10 };
/** It goes back in a game, but gives nothing large unless a field under it does. */
const LOOKING_BACK: Price = { work: 100_000, bulk: 1 };
/** It replays the whole game. */
const HISTORY: Price = { work: 1_000_000, bulk: 1 };
/** It may have to load a game. */
const LOADING: Price = { work: 1000, bulk: 1 };
/** It reads every finished game, or all of a player's, or draws a whole map. */
const SURVEY: Price = { work: 500_000, bulk: 1 };

const SERVICE_FIELDS: Readonly<Record<string, Price>> = {
  "Query.__schema": HEAVY,
  "Game.view": HEAVY,
  "Game.legalActions": HEAVY,
  "Game.at": LOOKING_BACK,
  "Game.timeline": LOOKING_BACK,
  "Game.explain": LOOKING_BACK,
  "Game.legality": LOOKING_BACK,
  "Game.whyNot": LOOKING_BACK,
  "Game.warnings": LOOKING_BACK,
  "Game.correctable": { work: 10_000, bulk: 1 },
  "GameUpdate.game": ROOT,
  "Game.difference": { work: 200_000, bulk: 1 },
  "Game.dispatch": { work: 200_000, bulk: 1 },
  "Game.lastMoveCursor": { work: 10_000, bulk: 1 },
  "Game.staff": { work: 10_000, bulk: 1 },
  "Game.staffAtWork": { work: 10_000, bulk: 1 },
  "Game.talk": { work: 10_000, bulk: 1 },
  "Game.luck": HISTORY,
  "Game.unitHistory": HISTORY,
  "Game.orderHistory": HISTORY,
  "Course.turns": SURVEY,
  "Course.positions": SURVEY,
  "Course.chances": LOADING,
  "Course.playouts": LOADING,
  "Query.analytics": SURVEY,
  "Analytics.ratings": SURVEY,
  "Analytics.choices": SURVEY,
  "Player.games": SURVEY,
  "GameSummary.awaiting": LOADING,
  "GameSummary.deadlines": LOADING,
  "ScenarioAnalytics.battlefield": SURVEY,
};

/** Of each item in a list, as it is executed. */
export const ITEM_WORK = 10;

export type Prices = (type: string, field: string) => Price;

export function pricesFor(ruleSets: readonly RuleSet[]): Prices {
  const listed = new Map(Object.entries(SERVICE_FIELDS));
  for (const ruleSet of ruleSets) {
    for (const type of ["Game", "Scenario"])
      listed.set(`${type}.${fieldNameOf(ruleSet)}`, { ...PLAIN, ruleSet: ruleSet.id });
    listed.set(`${ownTypeNameOf(ruleSet, "questions")}.view`, HEAVY);
    for (const [name, { heavy }] of Object.entries(ruleSet.questions)) {
      for (const type of [ownTypeNameOf(ruleSet, "questions"), ownTypeNameOf(ruleSet, "scenario", "questions")]) {
        listed.set(`${type}.${name}`, heavy ? HEAVY : QUESTION);
      }
    }
  }
  return (type, field) => {
    const isRoot = (type === "Query" || type === "Mutation") && field !== "__typename";
    return listed.get(`${type}.${field}`) ?? (isRoot ? ROOT : PLAIN);
  };
}
