import { join } from "node:path";
import ts from "typescript";

test("a rule set's types are inferred from its declarations, and forbid a plan to roll or a deed to refuse", () => {
  const files = ["duel.ts", "forbidden.ts"].map((name) => join(__dirname, name));
  const options = { strict: true, module: ts.ModuleKind.Node20, lib: ["lib.es2023.d.ts"], types: [] };
  const program = ts.createProgram(files, options);
  const faults = files.flatMap((file) => program.getSemanticDiagnostics(program.getSourceFile(file)));
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"))).toEqual([]);
});
