/** Compares two JSON Schemas. It errs toward a break: a keyword that it does not know may not change at all. */
import { isDeepStrictEqual } from "node:util";

export type Schema = Record<string, any>;

/**
 * `taken`: every value that the old schema allowed must still be taken, and mean the same.
 * `given`: a program that reads the old must find all that it looks for. It passes over fields and kinds that are new.
 */
export type Use = "taken" | "given";

const FLOORS = ["minimum", "exclusiveMinimum", "minLength", "minItems"];
const CEILINGS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"];
const INNER = ["items", "additionalProperties", "propertyNames"];
const KNOWN = [...FLOORS, ...CEILINGS, ...INNER, "type", "enum", "const", "properties", "required", "prefixItems"];

const say = (value: unknown): string => JSON.stringify(value) ?? "absent";

/** The plain schemas of which a value must fit one, with references followed. */
function kindsOf(schema: Schema, root: Schema): Schema[] {
  const { $ref, $defs: _defs, anyOf, oneOf, ...rest } = schema;
  const referred = $ref === "#" ? root : $ref && root.$defs[$ref.replace("#/$defs/", "")];
  const members: Schema[] | undefined = referred ? [referred] : (anyOf ?? oneOf);
  if (members) return members.flatMap((member) => kindsOf(member, root)).map((kind) => ({ ...kind, ...rest }));
  return Array.isArray(rest.type) ? rest.type.map((type) => ({ ...rest, type })) : [rest];
}

const covers = (wide: Schema, narrow: Schema): boolean =>
  wide.type === undefined || wide.type === narrow.type || (wide.type === "number" && narrow.type === "integer");

const valuesOf = (kind: Schema): unknown[] | undefined => ("const" in kind ? [kind.const] : kind.enum);

/** The members of a union are told apart by the fields that have one value only. */
const tagOf = ({ properties = {} }: Schema): string =>
  Object.entries<Schema>(properties)
    .flatMap(([name, field]) => (valuesOf(field)?.length === 1 ? [`${name}=${valuesOf(field)}`] : []))
    .join();

function valueBreaks(was: Schema, is: Schema, use: Use): string[] {
  const [old, now] = [valuesOf(was), valuesOf(is)];
  if (old && now) return old.filter((value) => !now.includes(value)).map((value) => `has lost the value ${say(value)}`);
  if (use === "taken") return now ? [`now takes only ${say(now)}`] : [];
  return old ? [`is no longer one of ${say(old)}`] : [];
}

function limitBreaks(was: Schema, is: Schema): string[] {
  const others = Object.keys({ ...was, ...is }).filter((keyword) => !KNOWN.includes(keyword));
  // To drop a constraint refuses nothing, and nor does a default for what had to be given.
  const matters = (keyword: string): boolean => (keyword === "default" ? keyword in was : keyword in is);
  return [
    ...FLOORS.filter((keyword) => is[keyword] > (was[keyword] ?? -Infinity)),
    ...CEILINGS.filter((keyword) => is[keyword] < (was[keyword] ?? Infinity)),
    ...others.filter((keyword) => matters(keyword) && !isDeepStrictEqual(was[keyword], is[keyword])),
  ].map((keyword) => `has changed its ${keyword} from ${say(was[keyword])} to ${say(is[keyword])}`);
}

export function schemaBreaks(oldRoot: Schema, newRoot: Schema, use: Use): string[] {
  const open: [unknown, unknown][] = [];
  /** A schema that holds itself has no break the second time round that it had not the first. */
  function once(was: unknown, is: unknown, find: () => string[]): string[] {
    if (open.some((pair) => pair[0] === was && pair[1] === is)) return [];
    open.push([was, is]);
    const breaks = find();
    open.pop();
    return breaks;
  }
  const fits = (was: Schema, is: Schema): boolean => (use === "taken" ? covers(is, was) : covers(was, is));
  const at = (path: string, breaks: string[]): string[] => breaks.map((what) => `${path || "it"} ${what}`);

  function fieldBreaks(was: Schema, is: Schema, path: string): string[] {
    const within = (name: string): string => (path ? `${path}.${name}` : name);
    const [needed, needs]: string[][] = [was.required ?? [], is.required ?? []];
    return [
      ...Object.entries<Schema>(was.properties ?? {}).flatMap(([name, field]) => {
        if (!is.properties?.[name]) return at(within(name), ["is gone"]);
        const dropped = use === "given" && needed.includes(name) && !needs.includes(name);
        return [
          ...at(within(name), dropped ? ["may now be absent"] : []),
          ...compare(field, is.properties[name], within(name)),
        ];
      }),
      ...needs.flatMap((name) =>
        use === "taken" && !needed.includes(name) ? at(within(name), ["is now required"]) : [],
      ),
    ];
  }

  function innerBreaks(was: Schema | boolean = true, is: Schema | boolean = true, path: string): string[] {
    if (was === false || (was === true && is === true)) return [];
    if (is === false) return use === "taken" ? at(path, ["is no longer allowed"]) : [];
    return compare(was === true ? {} : was, is === true ? {} : is, path);
  }

  const kindBreaks = (was: Schema, is: Schema, path: string): string[] => [
    ...at(path, [...valueBreaks(was, is, use), ...(use === "taken" ? limitBreaks(was, is) : [])]),
    ...once(was.properties ?? was, is.properties ?? is, () => fieldBreaks(was, is, path)),
    ...INNER.flatMap((keyword) => innerBreaks(was[keyword], is[keyword], `${path}[]`)),
    ...Array.from({ length: Math.max(was.prefixItems?.length ?? 0, is.prefixItems?.length ?? 0) }).flatMap((_, index) =>
      innerBreaks(was.prefixItems?.[index] ?? was.items, is.prefixItems?.[index] ?? is.items, `${path}[${index}]`),
    ),
  ];

  const compare = (was: Schema, is: Schema, path: string): string[] =>
    once(was.$ref ?? was, is.$ref ?? is, () => unionBreaks(was, is, path));

  function unionBreaks(was: Schema, is: Schema, path: string): string[] {
    const [old, now] = [kindsOf(was, oldRoot), kindsOf(is, newRoot)];
    const unfit =
      use === "taken"
        ? old.some((kind) => !now.some((other) => fits(kind, other)))
        : now.some((kind) => !old.some((other) => fits(other, kind)));
    const typesOf = (kinds: Schema[]): string => [...new Set(kinds.map(({ type }) => type ?? "anything"))].join(" or ");
    if (unfit) return at(path, [`was ${typesOf(old)}, and is now ${typesOf(now)}`]);

    return old.flatMap((kind) => {
      const fitting = now.filter((other) => fits(kind, other));
      const tagged = fitting.filter((other) => tagOf(other) === tagOf(kind));
      const attempts = (tagged.length > 0 ? tagged : fitting).map((other) => kindBreaks(kind, other, path));
      return attempts.sort((a, b) => a.length - b.length)[0] ?? [];
    });
  }

  return [...new Set(compare(oldRoot, newRoot, ""))];
}
