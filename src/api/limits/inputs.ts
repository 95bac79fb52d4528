/** Bounds on every text and list that a client sends, so that no rule set can forget to set its own. */
import { LimitExceeded, LIMITS, tooDeep } from "./limits";

const LONE_SURROGATE = /\p{Surrogate}/u;

/** Half a surrogate pair has no UTF-8, so it could not be stored, hashed or verified as it was sent. */
export function checkWellFormed(text: string, placeOf: (index: number) => string): void {
  if (text.isWellFormed()) return;
  const index = text.search(LONE_SURROGATE);
  const unit = text.charCodeAt(index).toString(16).toUpperCase();
  throw illFormed(placeOf(index), unit);
}

export const illFormed = (place: string, unit: string): LimitExceeded =>
  new LimitExceeded("ILL_FORMED_TEXT", `${place} is half a character: the lone surrogate U+${unit}.`);

export function checkLength({ length }: string, place: string, limit: number = LIMITS.textLength): void {
  if (length <= limit) return;
  throw new LimitExceeded("TEXT_TOO_LONG", `${place} has ${length} characters; the limit is ${limit}.`);
}

export function checkList({ length }: readonly unknown[], place: string): void {
  if (length <= LIMITS.listLength) return;
  throw new LimitExceeded("LIST_TOO_LONG", `${place} has ${length} items; the limit is ${LIMITS.listLength}.`);
}

export function checkVariables(variables: unknown): void {
  let values = 0;
  const checkText = (text: string, place: string, limit?: number): void => {
    checkLength(text, place, limit);
    checkWellFormed(text, (index) => `${place}, at character ${index + 1},`);
  };
  const check = (value: unknown, place: string, depth: number): void => {
    if (++values > LIMITS.values) {
      throw new LimitExceeded("LIST_TOO_LONG", `Variables may hold at most ${LIMITS.values} values in all.`);
    }
    if (typeof value === "string") checkText(value, place);
    if (typeof value !== "object" || value === null) return;
    if (depth > LIMITS.nesting) throw tooDeep("Variables", LIMITS.nesting);
    checkList(Array.isArray(value) ? value : Object.keys(value), place);
    for (const [name, part] of Object.entries(value)) {
      checkText(name, `A name in ${place}`, LIMITS.nameLength);
      check(part, `${place}.${name}`, depth + 1);
    }
  };
  check(variables, "variables", 0);
}
