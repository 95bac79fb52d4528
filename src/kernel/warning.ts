import { shape, text } from "./declare";

/** Something that a legal action would cost its side, or have done for it, that its player might not expect. */
export interface Warning {
  /** Stable and in capitals, such as ORDERS_ENDED, for programs to act on. */
  readonly code: string;
  readonly message: string;
  /** The rulebook's case, where a rule is the cause. */
  readonly rule?: string;
}

/** Makes a warning. `rule` is the case in the rulebook that has the effect. */
export const warn = (code: string, message: string, rule?: string): Warning => ({ code, message, rule });

export const warning = shape("Warning", "What a legal action would cost its side, or have done for it.", {
  code: text("Stable and in capitals, such as ORDERS_ENDED, for programs to act on."),
  message: text("What would happen, for the player."),
  rule: text("The rulebook's case, where a rule is the cause.").optional(),
});
