import type { NewEvent } from "./messages";

/** What an accepted action comes to. */
export interface Decision<S> {
  readonly events: readonly NewEvent[];
  /** The state before the action with those events applied in order. The engine keeps it as it is. */
  readonly state: S;
}
