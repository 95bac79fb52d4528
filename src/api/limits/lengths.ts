/** Bounds on every text and list that a client sends, so that no rule set can forget to set its own. */
import { LimitExceeded, LIMITS, tooDeep } from "./limits";

export function checkText({ length }: string, place: string): void {
  if (length <= LIMITS.textLength) return;
  throw new LimitExceeded("TEXT_TOO_LONG", `${place} has ${length} characters; the limit is ${LIMITS.textLength}.`);
}

export function checkList({ length }: readonly unknown[], place: string): void {
  if (length <= LIMITS.listLength) return;
  throw new LimitExceeded("LIST_TOO_LONG", `${place} has ${length} items; the limit is ${LIMITS.listLength}.`);
}

export function checkVariables(value: unknown, place = "variables", depth = 0): void {
  if (typeof value === "string") checkText(value, place);
  if (typeof value !== "object" || value === null) return;
  if (depth > LIMITS.nesting) throw tooDeep("Variables", LIMITS.nesting);
  const parts = Object.entries(value);
  checkList(parts, place);
  for (const [name, part] of parts) checkVariables(part, `${place}.${name}`, depth + 1);
}
