/** The JSON that is written for programs: by `--json`, in transcripts and to webhooks. Its shape is read from its type. */
import { join } from "node:path";
import ts from "typescript";
import type { Schema } from "./schema-breaks";
import { schemaOf } from "./type-schemas";

/**
 * A file of src/ and a function in it, each of whose calls of `JSON.stringify` writes the output. With a third name,
 * the output is the value that the function gives to the field of that name. A type may stand for the function.
 */
export type Writer = readonly [file: string, within: string, field?: string];

/** The names are recorded, so they stay when the code moves. */
export const OUTPUTS: Record<string, Writer> = {
  "after-action --json": ["cli/after-action.ts", "afterAction"],
  // Every analytics command prints these fields, beside its own.
  "analytics --json": ["cli/analytics/index.ts", "perform"],
  "analytics export --json": ["cli/analytics/index.ts", "exportJob", "result"],
  "analytics ratings --json": ["cli/analytics/index.ts", "ratingsJob", "result"],
  "analytics rebuild --json": ["cli/analytics/index.ts", "rebuildJob", "result"],
  "analytics report --json": ["cli/analytics/index.ts", "reportJob", "result"],
  "check --json": ["cli/check.ts", "linesOf"],
  "delete --json": ["cli/delete.ts", "deleteCommand"],
  "export --json": ["cli/archives/export.ts", "exportGame"],
  "import --json": ["cli/archives/import.ts", "importFile"],
  "reissue --json": ["cli/reissue.ts", "reissue"],
  "replay --json": ["cli/archives/replay.ts", "replay"],
  "scenario check --json": ["cli/scenario.ts", "check"],
  "scenario list --json": ["cli/scenario.ts", "list"],
  "simulate --json": ["cli/simulate.ts", "printResults"],
  "store copy --json": ["cli/store/index.ts", "storeCommand"],
  "study --json": ["cli/study/index.ts", "study"],
  "turns --json": ["cli/turns.ts", "turns"],
  "verify --json": ["cli/archives/verify.ts", "verify"],
  "webhook data": ["service/notices/formats.ts", "Linked"],
  transcript: ["archives/transcript.ts", "transcriptLines"],
};

function findAll<T>(node: ts.Node, pick: (node: ts.Node) => T | false): T[] {
  const picked = pick(node);
  if (picked) return [picked];
  const found: T[] = [];
  node.forEachChild((child) => void found.push(...findAll(child, pick)));
  return found;
}

export function outputSchema(program: ts.Program, source: string, [file, within, field]: Writer): Schema {
  const isNamed = (node: ts.Node) =>
    (ts.isFunctionDeclaration(node) || ts.isVariableDeclaration(node) || ts.isTypeAliasDeclaration(node)) &&
    node.name?.getText() === within &&
    node;
  const written = (node: ts.Node) =>
    field
      ? ts.isPropertyAssignment(node) && node.name.getText() === field && node.initializer
      : ts.isCallExpression(node) && node.expression.getText() === "JSON.stringify" && node.arguments[0];

  const checker = program.getTypeChecker();
  const values = findAll(program.getSourceFile(join(source, file))!, isNamed).flatMap((node): ts.Node[] =>
    ts.isTypeAliasDeclaration(node) ? [node.name] : findAll(node, written),
  );
  if (values.length === 0) throw new Error(`${within} in ${file} writes no JSON. If that has moved, tell OUTPUTS.`);
  const schema = schemaOf(checker, ...values.map((value) => checker.getTypeAtLocation(value)));

  // The type of `{ type: "header" }` says only that it is text, and a reader tells one object from another by it.
  for (const [index, value] of values.entries()) {
    const { $ref } = schema.anyOf?.[index] ?? schema;
    if (!$ref) throw new Error(`What ${within} in ${file} writes needs a type that names its fields.`);
    for (const each of ts.isObjectLiteralExpression(value) ? value.properties.filter(ts.isPropertyAssignment) : []) {
      const text = each.initializer.getText();
      if (!ts.isStringLiteral(each.initializer) && text !== "true" && text !== "false") continue;
      schema.$defs[$ref.split("/").at(-1)].properties[each.name.getText()].enum = [JSON.parse(text)];
    }
  }
  return schema;
}
