import { spelledOut } from "../kit/words";

type Names = ReadonlyMap<string, string>;

/** Events, disputes and proposals go by these. */
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const ENUM_VALUE = /^[a-z]+([A-Z][a-z]+)+$/;

const namesByView = new WeakMap<object, Names>();

/** Of all that has both an id and a name in any rule set's view. CWB's ids are those printed on its counters. */
function namesIn(view: object): Names {
  const known = namesByView.get(view);
  if (known) return known;
  const names = new Map<string, string>();
  const gather = (part: unknown): void => {
    if (typeof part !== "object" || part === null) return;
    const { id, name } = part as Record<string, unknown>;
    // Both armies may use one id, and the wrong name would be worse than none.
    if (typeof id === "string" && typeof name === "string") names.set(id, (names.get(id) ?? name) === name ? name : id);
    Object.values(part).forEach(gather);
  };
  gather(view);
  namesByView.set(view, names);
  return names;
}

function valueInWords(value: unknown, names: Names): string {
  if (Array.isArray(value)) return value.map((item) => valueInWords(item, names)).join(", ");
  if (typeof value === "object" && value !== null) {
    const isPoint = Object.keys(value).join() === "x,y";
    return `(${isPoint ? valueInWords(Object.values(value), names) : fieldsInWords(value, names)})`;
  }
  if (typeof value === "number") return String(Number(value.toFixed(2)));
  const text = String(value);
  return names.get(text) ?? (ENUM_VALUE.test(text) ? spelledOut(text).toLowerCase() : text);
}

const fieldsInWords = (fields: object, names: Names): string =>
  Object.entries(fields)
    .filter(([, value]) => value !== null && value !== false && !UUID.test(String(value)))
    .map(([name, value]) =>
      `${spelledOut(name).toLowerCase()} ${value === true ? "" : valueInWords(value, names)}`.trim(),
    )
    .join("; ");

/** Any rule set's ActionInput, as its kind and its particulars. Units are called as `view` calls them. */
export function actionInWords(action: unknown, ruleSet: string, view: unknown): { kind: string; particulars: string } {
  const fields = Object.entries(action as object);
  const own = fields.find(([field]) => isFieldOf(field, ruleSet));
  if (own) return actionInWords(own[1], ruleSet, view);
  const [name = "", input] = fields[0] ?? [];
  if (name === "correct") {
    const { kind, particulars } = actionInWords(input, ruleSet, view);
    return { kind: `Correct ${kind.toLowerCase()}`, particulars };
  }
  const particulars = input === true ? "" : fieldsInWords(input as object, namesIn(view as object));
  return { kind: spelledOut(name), particulars };
}

/** A rule set's field is its id in camel case, after `x_` if it is a plug-in. */
export const isFieldOf = (name: string, ruleSet: string): boolean =>
  spelledOut(name.replace(/^x_/, "")) === spelledOut(ruleSet);
