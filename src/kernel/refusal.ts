/** An answer, not a fault: the action or question is not allowed, and nothing has changed. */
export class Refusal {
  constructor(
    /** Stable and in capitals, such as OUT_OF_RANGE, for programs to act on. */
    readonly code: string,
    readonly message: string,
    /** The rulebook's case, where a rule is the cause. */
    readonly rule?: string,
  ) {}
}

export const isRefusal = (value: unknown): value is Refusal => value instanceof Refusal;
