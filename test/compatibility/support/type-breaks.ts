/**
 * Compares two texts of `libraryTypes`. The compiler's own test of assignability will not do: it refuses a new kind of
 * event, and any class with a private member. Like `schemaBreaks`, this errs toward a break where it cannot tell.
 */
import ts from "typescript";
import { childrenOf, membersOf, TypeFile, type Declared } from "./type-file";

const { SyntaxKind } = ts;

/** A program is `given` results, and its arguments are `taken`. A type that it may only name must be `kept`. */
type Use = "given" | "taken" | "kept";
const OPPOSITE = { given: "taken", taken: "given", kept: "kept" } as const;

/** Programs write these, though no export takes them as an argument. */
const WRITTEN = ["PlugIn", "SpecialRule"];
/** Programs only hand these back, as they do an instance of a class, so a new member asks nothing of them. */
const HANDED_BACK = ["Game", "Piece", "Position", "State"];

const ABSENT = ["undefined", "null"];
const ANYTHING = ["unknown", "any"];
const READ_ONLY: Record<string, string> = { Array: "ReadonlyArray", Map: "ReadonlyMap", Set: "ReadonlySet" };

const CONTAINER = /^((Readonly)?(Array|Map|Set)|Promise|(Async)?Iterable)$/;

/** A table of events or questions is only consulted for an argument's type, so a new row asks nothing of a program. */
const lookedUp = (use: Use): Use => (use === "taken" ? "kept" : use);

function isTable(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isTypeOperatorNode(parent)) return parent.operator === SyntaxKind.KeyOfKeyword;
  return ts.isIndexedAccessTypeNode(parent) || (ts.isConditionalTypeNode(parent) && parent.checkType === node);
}

const say = (node: ts.Node): string =>
  node
    .getText()
    .replace(/\s+/g, " ")
    .replace(/^(.{60}).+/, "$1...");

/** `string` for "a", and so on; `object` for all that is not a plain value. */
function familyOf(node: ts.Node): string {
  const text = node.getText();
  if (!ts.isLiteralTypeNode(node)) return /^[a-z]+$/.test(text) ? text : "object";
  return text === "null" ? text : typeof JSON.parse(text);
}

