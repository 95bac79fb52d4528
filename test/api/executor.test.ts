/** Our executor must answer as graphql-js's own does. */
import { buildSchema, execute, getIntrospectionQuery, parse, type GraphQLError } from "graphql";
import { buildExecutionContext, type ExecutionContext } from "graphql/execution/execute";
import { Executor } from "../../src/api/execution/executor";
import { Plan } from "../../src/api/execution/plan";
import { Capacity } from "../../src/api/limits/capacity";
import { Job } from "../../src/api/limits/job";
import { LIMITS } from "../../src/api/limits/limits";
import { pricesFor } from "../../src/api/limits/prices";

const schema = buildSchema(`
  enum Side { union confederate }
  scalar JSON
  interface Piece { id: ID! }
  type Gun implements Piece { id: ID!, points: Float }
  type Leader implements Piece { id: ID!, side: Side, staff: [Leader!], aides: [Leader]!, motto: String }
  type Query {
    pieces: [Piece!]!, lee: Leader, json: JSON, grid: [[Int]], echo(text: String = "none"): String
    broken: Int, late: Int, missing: Int!, many(count: Int!): [Leader!]!
  }
`);
const leader = (id: string | null, more = {}) => ({ __typename: "Leader", id, side: "confederate", ...more });
const fail = () => {
  throw new Error("It broke");
};
const rootValue = {
  pieces: async () => [{ __typename: "Gun", id: 1, points: 1.5 }, Promise.resolve(leader("lee"))],
  lee: leader("lee", {
    motto: 'Say "duty" ✯ 🎺\n'.repeat(5000),
    staff: [leader("taylor"), leader(null)],
    aides: [leader("long"), null, leader(null), leader("marshall", { side: "french" })],
  }),
  json: { list: [1, null, { gone: undefined }] },
  grid: [[1, null], [], null],
  echo: ({ text }: { text: string }) => text,
  broken: fail,
  late: async () => fail(),
  many: ({ count }: { count: number }) => Array(count).fill(leader("one")),
};

async function run(query: string, variableValues?: Record<string, unknown>, work = 1) {
  const context = buildExecutionContext({ schema, document: parse(query), variableValues }) as ExecutionContext;
  const errors: GraphQLError[] = [];
  const prices = work === 1 ? pricesFor([]) : () => ({ work, bulk: 1 });
  const executor = new Executor(context, new Plan(prices), new Job(new Capacity(), "here"), (error) =>
    errors.push(error),
  );
  const data = String(Buffer.concat(await executor.run(rootValue)));
  return { data, errors: errors.map((error) => error.toJSON()) };
}

it.each([
  ["interfaces and promises", "{ pieces { __typename id ... on Gun { points } ... on Leader { side } } }"],
  ["scalars and nested lists", "{ json grid lee { motto } }"],
  ["arguments and aliases", 'query ($t: String) { a: echo(text: $t) b: echo __proto__: echo(text: "c") }'],
  ["merged fields", "{ lee { id } ...F } fragment F on Query { json lee { side id } }"],
  ["directives", "query ($no: Boolean = false) { json @include(if: $no) lee { id @skip(if: true) } }"],
  ["fields that fail", "{ broken json late }"],
  ["a null that takes its list", "{ lee { motto staff { id } side } }"],
  ["nulls that take only their items", "{ lee { aides { side id } } }"],
  ["a null that takes everything written", "{ lee { motto } missing }"],
  ["introspection", getIntrospectionQuery()],
])("%s", async (_what, query) => {
  const variableValues = { t: "given" };
  const { data, errors = [] } = await execute({ schema, document: parse(query), rootValue, variableValues });
  expect(await run(query, variableValues)).toEqual({
    data: JSON.stringify(data),
    errors: errors.map((error) => error.toJSON()),
  });
});

it("work is metered by what is really resolved, and a nullable field cannot swallow the refusal", async () => {
  const fields = 100;
  const work = LIMITS.work / fields;
  expect((await run(`{ many(count: ${fields - 2}) { side } }`, {}, work)).errors).toEqual([]);
  await expect(run(`{ many(count: ${fields}) { side } }`, {}, work)).rejects.toMatchObject({
    code: "QUERY_TOO_COSTLY",
  });
});
