/** Much of what is promised has no declaration but its TypeScript type, so the compiler is asked for it. */
import ts from "typescript";

const options: ts.CompilerOptions = {
  strict: true,
  noUncheckedIndexedAccess: true,
  experimentalDecorators: true,
  module: ts.ModuleKind.Node20,
  lib: ["lib.es2023.d.ts", "lib.es2024.string.d.ts"],
  types: ["node"],
};

/** Nothing is checked: a type is worked out only when it is asked for. */
export function compiled(files: readonly string[], changes: ts.CompilerOptions = {}): ts.Program {
  const host = { ...ts.createCompilerHost(options), jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  const program = ts.createProgram(files, { ...options, ...changes }, host);
  for (const file of files) if (!program.getSourceFile(file)) throw new Error(`${file} is missing`);
  return program;
}
