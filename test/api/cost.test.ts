import {
  getNamedType,
  getOperationAST,
  isAbstractType,
  isLeafType,
  isRequiredArgument,
  parse,
  validate,
} from "graphql";
import type { GraphQLNamedType, GraphQLObjectType } from "graphql";
import { costOf } from "../../src/api/limits/cost";
import { LIMITS } from "../../src/api/limits/limits";
import { Screen } from "../../src/api/limits/screen";
import { schemaFor } from "../../src/api/schema";
import { ruleSets } from "../../src/rulesets";

const schema = schemaFor(ruleSets);

/** Every field that needs no argument, to the bottom. */
function everything(type: GraphQLNamedType, except: readonly string[] = []): string {
  if (isLeafType(type)) return "";
  const own = Object.values((type as GraphQLObjectType).getFields())
    .filter(({ name, args }) => !except.includes(name) && !args.some(isRequiredArgument))
    .map((field) => ({ name: field.name, parts: everything(getNamedType(field.type)) }));
  const shared = own.map(({ name }) => name);
  const members = isAbstractType(type) ? schema.getPossibleTypes(type) : [];
  const fields = own.map(({ name, parts }) => `${name} ${parts}`);
  const fragments = members.map((member) => `... on ${member.name} ${everything(member, shared)}`);
  return `{ ${[...fields, ...fragments].join(" ") || "__typename"} }`;
}

it("a client may select every field of a game at once, with room to spare", () => {
  const query = `{ game(id: 1) ${everything(schema.getType("Game")!)} }`;
  const document = parse(query);
  expect(validate(schema, document)).toEqual([]);
  expect(new Screen(schema).read(query)).toEqual(document);
  expect(costOf(schema, { document, operation: getOperationAST(document)! })).toBeLessThan(LIMITS.cost / 2);
});
