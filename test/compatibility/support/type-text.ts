/** Writes types as TypeScript with all that the compiler infers spelled out, and with no import or comment. */
import ts from "typescript";

const { TypeFlags, ObjectFlags, SymbolFlags } = ts;

/** A nameless type whose text is longer than this is given a name, so that it is written once. */
const LONGEST_INLINE = 100;

const hasFlags = (type: ts.Type, flags: ts.ObjectFlags): boolean =>
  (type.flags & TypeFlags.Object) !== 0 && ((type as ts.ObjectType).objectFlags & flags) !== 0;

const isForeign = ({ declarations = [] }: ts.Symbol): boolean =>
  declarations.some((node) => node.getSourceFile().fileName.includes("/node_modules/"));

const isPrivate = (node?: ts.Declaration): boolean =>
  node !== undefined && (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private) !== 0;

/** Its keys depend on a type parameter, so they cannot be listed. */
function isOpenMapping(type: ts.Type): boolean {
  if (!hasFlags(type, ObjectFlags.Mapped)) return false;
  type.getProperties();
  const keys: ts.Type = (type as any).constraintType;
  return (keys.isUnionOrIntersection() ? keys.types : [keys]).some(({ flags }) => flags & TypeFlags.Instantiable);
}

const isPlainObject = (type: ts.Type): boolean =>
  type.isIntersection() ? type.types.every(isPlainObject) : hasFlags(type, ~0) && !isOpenMapping(type);

/** The compiler ends the name of a symbol's property with a number that differs from run to run. */
const keyOf = ({ name }: ts.Symbol): string =>
  /^[a-z_$][\w$]*$/i.test(name) ? name : JSON.stringify(name.replace(/^__@(\w+)@\d+$/, "[$1]"));

