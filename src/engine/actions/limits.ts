/** Limits on every action, so that no rule set can forget them. Its own declarations bound each field more tightly. */
import { refuse, type Refusal } from "../../kernel";

const MOST_ACTION_CHARACTERS = 64_000;

/** Half of a surrogate pair. UTF-8 cannot write it, so other languages would hash other bytes than we do. */
const ILL_FORMED = /\p{Surrogate}/u;

function findIllFormed(value: unknown, path: string): string | undefined {
  if (typeof value === "string") return ILL_FORMED.test(value) ? path : undefined;
  if (typeof value !== "object" || value === null) return undefined;
  for (const [name, part] of Object.entries(value)) {
    const found = findIllFormed(part, `${path}.${name}`);
    if (found) return found;
  }
  return undefined;
}

export function checkLimits(kind: string, input: unknown): Refusal | undefined {
  const { length } = JSON.stringify(input);
  if (length > MOST_ACTION_CHARACTERS) {
    return refuse(
      "ACTION_TOO_LARGE",
      `${kind} has ${length} characters as JSON; the limit is ${MOST_ACTION_CHARACTERS}.`,
    );
  }
  const path = findIllFormed(input, kind);
  return path === undefined
    ? undefined
    : refuse("MALFORMED_ACTION", `${path}: holds half of a character, such as an emoji`);
}
