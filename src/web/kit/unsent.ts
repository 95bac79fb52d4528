/** Work that a player has done on the page and not yet sent, such as a planned move. */
import { useEffect } from "react";
import type { Loss } from "./confirm";

interface Work {
  readonly message: string;
  readonly keptBy: readonly string[];
}

const unsent = new Set<Work>();

const askFirst = (event: Event): void => event.preventDefault();

/**
 * While `message` is not null, any action asks first, and so do Review and leaving the page. It says what would be lost,
 * as in "The move planned for Meagher will not be made." `keptBy` names the kinds of action that send the work or
 * leave it alone, and may name `review`.
 */
export function useUnsent(message: string | null, keptBy: readonly string[]): void {
  useEffect(() => {
    if (message === null) return;
    const work = { message, keptBy };
    unsent.add(work);
    addEventListener("beforeunload", askFirst);
    return () => {
      unsent.delete(work);
      if (unsent.size === 0) removeEventListener("beforeunload", askFirst);
    };
  }, [message, keptBy.join()]);
}

/** What would be discarded by doing these kinds of thing together. */
export const unsentLostBy = (kinds: readonly string[]): Loss[] =>
  [...unsent].filter(({ keptBy }) => !kinds.some((kind) => keptBy.includes(kind)));
