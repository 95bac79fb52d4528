/** An operation's cost, reckoned from its text and variables alone, so that a refusal tells nothing of any game. */
import { getNullableType, isListType, Kind, visit } from "graphql";
import type { DocumentNode, GraphQLSchema, OperationDefinitionNode } from "graphql";
import { getComplexity, type ComplexityEstimatorArgs } from "graphql-query-complexity";
import { LIMITS, tooCostly } from "./limits";
import type { Prices } from "./prices";

const ASSUMED_LIST_LENGTH = 5;
/** A larger `first` is how a client asks for all there is, which the log's own length bounds. */
export const LONGEST_PAGE = 1000;

function lengthOf({ field, args }: ComplexityEstimatorArgs): number {
  const first: unknown = args.first;
  if (typeof first === "number") return Math.min(Math.max(first, 1), LONGEST_PAGE);
  return isListType(getNullableType(field.type)) ? ASSUMED_LIST_LENGTH : 1;
}

export interface PricedSchema {
  readonly schema: GraphQLSchema;
  readonly prices: Prices;
}

export interface Operation {
  readonly document: DocumentNode;
  readonly operation: OperationDefinitionNode;
  readonly variables?: Record<string, unknown> | null;
}

export function costOf({ schema, prices }: PricedSchema, { document, operation, variables }: Operation): number {
  const estimate = (selected: ComplexityEstimatorArgs): number => {
    const { work, bulk } = prices(selected.type.name, selected.field.name);
    return work + bulk * lengthOf(selected) * selected.childComplexity;
  };
  const fragments = document.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
  return getComplexity({
    schema,
    query: { ...document, definitions: [operation, ...fragments] },
    variables: variables ?? {},
    estimators: [estimate],
    // The query has been held to a number of parts already.
    maxQueryNodes: Infinity,
  });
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

/** The operation and its variables must be valid. */
export function checkCost(priced: PricedSchema, asked: Operation): void {
  const definitions = asked.operation.variableDefinitions ?? [];
  // A null may reach an argument that forbids it, which the reckoning is the first to find.
  const allGiven = definitions.every(({ variable }) => (asked.variables?.[variable.name.value] ?? null) !== null);
  if (allGiven && affordable.has(asked.operation)) return;
  const cost = costOf(priced, asked);
  if (cost > LIMITS.cost) throw tooCostly(`This query costs ${cost}; the limit is ${LIMITS.cost}.`);
  if (allGiven && !costVaries(asked.document)) affordable.add(asked.operation);
}
