export const json = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function difference(a: unknown, b: unknown, path = ""): string | undefined {
  if (!isObject(a) || !isObject(b) || Array.isArray(a) !== Array.isArray(b))
    return a === b ? undefined : `${path}: ${JSON.stringify(a)} against ${JSON.stringify(b)}`;
  return [...new Set([...Object.keys(a), ...Object.keys(b)])]
    .map((key) => difference(a[key], b[key], `${path}/${key}`))
    .find(Boolean);
}

/** Throws `what`, with the first difference, unless the two are the same as JSON. */
export function same(actual: unknown, expected: unknown, what: string): void {
  if (JSON.stringify(actual) === JSON.stringify(expected)) return;
  const found = difference(json(actual), json(expected));
  if (found) throw new Error(`${what} (${found})`);
}

const frozen = new WeakSet<object>();

/** Freezes the JSON of a state. What the rules cache beside it, under a symbol, is no part of that and may change. */
export function freeze(value: unknown): void {
  if (!isObject(value) || frozen.has(value)) return;
  frozen.add(value);
  if (Object.getOwnPropertySymbols(value).length === 0) Object.freeze(value);
  else for (const key of Object.keys(Object.seal(value))) Object.defineProperty(value, key, { writable: false });
  Object.values(value).forEach(freeze);
}
