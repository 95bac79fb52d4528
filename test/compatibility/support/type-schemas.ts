/** The JSON that a value makes, read from its TypeScript type. */
import ts from "typescript";
import type { Schema } from "./schema-breaks";

const { TypeFlags, SymbolFlags } = ts;

/** A value may have any one of the types. */
export function schemaOf(checker: ts.TypeChecker, ...types: ts.Type[]): Schema {
  const names = new Map<ts.Type, string>();
  const $defs: Schema = {};
  const mayBeAbsent = (type: ts.Type): boolean =>
    (type.isUnion() ? type.types : [type]).some(({ flags }) => flags & TypeFlags.Undefined);

  function objectOf(type: ts.Type): Schema {
    const fields = checker.getPropertiesOfType(type).map((field) => ({ field, type: checker.getTypeOfSymbol(field) }));
    const entry = type.getStringIndexType() ?? type.getNumberIndexType();
    return {
      type: "object",
      properties: Object.fromEntries(fields.map(({ field, type }) => [field.name, convert(type)])),
      required: fields
        .filter(({ field, type }) => !(field.flags & SymbolFlags.Optional) && !mayBeAbsent(type))
        .map(({ field }) => field.name),
      additionalProperties: entry ? convert(entry) : false,
    };
  }

  function unionOf(members: readonly ts.Type[]): Schema {
    const kinds = members.filter(({ flags }) => !(flags & TypeFlags.Undefined)).map(convert);
    const listed = ["string", "number", "boolean"].flatMap((type) => {
      const values = kinds.filter((kind) => kind.type === type).flatMap((kind) => kind.enum ?? []);
      if (values.length === 0) return [];
      return type === "boolean" && values.length === 2 ? [{ type }] : [{ type, enum: values.sort() }];
    });
    const anyOf = [...listed, ...kinds.filter((kind) => !kind.enum)];
    return anyOf.length === 1 ? anyOf[0] : { anyOf };
  }

  function convert(type: ts.Type): Schema {
    if (type.isUnion()) return unionOf(type.types);
    if (type.isStringLiteral() || type.isNumberLiteral()) return { type: typeof type.value, enum: [type.value] };
    if (type.flags & TypeFlags.BooleanLiteral) return { type: "boolean", enum: [type === checker.getTrueType()] };
    if (type.flags & TypeFlags.Null) return { type: "null" };
    if (checker.isTupleType(type) || checker.isArrayType(type)) {
      const items = checker.getTypeArguments(type as ts.TypeReference).map(convert);
      return checker.isTupleType(type) ? { type: "array", prefixItems: items } : { type: "array", items: items[0] };
    }
    // A branded id is an intersection.
    const parts = type.isIntersection() ? type.types : [type];
    if (parts.some(({ flags }) => flags & TypeFlags.StringLike)) return { type: "string" };
    if (parts.some(({ flags }) => flags & TypeFlags.NumberLike)) return { type: "number" };
    if (!parts.every(({ flags }) => flags & TypeFlags.Object)) return {};
    if (!names.has(type)) {
      const name = String(names.size);
      names.set(type, name);
      $defs[name] = objectOf(type);
    }
    return { $ref: `#/$defs/${names.get(type)}` };
  }

  return { ...(types.length === 1 ? convert(types[0]) : { anyOf: types.map(convert) }), $defs };
}

/** The JSON Schema of each state, in the order in which the file lists its `ruleSets`. */
export function stateSchemas(program: ts.Program, registry: string): Schema[] {
  const checker = program.getTypeChecker();
  const list = program
    .getSourceFile(registry)
    ?.statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => [...declarationList.declarations])
    .find(({ name }) => ts.isIdentifier(name) && name.text === "ruleSets")?.initializer;
  if (!list || !ts.isArrayLiteralExpression(list)) throw new Error(`${registry} must list its ruleSets in an array`);

  const member = (type: ts.Type, name: string): ts.Type => checker.getTypeOfSymbol(type.getProperty(name)!);
  return list.elements.map((ruleSet) => {
    const [prepare] = member(checker.getTypeAtLocation(ruleSet), "prepare").getCallSignatures();
    const state = member(prepare.getReturnType(), "initial");
    if (state.flags & (TypeFlags.Any | TypeFlags.Unknown)) {
      throw new Error(`${ruleSet.getText()} must be declared as RuleSet<State>, so that its stored form is known`);
    }
    return schemaOf(checker, state);
  });
}
