import type { RuleSetUi } from "../kit/rule-set-ui";

/** Each rule set's board, by the rule set's id. It is fetched when a game needs it. */
export const boards: Readonly<Record<string, () => Promise<{ default: RuleSetUi }>>> = {
  cwb: () => import("./cwb"),
  "fire-and-fury": () => import("./table/fire-and-fury"),
  "then-holler": () => import("./table/then-holler"),
};
