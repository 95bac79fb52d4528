import Ajv from "ajv/dist/2020";
import { assertInterfaceType, buildSchema, findBreakingChanges, findDangerousChanges, printType } from "graphql";
import { isIntrospectionType, isSpecifiedScalarType, type GraphQLNamedType } from "graphql";
import { z } from "zod";
import { typeOf } from "../../src/api/bridge";
import { publishedFiles, supersededFiles } from "../../src/api/published";
import { schemaFor } from "../../src/api/schema";
import { oneOf, shape, text } from "../../src/kernel";
import { ruleSets as shipped } from "../../src/rulesets";
import { picketLine } from "../support/picket-line";
import { COUNTERSIGN, fireAt, gameInPlay } from "../support/service";
import { CONTRACT } from "./contract";

const ruleSets = [...shipped, picketLine];
const schema = schemaFor(ruleSets);

const fieldsOf = (type: GraphQLNamedType): any[] => ("getFields" in type ? Object.values(type.getFields()) : []);
const signatures = (name: string) => fieldsOf(schema.getType(name)!).map((field) => `${field.name}: ${field.type}`);

describe("the schema", () => {
  it("is a superset of the contract", () => {
    const contract = buildSchema(CONTRACT);
    expect(findBreakingChanges(contract, schema)).toEqual([]);
    expect(findDangerousChanges(contract, schema).filter(({ type }) => !type.startsWith("OPTIONAL_"))).toEqual([]);
    expect(printType(schema.getType("ActionInput")!)).toContain("@oneOf");
  });

  it("describes every type, field and argument", () => {
    const parts = Object.values(schema.getTypeMap())
      .filter((type) => !isIntrospectionType(type) && !isSpecifiedScalarType(type))
      .flatMap((type) => [
        [type.name, type.description],
        ...fieldsOf(type).flatMap((field) => [
          [`${type.name}.${field.name}`, field.description],
          ...(field.args ?? []).map((arg: any) => [`${type.name}.${field.name}(${arg.name})`, arg.description]),
        ]),
      ]);
    expect(parts.filter(([, description]) => !description).map(([name]) => name)).toEqual([]);
  });

  it("gives a field name one type across all events, so that any of them can be selected together", () => {
    const uses = schema
      .getPossibleTypes(assertInterfaceType(schema.getType("GameEvent")))
      .filter(({ name }) => !name.startsWith("PicketLine"))
      .flatMap((event) => fieldsOf(event).map(({ name, type }) => ({ event: event.name, name, type: String(type) })));
    const clashes = uses.flatMap((use) => {
      const first = uses.find(({ name }) => name === use.name)!;
      return first.type === use.type
        ? []
        : [`${use.name}: ${first.type} in ${first.event}, ${use.type} in ${use.event}`];
    });
    expect(clashes).toEqual([]);
  });
});

describe("a rule set's declarations", () => {
  it("become typed actions, with a twin for each shape in an input", () => {
    expect(signatures("PicketLineActionInput")).toEqual([
      "move: PicketLineMoveInput",
      "fire: PicketLineFireInput",
      "chooseCountersign: Boolean",
      "endPhase: Boolean",
    ]);
    expect(signatures("PicketLineMoveInput")).toEqual(["post: String!", "to: PicketSpotInput!"]);
    expect(signatures("PicketSpotInput")).toEqual(["yards: Int!", "cover: PicketCover"]);
  });

  it("keep a field's own description, or else its shape's", () => {
    const described = (type: string, field: string) => (schema.getType(type) as any).getFields()[field].description;
    expect(described("PicketPost", "spot")).toBe("Where it stands.");
    expect(described("PicketSpot", "cover")).toBe("What a post shelters behind.");
    expect(schema.getType("PicketSpot")?.description).toBe("A place on the field.");
  });

  it.each([
    [z.strictObject({}), "Here needs a name"],
    [shape("Holder", "A holder.", { when: z.date() }), "Holder.when is a zod date"],
    [oneOf("Column", "A column.", ["1st"]), 'Column has the value "1st"'],
    [shape("PicketSpot", "A rival.", { x: text("X.") }), "Two different declarations are both named PicketSpot"],
  ])("are turned away, by name, when GraphQL cannot say them (%#)", (declaration, message) => {
    expect(() => typeOf(declaration, "output", "Here")).toThrow(message);
  });
});

it("the published JSON Schemas accept a game's events and views, and nothing more", async () => {
  const files = publishedFiles(ruleSets);
  const read = (path: string) => JSON.parse(files.get(`events/${path}`)!);
  const accepts = (path: string, value: unknown) => new Ajv().validate(read(path), value);
  const game = await gameInPlay();
  for (const action of [fireAt("c1"), COUNTERSIGN, { resign: true }]) await game.act("union", action);
  const union = await game.look("union");
  const catalogue = read("catalogue.json");
  for (const { type, data } of union.events()) {
    const path = catalogue.events.find((entry: any) => entry.type === type).schemas.at(-1);
    expect([type, accepts(path, data), accepts(path, { ...(data as object), extra: 1 })]).toEqual([type, true, false]);
  }
  expect(accepts("views/picket-line.v2.json", union.view())).toBe(true);
  expect(supersededFiles([picketLine])).toEqual(["events/picket-line.moved.v1.json"]);
});

it("the published JSON Schemas describe every field of an event, a view and a scenario file", () => {
  const undescribed: string[] = [];
  for (const [path, text] of publishedFiles(ruleSets)) {
    if (!/^(events|scenarios)\/.*(?<!changes|catalogue)\.json$/.test(path) || path.includes("picket-line")) continue;
    const { $defs } = JSON.parse(text);
    JSON.parse(text, (key, value) => {
      for (const [name, field] of key === "properties" ? Object.entries<any>(value) : []) {
        if (!(field.description ?? $defs?.[field.$ref?.split("/").at(-1)]?.description))
          undescribed.push(`${path}: ${name}`);
      }
      return value;
    });
  }
  expect(undescribed).toEqual([]);
});
