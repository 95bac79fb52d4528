import { shape, text } from "./declare";

/** An answer, not a fault: the action or question is not allowed, and nothing has changed. */
export interface Refusal {
  /** Stable and in capitals, such as OUT_OF_RANGE, for programs to act on. docs/refusals.md lists them all. */
  readonly code: string;
  readonly message: string;
  /** The rulebook's case, where a rule is the cause. */
  readonly rule?: string;
}

/** Makes a refusal. `rule` is the case in the rulebook that forbids the thing. */
export const refuse = (code: string, message: string, rule?: string): Refusal => ({ code, message, rule });

/** It goes by shape, so that a refusal is still one after JSON or `structuredClone`. */
export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === "object" &&
  value !== null &&
  typeof (value as Partial<Refusal>).code === "string" &&
  typeof (value as Partial<Refusal>).message === "string";

/** Whether one of the rules' checks or plans allows a thing. */
export const allowed = <T>(answer: T | Refusal): answer is T => !isRefusal(answer);

/** How the API gives one, for an action or in a question's answer. */
export const refusal = shape("Refusal", "Why an action was not allowed, or would not be. Nothing has changed.", {
  code: text("Stable and in capitals, such as STALE_CURSOR, for programs to act on."),
  message: text("The reason, for the player."),
  rule: text("The rulebook's case, where a rule is the cause.").optional(),
});
