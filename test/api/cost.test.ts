import {
  getNamedType,
  getOperationAST,
  isAbstractType,
  isLeafType,
  isRequiredArgument,
  parse,
  validate,
} from "graphql";
import { GraphQLError, type GraphQLNamedType, type GraphQLObjectType } from "graphql";
import { checkOperation, costOf } from "../../src/api/limits/cost";
import { LIMITS } from "../../src/api/limits/limits";
import { QueryLimits } from "../../src/api/limits/query-limits";
import { schemaFor } from "../../src/api/schema";
import { ruleSets } from "../../src/rulesets";

const schema = schemaFor(ruleSets);

/** Every field that needs no argument, to the bottom. */
function everything(type: GraphQLNamedType, except: readonly string[] = [], isAliased = false): string {
  if (isLeafType(type)) return "";
  const own = Object.values((type as GraphQLObjectType).getFields())
    .filter(({ name, args }) => !except.includes(name) && !args.some(isRequiredArgument))
    .map((field) => ({ name: field.name, parts: everything(getNamedType(field.type)) }));
  const shared = own.map(({ name }) => name);
  const members = isAbstractType(type) ? schema.getPossibleTypes(type) : [];
  const fields = own.map(({ name, parts }) => `${isAliased ? `${type.name}_${name}: ` : ""}${name} ${parts}`);
  // Views of two rule sets may give one name two types, as `phase` does, so a query for both gives each an alias.
  const fragments = members.map(
    (member) => `... on ${member.name} ${everything(member, shared, type.name === "GameView")}`,
  );
  return `{ ${[...fields, ...fragments].join(" ") || "__typename"} }`;
}

it.each([
  ["a game", `{ game(id: 1) ${everything(schema.getType("Game")!)} }`],
  ["a whole log", `{ game(id: 1) { events(first: 1000000) ${everything(schema.getType("GameEvent")!)} } }`],
])("a client may select every field of %s at once, with room to spare", (_what, query) => {
  const document = parse(query);
  expect(validate(schema, document)).toEqual([]);
  expect(new QueryLimits(schema).read(query)).not.toBeInstanceOf(GraphQLError);
  expect(costOf(schema, { document, operation: getOperationAST(document)! })).toBeLessThan(LIMITS.cost / 2);
});

describe("an operation that has once been within the limit", () => {
  const histories = (directive: string) =>
    Array.from({ length: 6 }, (_, n) => `h${n}: unitHistory(side: union, id: "a") ${directive} { id }`).join(" ");
  const pages = Array.from(
    { length: 150 },
    (_, n) => `e${n}: events(first: $n) { rulings { modifiers { rule reason } } }`,
  );

  function checker(query: string) {
    const document = parse(query);
    return (variables: Record<string, unknown>) =>
      checkOperation(schema, { document, operation: getOperationAST(document)!, variables });
  }

  it.each([
    ["a page's length", `query ($n: Int!) { game(id: 1) { ${pages.join(" ")} } }`, 1, 1000],
    ["a condition", `query ($n: Boolean!) { game(id: 1) { ${histories("@include(if: $n)")} } }`, false, true],
  ])("is reckoned again if %s is a variable", (_what, query, cheap, costly) => {
    const check = checker(query);
    check({ n: cheap });
    expect(() => check({ n: costly })).toThrow(/This query costs/);
  });

  it("still has its variables checked", () => {
    const check = checker('query ($id: ID = "1") { game(id: $id) { cursor } }');
    check({ id: "2" });
    expect(() => check({ id: "x".repeat(LIMITS.textLength + 1) })).toThrow(/characters/);
    expect(() => check({ id: null })).toThrow(/must not be null/);
  });
});
