/** From a valid query to its answer, on either transport. */
import { getOperationAST, GraphQLError, OperationTypeNode } from "graphql";
import { buildExecutionContext } from "graphql/execution/execute";
import type { Context, Services } from "../context";
import { presentError } from "../errors";
import { checkCost } from "../limits/cost";
import { checkVariables } from "../limits/inputs";
import type { ValidQuery } from "../limits/query-reader";
import { Executor } from "./executor";
import type { Prepared } from "./sharing";

/** Each costs a search of the query for its place. */
const MOST_VARIABLE_ERRORS = 10;

export interface Asked {
  readonly operationName?: string | null;
  readonly variables?: Record<string, unknown> | null;
}

/** Gives the operation, ready to execute, or what is wrong with its variables. Any other refusal is thrown. */
export async function prepare(
  services: Services,
  context: Context,
  query: ValidQuery,
  { operationName, variables }: Asked,
): Promise<Prepared | readonly GraphQLError[]> {
  const { document } = query;
  const operation = getOperationAST(document, operationName);
  if (!operation) {
    const extensions = { code: "OPERATION_RESOLUTION_FAILURE" };
    throw new GraphQLError("operationName must name one operation.", { extensions });
  }
  const { job } = context;
  checkVariables(variables);
  if (job.isDue) await job.giveWay();
  const prepared = buildExecutionContext({
    schema: services.schema,
    document,
    operationName,
    variableValues: variables,
    contextValue: context,
    options: { maxCoercionErrors: MOST_VARIABLE_ERRORS },
  });
  if (!("schema" in prepared)) return prepared;
  if (job.isDue) await job.giveWay();
  checkCost(prepared, services.prices);
  return Object.assign(prepared, { query });
}

const [NO_ERRORS, END] = [Buffer.from('{"data":'), Buffer.from("}")];

/** Gives the JSON of the whole result, in pieces. It throws if the answer passes a limit, or the job is cancelled. */
export async function answer(services: Services, prepared: Prepared, rootValue?: unknown): Promise<Buffer[]> {
  const { job } = prepared.contextValue as Context;
  job.mustFinish = prepared.operation.operation === OperationTypeNode.MUTATION;
  const errors: string[] = [];
  const report = (error: GraphQLError): void => {
    if (job.isCancelled) return;
    const text = JSON.stringify(presentError(error, services.monitor));
    errors.push(text);
    job.bytes += Buffer.byteLength(text);
  };
  const data = await services.plans.using(prepared, (plan) => new Executor(prepared, plan, job, report).run(rootValue));
  job.checkMeter();
  return [errors.length === 0 ? NO_ERRORS : Buffer.from(`{"errors":[${errors.join()}],"data":`), ...data, END];
}