export function typeBreaks(oldText: string, newText: string): string[] {
  const [old, now] = [new TypeFile(oldText), new TypeFile(newText)];
  const found = new Map<string, string[]>();
  const renamed = new Map<string, string>();

  const fewest = (attempts: Iterable<() => string[]>, otherwise: string): string[] => {
    let best: string[] | undefined;
    for (const attempt of attempts) {
      const breaks = attempt();
      if (breaks.length === 0) return [];
      if (!best || breaks.length < best.length) best = breaks;
    }
    return best ?? [otherwise];
  };

  function parameterBreaks(was: Declared, is: Declared, path: string): string[] {
    const [had, has] = [was.typeParameters ?? [], is.typeParameters ?? []];
    for (const [index, { name }] of had.entries()) renamed.set(name.text, has[index]?.name.text);
    if (has.length < had.length && has.length > 0) return [`${path} has fewer type parameters`];
    return has.flatMap(({ name, constraint, default: preset }, index) => {
      const before = had[index];
      if (!preset && (!before || before.default))
        return ts.isFunctionLike(is) && had.length === 0 ? [] : `${path} now needs ${name.text}`;
      if (!before || !constraint) return [];
      return before.constraint
        ? compare(before.constraint, constraint, "taken", path)
        : `${path} now limits ${name.text}`;
    });
  }

  /** Each pair is compared once, which also ends the descent into a type that holds itself. */
  function declarationBreaks(was: Declared, is: Declared, asked: Use): string[] {
    const name = was.name!.getText();
    const isHandedBack = ts.isClassDeclaration(was) || HANDED_BACK.includes(name.replace(/_\d+$/, ""));
    const use = isHandedBack ? "given" : asked;
    const key = [name, is.name!.getText(), use].join();
    if (!found.has(key)) {
      found.set(key, []);
      const [body, next] = [was, is].map((each) => (ts.isTypeAliasDeclaration(each) ? each.type : each));
      found.set(key, [...new Set([...parameterBreaks(was, is, name), ...compare(body, next, use, name)])]);
    }
    return found.get(key)!;
  }

  function signatureBreaks(
    was: ts.SignatureDeclaration,
    is: ts.SignatureDeclaration,
    use: Use,
    path: string,
  ): string[] {
    const isNeeded = (parameter?: ts.ParameterDeclaration) =>
      parameter && !parameter.questionToken && !parameter.dotDotDotToken;
    const generics = parameterBreaks(was, is, path);
    const lost = was.parameters.flatMap((before, index) => {
      const [after, at] = [is.parameters[index], `${path}(${before.name.getText()})`];
      if (!after) return `${at} is gone`;
      if (use === "taken" && isNeeded(before) && !isNeeded(after)) return `${at} may now be absent`;
      return compare(before.type!, after.type!, OPPOSITE[use], at);
    });
    const needed = is.parameters
      .filter((after, index) => use === "given" && isNeeded(after) && !isNeeded(was.parameters[index]))
      .map(({ name }) => `${path}(${name.getText()}) is now required`);
    const isNewGuard = use !== "taken" && was.type!.getText() === "boolean" && ts.isTypePredicateNode(is.type!);
    const isUnused = use !== "taken" && was.type!.kind === SyntaxKind.VoidKeyword;
    return [
      ...generics,
      ...lost,
      ...needed,
      ...(isNewGuard || isUnused ? [] : compare(was.type!, is.type!, use, `${path}()`)),
    ];
  }

  function objectBreaks(was: ts.Node, is: ts.Node, use: Use, path: string): string[] {
    const [had, has] = [membersOf(was)!, membersOf(is)!];
    const fields = [...had.fields].flatMap(([name, before]) => {
      const [after, at] = [has.fields.get(name), `${path}.${name}`];
      if (!after) return `${at} is gone`;
      const isDropped = use === "given" && !before.isOptional && after.isOptional;
      return [...(isDropped ? [`${at} may now be absent`] : []), ...compare(before.type, after.type, use, at)];
    });
    const needed = [...has.fields]
      .filter(([name, { isOptional }]) => use === "taken" && !isOptional && had.fields.get(name)?.isOptional !== false)
      .map(([name]) => `${path}.${name} is now required`);
    const calls = had.signatures.flatMap((before) => {
      const alike = has.signatures.filter(
        (after) => ts.isConstructSignatureDeclaration(after) === ts.isConstructSignatureDeclaration(before),
      );
      return fewest(
        alike.map((after) => () => signatureBreaks(before, after, use, path)),
        `${path} can no longer be called`,
      );
    });
    return [...fields, ...needed, ...calls];
  }

  function referenceBreaks(
    was: ts.TypeReferenceNode,
    is: ts.TypeReferenceNode,
    use: Use,
    path: string,
  ): string[] | undefined {
    const [from, to] = [was.typeName.getText(), is.typeName.getText()];
    const [before, after] = [old.declarationOf(was), now.declarationOf(is)];
    const isLooser = use === "given" ? READ_ONLY[to] === from : READ_ONLY[from] === to;
    if (!(before && after) && from !== to && renamed.get(from) !== to && !isLooser) return undefined;
    const given = (was.typeArguments ?? []).flatMap((each, index) =>
      is.typeArguments?.[index]
        ? compare(each, is.typeArguments[index], CONTAINER.test(from) ? use : lookedUp(use), path)
        : `${path} has lost a type argument`,
    );
    return [...given, ...(before && after ? declarationBreaks(before, after, use) : [])];
  }

  /** Neither is a union. It gives nothing if they are not of one kind. */
  function kindBreaks(was: ts.Node, is: ts.Node, use: Use, path: string): string[] | undefined {
    if (ts.isTypeReferenceNode(was) && ts.isTypeReferenceNode(is)) {
      const breaks = referenceBreaks(was, is, use, path);
      if (breaks) return breaks;
    }
    const [body, next] = [old.bodyOf(was), now.bodyOf(is)];
    if (body !== was || next !== is) return compare(body, next, use, path);
    if (membersOf(was) && membersOf(is)) return objectBreaks(was, is, use, path);
    if (use !== "given" && ts.isLiteralTypeNode(was) && familyOf(was) === is.getText()) return [];
    if (was.kind !== is.kind || ts.isTypeReferenceNode(was)) return undefined;
    const [parts, others] = [childrenOf(was), childrenOf(is)];
    if (parts.length !== others.length) return undefined;
    if (parts.length > 0 && !ts.isLiteralTypeNode(was))
      return parts.flatMap((part, index) => compare(part, others[index], isTable(part) ? lookedUp(use) : use, path));
    return was.getText() === is.getText() || renamed.get(was.getText()) === is.getText() ? [] : undefined;
  }

  function compare(was: ts.Node, is: ts.Node, use: Use, path: string): string[] {
    const [had, has] = [old.kindsOf(was), now.kindsOf(is)];
    const changed = `${path} was ${say(was)}, and is now ${say(is)}`;
    if (ANYTHING.includes((use === "given" ? was : is).getText())) return [];
    if (had.length === 1 && has.length === 1) return kindBreaks(had[0], has[0], use, path) ?? [changed];

    // A reader passes over new values and kinds of object, but not over a number where there was only text.
    const families = had.map(familyOf);
    if (use === "given" && has.some((kind) => !families.includes(familyOf(kind)))) return [changed];
    const byText = new Map(has.map((kind) => [kind.getText(), kind]));
    return had.flatMap((kind) => {
      if (use === "given" && ABSENT.includes(kind.getText())) return [];
      const lost = `${path} has lost ${say(kind)}`;
      const same = byText.get(kind.getText());
      const breaks = same && kindBreaks(kind, same, use, path);
      if (breaks?.length === 0) return [];
      const attempts = has.map((other) => () => kindBreaks(kind, other, use, path) ?? [lost]);
      return fewest(attempts, lost).length === 0 ? [] : (breaks ?? fewest(attempts, lost));
    });
  }

  const breaks = [...old.modules].flatMap(([module, exports]) => {
    const today = now.modules.get(module);
    if (!today) return `${module} is gone`;
    return [...exports].flatMap(([key, { name, isValue, type }]) => {
      const after = today.get(key);
      if (!after) return `${module} no longer exports the ${key}`;
      if (isValue) return compare(type, after.type, "given", name);
      const use = WRITTEN.includes(name) ? "taken" : "kept";
      return declarationBreaks(old.declarationOf(type)!, now.declarationOf(after.type)!, use);
    });
  });
  return [...new Set(breaks)];
}
