/** An input with every null left out. GraphQL lets a client send null for "not given"; the service knows only absence. */
export type Plain<T> = T extends readonly (infer Item)[]
  ? Plain<Item>[]
  : T extends object
    ? { [Name in keyof T]: Plain<Exclude<T[Name], null>> }
    : T;

export function plain<T>(input: T): Plain<T> {
  if (Array.isArray(input)) return input.map(plain) as Plain<T>;
  if (typeof input !== "object" || input === null) return input as Plain<T>;
  const given = Object.entries(input).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, plain(value)])) as Plain<T>;
}
