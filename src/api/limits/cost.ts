/** An operation's cost, reckoned from its text and variables alone, so that a refusal tells nothing of any game. */
import { getNullableType, getVariableValues, GraphQLError, isListType, Kind, visit } from "graphql";
import type { DocumentNode, GraphQLSchema, OperationDefinitionNode } from "graphql";
import { getComplexity, type ComplexityEstimatorArgs } from "graphql-query-complexity";
import { checkVariables } from "./lengths";
import { LIMITS, tooCostly } from "./limits";

const ASSUMED_LIST_LENGTH = 5;
/** A larger `first` is how a client asks for all there is, which the log's own length bounds. */
const LONGEST_PAGE = 1000;
/** With fragments spread out. It stops the reckoning itself from running away. */
const MOST_SELECTIONS = 50_000;

/** The work of getting a field, and how many times over its parts count because it is large. */
interface Weight {
  readonly work: number;
  readonly bulk: number;
}

const PLAIN: Weight = { work: 1, bulk: 1 };
const ROOT: Weight = { work: 10_000, bulk: 1 };
const QUESTION: Weight = { work: 10_000, bulk: 10 };
const HEAVY: Weight = { work: 100_000, bulk: 10 };
const HEAVY_FIELDS = ["Game.view", "Game.legalActions", "CwbQuestions.fog", "Query.__schema"];

/** These go back in a game, but give nothing large unless a field under them does. A history replays all of it. */
const LOOKING_BACK: Readonly<Record<string, number>> = {
  "Game.at": 100_000,
  "Game.timeline": 100_000,
  "Game.difference": 200_000,
  "Game.explain": 100_000,
  "Game.legality": 100_000,
  "Game.unitHistory": 1_000_000,
  "Game.orderHistory": 1_000_000,
};
/** It reads every finished game, or draws a whole map. */
const SURVEY: Weight = { work: 500_000, bulk: 1 };
const SURVEY_FIELDS = ["Query.analytics", "ScenarioAnalytics.battlefield"];

function weightOf({ type, field }: ComplexityEstimatorArgs): Weight {
  const work = LOOKING_BACK[`${type.name}.${field.name}`];
  if (work !== undefined) return { work, bulk: 1 };
  if (HEAVY_FIELDS.includes(`${type.name}.${field.name}`)) return HEAVY;
  if (field.name === "__typename") return PLAIN;
  if (SURVEY_FIELDS.includes(`${type.name}.${field.name}`)) return SURVEY;
  if (type.name.endsWith("Questions")) return QUESTION;
  return type.name === "Query" || type.name === "Mutation" ? ROOT : PLAIN;
}

function lengthOf({ field, args }: ComplexityEstimatorArgs): number {
  const first: unknown = args.first;
  if (typeof first === "number") return Math.min(Math.max(first, 1), LONGEST_PAGE);
  return isListType(getNullableType(field.type)) ? ASSUMED_LIST_LENGTH : 1;
}

function estimate(selected: ComplexityEstimatorArgs): number {
  const { work, bulk } = weightOf(selected);
  return work + bulk * lengthOf(selected) * selected.childComplexity;
}

export interface Operation {
  readonly document: DocumentNode;
  readonly operation: OperationDefinitionNode;
  readonly variables?: Record<string, unknown> | null;
}

export function costOf(schema: GraphQLSchema, { document, operation, variables }: Operation): number {
  try {
    return getComplexity({
      schema,
      query: document,
      operationName: operation.name?.value,
      variables: variables ?? {},
      estimators: [estimate],
      maxQueryNodes: MOST_SELECTIONS,
    });
  } catch (error) {
    // The library's complaint of too many selections is the only one that names no place.
    if (error instanceof GraphQLError && !error.nodes) return Infinity;
    throw error;
  }
}

/** Operations within the limit whose cost no variable can change. Reckoning it again would cost as much as a move. */
const affordable = new WeakSet<OperationDefinitionNode>();

/** Only a page's length and the conditions of `@skip` and `@include` enter into the cost. */
function costVaries(document: DocumentNode): boolean {
  let varies = false;
  visit(document, {
    Argument({ name, value }) {
      if (value.kind === Kind.VARIABLE && ["first", "if"].includes(name.value)) varies = true;
    },
  });
  return varies;
}

/** The limits on a valid operation with its variables. */
export function checkOperation(schema: GraphQLSchema, asked: Operation): void {
  checkVariables(asked.variables);
  const definitions = asked.operation.variableDefinitions ?? [];
  // A null may reach an argument that forbids it, which the reckoning is the first to find.
  const allGiven = definitions.every(({ variable }) => (asked.variables?.[variable.name.value] ?? null) !== null);
  if (allGiven && affordable.has(asked.operation)) return;
  // Execution will refuse these, with its own account of what is wrong.
  if (getVariableValues(schema, definitions, asked.variables ?? {}, { maxErrors: 1 }).errors) return;
  const cost = costOf(schema, asked);
  if (cost > LIMITS.cost) {
    throw tooCostly(`This query costs ${Number.isFinite(cost) ? cost : "too much"}; the limit is ${LIMITS.cost}.`);
  }
  if (allGiven && !costVaries(asked.document)) affordable.add(asked.operation);
}
