/** What zod, class-validator and GraphQL say of a bad value, as a sentence that names the box and what it needs. */
import { spelledOut } from "./words";

/** Fields whose boxes go by another name. */
const BOXES: Readonly<Record<string, string>> = {
  note: "What you wrote",
  text: "What you wrote",
  url: "The address",
  label: "What it is for",
  name: "The name",
  title: "The title",
  tags: "The tags",
  contentHash: "The version in this link",
  rulesVersion: "The rules version in this link",
};

/** The first to match is used. `$1` is the limit that it found. */
const NEEDS: readonly (readonly [complaint: RegExp, need: string])[] = [
  [/(?:have <=|shorter than or equal to |longer than (?!or))(\d+) characters/, "can have at most $1 characters"],
  [/(?:have >=|longer than or equal to )1 characters|blank|empty/, "cannot be blank"],
  [/(?:have <=|no more than )(\d+) (?:items|elements)/, "can number at most $1"],
  [/(?:be <=|not be greater than )(-?[\d.]+)/, "can be at most $1"],
  [/(?:be >=|not be less than )(-?[\d.]+)/, "must be at least $1"],
  [/be <(-?[\d.]+)/, "must be less than $1"],
  [/be >(-?[\d.]+)/, "must be more than $1"],
  [/non 32-bit/, "is far too large"],
  [/expected int|non-integer/, "must be a whole number"],
  [/received undefined|was not provided/, "must be given"],
  [/one line of text/, "must be one line of text, with no space at either end"],
  [/not an http/, "must begin with http:// or https://"],
  [/user name or password/, "cannot hold a user name or a password"],
  [/half of a character/, "holds half of a character, such as an emoji"],
];

/** Where each of them puts the field's name or path. */
const FIELDS = [/Field "(\w+)" of required/, / at "([^"]+)";/, /^([\w.]+):/, /^(?:each value in )?([a-z][\w.]*) /];

const isForPlayers = (text: string): boolean => /^[A-Z][^`$"{]*\.$/.test(text) && !/[a-z][A-Z]/.test(text);

export function complaintInWords(complaint: string): string {
  if (isForPlayers(complaint)) return complaint;
  // GraphQL quotes the value before it says what is wrong. The others list several faults, and one will do.
  const fault = complaint.startsWith("Variable") ? complaint : (complaint.split("; ")[0] ?? "");
  const path = FIELDS.map((pattern) => pattern.exec(fault)?.[1]).find(Boolean);
  const field = path?.match(/[a-z]\w*/gi)?.at(-1);
  if (!field) return "Something that you entered cannot be used. Check it, and try again.";
  const box = fault.startsWith("each value in tags") ? "Each tag" : (BOXES[field] ?? spelledOut(field));
  for (const [pattern, need] of NEEDS) {
    const found = pattern.exec(fault);
    if (found) return `${box} ${need.replace("$1", found[1] ?? "")}.`;
  }
  return `${box} cannot be used as it is. Check it, and try again.`;
}
