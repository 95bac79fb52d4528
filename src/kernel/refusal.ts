/** An answer, not a fault: the action or question is not allowed, and nothing has changed. */
export class Refusal {
  constructor(
    /** Stable and in capitals, such as OUT_OF_RANGE, for programs to act on. docs/refusals.md lists them all. */
    readonly code: string,
    readonly message: string,
    /** The rulebook's case, where a rule is the cause. */
    readonly rule?: string,
  ) {}
}

export const isRefusal = (value: unknown): value is Refusal => value instanceof Refusal;

/** Whether one of the rules' checks or plans allows a thing. */
export const allowed = <T>(answer: T | Refusal): answer is T => !isRefusal(answer);
