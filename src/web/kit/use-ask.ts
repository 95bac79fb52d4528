import { createContext, useContext } from "react";
import type { Operation } from "../api/operation";
import type { Ask, Asked, Viewer } from "./rule-set-ui";
import { useAnswer, type Answer } from "./use-answer";

export const AskContext = createContext<{ ask: Ask; viewer: Viewer; cursor: number } | null>(null);

/**
 * Asks about the game on the screen, through its viewer's eyes. An operation that declares `$when` is asked again at
 * each cursor. With null for variables, nothing is asked.
 */
export function useAsk<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: Asked<Variables> | null,
): Answer<Data> {
  const context = useContext(AskContext);
  if (!context) throw new Error("useAsk needs a game's frame around it");
  const { ask, viewer, cursor } = context;
  const key = variables && JSON.stringify([operation, variables, viewer, operation.includes("$when") && cursor]);
  return useAnswer(key, () => ask(operation, variables as Asked<Variables>));
}
