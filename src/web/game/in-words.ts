import { spelledOut } from "../kit/words";

function valueInWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueInWords).join(", ");
  return typeof value === "object" && value !== null ? `(${fieldsInWords(value)})` : String(value);
}

const fieldsInWords = (fields: object): string =>
  Object.entries(fields)
    .filter(([, value]) => value !== null && value !== false)
    .map(([name, value]) => `${spelledOut(name).toLowerCase()} ${value === true ? "" : valueInWords(value)}`.trim())
    .join("; ");

/** Any rule set's ActionInput, as its kind and its particulars. */
export function actionInWords(action: unknown, ruleSet: string): { kind: string; particulars: string } {
  const [name = "", input] = Object.entries(action as object)[0] ?? [];
  if (isFieldOf(name, ruleSet)) return actionInWords(input, ruleSet);
  return { kind: spelledOut(name), particulars: input === true ? "" : fieldsInWords(input as object) };
}

/** A rule set's field is its id in camel case, after `x_` if it is a plug-in. */
export const isFieldOf = (name: string, ruleSet: string): boolean =>
  spelledOut(name.replace(/^x_/, "")) === spelledOut(ruleSet);