const angled = (parts: readonly string[]): string => (parts.length > 0 ? `<${parts.join(", ")}>` : "");
const enclosed = (text: string): string => (/^[(<]|^new |^[^{]* [|&?] /.test(text) ? `(${text})` : text);

export const block = (members: readonly string[]): string => `{\n${members.map((each) => `  ${each};\n`).join("")}}`;

export class TypeText {
  /** The declaration of each name that has been used. */
  readonly declarations = new Map<string, string>();
  private readonly names = new Map<ts.Symbol | ts.Type | string, string>();
  private readonly open = new Set<ts.Type>();

  constructor(private readonly checker: ts.TypeChecker) {}

  /** `hint` is what to call it, if it needs a name and has none. */
  of(type: ts.Type, hint: string): string {
    const { aliasSymbol, aliasTypeArguments = [] } = type;
    if (aliasSymbol && !isForeign(aliasSymbol)) return this.named(aliasSymbol) + this.list(aliasTypeArguments, hint);
    // What `Omit` or `z.output` comes to is spelled out, unless it depends on a type parameter.
    const isKnown = aliasTypeArguments.length > 0 && (isPlainObject(type) || type.isUnion());
    if (aliasSymbol && !isKnown) return aliasSymbol.name + this.list(aliasTypeArguments, hint);
    if (this.isInstance(type)) return this.instance(type, hint);
    if (type.symbol?.flags & SymbolFlags.Module && isForeign(type.symbol)) return "AnotherPackage";
    return this.nameless(type, hint);
  }

  private list(types: readonly ts.Type[], hint: string): string {
    // Zod works these out from the other arguments.
    const own = types.filter(({ symbol }) => !/^\$Zod\w*Internals$/.test(symbol?.name));
    return angled(own.map((each) => this.of(each, hint)));
  }

  private isInstance(type: ts.Type): boolean {
    return hasFlags(type, ObjectFlags.ClassOrInterface | ObjectFlags.Reference) && !this.checker.isTupleType(type);
  }

  private instance(type: ts.Type, hint: string): string {
    const { target } = type as ts.TypeReference;
    const given = target ? this.checker.getTypeArguments(type as ts.TypeReference) : [];
    const name = isForeign(type.symbol) ? type.symbol.name : this.named(type.symbol);
    return name + this.list(given.slice(0, target?.typeParameters?.length ?? 0), hint);
  }

  /** Declares the symbol's type, once, and gives its name. */
  named(symbol: ts.Symbol, wanted = symbol.name, members?: () => string[]): string {
    const known = this.names.get(symbol);
    if (known) return known;
    const name = this.nameFor(symbol, wanted);
    const type = this.checker.getDeclaredTypeOfSymbol(symbol);
    const declaration = symbol.declarations![0] as ts.TypeAliasDeclaration;
    const head =
      name + this.parameters(declaration.typeParameters?.map((node) => this.checker.getTypeAtLocation(node)));
    const body = members ? block(members()) : this.body(type, name, block);
    this.declarations.set(name, symbol.flags & SymbolFlags.Class ? `class ${head} ${body}` : `type ${head} = ${body};`);
    return name;
  }

  private nameFor(owner: ts.Symbol | ts.Type | string, wanted: string): string {
    let name = wanted;
    for (let count = 2; this.declarations.has(name); count++) name = `${wanted}_${count}`;
    this.declarations.set(name, "");
    this.names.set(owner, name);
    return name;
  }

  private nameless(type: ts.Type, hint: string): string {
    const wanted = `_${hint.replace(/\W|^_/g, "")}`;
    if (this.names.has(type)) return this.names.get(type)!;
    // It holds itself.
    if (this.open.has(type)) return this.nameFor(type, wanted);
    this.open.add(type);
    const text = this.body(type, hint, (members) => `{ ${members.join("; ")} }`);
    this.open.delete(type);
    const isFunction = type.getCallSignatures().length > 0;
    if (!this.names.has(type) && (text.length <= LONGEST_INLINE || isFunction)) return text;
    const name = this.names.get(type) ?? this.names.get(text) ?? this.nameFor(text, wanted);
    this.declarations.set(name, `type ${name} = ${text};`);
    return name;
  }

  private body(type: ts.Type, hint: string, braces: (members: string[]) => string): string {
    const { checker } = this;
    const of = (inner: ts.Type): string => enclosed(this.of(inner, hint));
    const written = (node: ts.TypeNode): string => of(checker.getTypeFromTypeNode(node));
    if (type.isUnion()) return this.union(type.types, hint);
    if (checker.isTupleType(type)) {
      const { elementFlags, readonly } = (type as ts.TupleTypeReference).target;
      const items = elementFlags.map((flags, index) => {
        const item = of(checker.getTypeArguments(type as ts.TypeReference)[index]);
        return flags & ts.ElementFlags.Variable ? `...${item}` : flags & ts.ElementFlags.Optional ? `${item}?` : item;
      });
      return `${readonly ? "readonly " : ""}[${items.join(", ")}]`;
    }
    if (this.isInstance(type) && isForeign(type.symbol)) return this.instance(type, hint);
    if (isPlainObject(type)) return this.object(type, hint, braces);
    if (type.isIntersection()) return type.types.map(of).join(" & ");
    if (type.isTypeParameter()) return `$${type.symbol.name}`;
    if (type.isIndexType()) return `keyof ${of(type.type)}`;
    if (type.flags & TypeFlags.Substitution) return of((type as ts.SubstitutionType).baseType);
    if (type.flags & TypeFlags.IndexedAccess) {
      const { objectType, indexType } = type as ts.IndexedAccessType;
      return `${of(objectType)}[${of(indexType)}]`;
    }
    if (type.flags & TypeFlags.Conditional) {
      const { checkType, extendsType, root } = type as ts.ConditionalType;
      return `${of(checkType)} extends ${of(extendsType)} ? ${written(root.node.trueType)} : ${written(root.node.falseType)}`;
    }
    if (isOpenMapping(type)) {
      const { typeParameter, questionToken, type: value } = type.symbol.declarations![0] as ts.MappedTypeNode;
      const keys = `$${typeParameter.name.text} in ${written(typeParameter.constraint!)}`;
      return `{ [${keys}]${questionToken ? "?" : ""}: ${written(value!)} }`;
    }
    return type.flags & TypeFlags.UniqueESSymbol ? "symbol" : checker.typeToString(type);
  }

  private union(members: readonly ts.Type[], hint: string): string {
    const texts = new Set(members.map((member) => enclosed(this.of(member, hint))));
    if (texts.has("true") && texts.delete("false")) texts.add("boolean").delete("true");
    return [...texts].sort().join(" | ");
  }

  /** Being optional says as much as `| undefined`. */
  private present(type: ts.Type, hint: string): string {
    const members = type.isUnion() ? type.types : [];
    if (members.some(({ flags }) => flags & TypeFlags.Null)) return this.of(type, hint);
    return this.of(members.length > 0 ? this.checker.getNonNullableType(type) : type, hint);
  }

  private object(type: ts.Type, hint: string, braces: (members: string[]) => string): string {
    const { checker } = this;
    const fields = checker
      .getPropertiesOfType(type)
      .filter((field) => !isPrivate(field.valueDeclaration) && !/^(#|prototype$)/.test(field.name))
      .flatMap((field) => {
        const own = checker.getTypeOfSymbol(field);
        // Each member of an exclusive union forbids the fields of all the others.
        if (own.flags & TypeFlags.Undefined && field.flags & SymbolFlags.Optional) return [];
        if (field.flags & SymbolFlags.Optional) return `${keyOf(field)}?: ${this.present(own, field.name)}`;
        return `${keyOf(field)}: ${this.of(own, keyOf(field))}`;
      });
    const entries = checker
      .getIndexInfosOfType(type)
      .map((entry) => `[key: ${this.of(entry.keyType, hint)}]: ${this.of(entry.type, hint)}`);
    const makers = type.getConstructSignatures().filter(({ declaration }) => !isPrivate(declaration));
    const others = [...makers.map((maker) => `new ${this.signature(maker, hint, ":")}`), ...entries, ...fields];
    const calls = type.getCallSignatures();
    if (calls.length === 1 && others.length === 0) return this.signature(calls[0], hint, " =>");
    return braces([...calls.map((call) => this.signature(call, hint, ":")), ...others]);
  }

  private parameters(parameters: readonly ts.Type[] = []): string {
    const texts = parameters.map((parameter) => {
      const { name, declarations } = parameter.symbol;
      const { constraint, default: preset } = declarations![0] as ts.TypeParameterDeclaration;
      const clause = (word: string, node?: ts.TypeNode): string =>
        node ? ` ${word} ${this.of(this.checker.getTypeFromTypeNode(node), name)}` : "";
      return `$${name}${clause("extends", constraint)}${clause("=", preset)}`;
    });
    return angled(texts);
  }

  private signature(signature: ts.Signature, hint: string, arrow: string): string {
    const { checker } = this;
    const parameters = signature.parameters.map((parameter) => {
      const name = parameter.name.replace(/^__/, "arg");
      const type = checker.getTypeOfSymbol(parameter);
      const node = parameter.valueDeclaration as ts.ParameterDeclaration | undefined;
      if (node?.dotDotDotToken) return `...${name}: ${this.of(type, name)}`;
      if (node && checker.isOptionalParameter(node)) return `${name}?: ${this.present(type, hint)}`;
      return `${name}: ${this.of(type, hint)}`;
    });
    const guard = checker.getTypePredicateOfSignature(signature);
    const result = guard?.type ? `it is ${this.of(guard.type, hint)}` : this.of(signature.getReturnType(), hint);
    return `${this.parameters(signature.typeParameters)}(${parameters.join(", ")})${arrow} ${result}`;
  }
}
