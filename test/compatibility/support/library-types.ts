/** The declarations of the package's entry points, and of every type of ours that they lead to. */
import { join } from "node:path";
import ts from "typescript";
import { manifest, ROOT } from "./releases";
import { block, TypeText } from "./type-text";

const { SymbolFlags } = ts;

/** The source of each module that package.json exports, by the name that imports it. */
export function entryPoints(): Record<string, string> {
  const { name, exports, bin } = manifest();
  const entries = Object.entries<string | Record<string, string>>(exports).flatMap(([path, target]) =>
    Object.entries(typeof target === "string" ? { default: target } : target)
      .filter(([, file]) => file.endsWith(".js") && file !== `./${bin[name]}`)
      .map(([condition, file]) => [
        name + path.slice(1) + (condition === "default" ? "" : ` (${condition})`),
        join(ROOT, file.replace(/^\.\/dist(.*)js$/, "src$1ts")),
      ]),
  );
  return Object.fromEntries(entries);
}

export function libraryTypes(program: ts.Program, entries: Record<string, string>): string {
  const checker = program.getTypeChecker();
  const text = new TypeText(checker);

  const exportsOf = (module: ts.Symbol) =>
    checker
      .getExportsOfModule(module)
      .map((each) => ({
        name: each.name,
        symbol: each.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(each) : each,
      }))
      .sort((a, b) => (a.name < b.name ? -1 : 1));

  const isOurs = ({ declarations }: ts.Symbol): boolean =>
    !program.isSourceFileFromExternalLibrary(declarations![0].getSourceFile());

  /** A namespace stands as an object of its types. */
  const typesOf = (module: ts.Symbol): string[][] =>
    exportsOf(module).flatMap(({ name, symbol }) => {
      if (symbol.flags & SymbolFlags.Type) return [[name, text.named(symbol)]];
      if (!(symbol.flags & SymbolFlags.Module) || !isOurs(symbol)) return [];
      return [[name, text.named(symbol, name, () => typesOf(symbol).map((pair) => pair.join(": ")))]];
    });

  /** `export type *` makes its values seem to be there, until one is asked for by name. */
  const valuesOf = (module: ts.Symbol): string[] =>
    checker
      .getPropertiesOfType(checker.getTypeOfSymbol(module))
      .filter(({ name }) => checker.getPropertyOfType(checker.getTypeOfSymbol(module), name))
      .map((value) => `const ${value.name}: ${text.of(checker.getTypeOfSymbol(value), value.name)}`)
      .sort();

  const modules = Object.entries(entries).map(([name, file]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file)!)!;
    const types = typesOf(module).map(([own, declared]) => `type ${own} = ${declared}`);
    return `declare module ${JSON.stringify(name)} ${block([...valuesOf(module), ...types])}`;
  });
  const declarations = [...text.declarations.keys()].sort().map((name) => text.declarations.get(name));
  return `${[...modules, ...declarations].join("\n")}\n`;
}
