/** Work that a player has done on the page and not yet sent, such as a planned move. */
import { useEffect } from "react";
import type { Loss } from "./confirm";

/** The kinds of action that keep a piece of work; or for work that outlasts most, the few that do not. */
type Keeping = readonly string[] | { readonly lostBy: readonly string[] };

interface Work {
  readonly message: string;
  readonly keptBy: Keeping;
}

const unsent = new Set<Work>();

const askFirst = (event: Event): void => event.preventDefault();

/**
 * While `message` is not null, any action asks first, and so do Review and leaving the page. It says what would be lost,
 * as in "The move planned for Meagher will not be made." `keptBy` names the kinds of action that send the work or
 * leave it alone, and may name `review`.
 */
export function useUnsent(message: string | null, keptBy: Keeping): void {
  useEffect(() => {
    if (message === null) return;
    const work = { message, keptBy };
    unsent.add(work);
    addEventListener("beforeunload", askFirst);
    return () => {
      unsent.delete(work);
      if (unsent.size === 0) removeEventListener("beforeunload", askFirst);
    };
  }, [message, JSON.stringify(keptBy)]);
}

/** What would be discarded by doing these kinds of thing together. */
export const unsentLostBy = (kinds: readonly string[]): Loss[] =>
  [...unsent].filter(({ keptBy }) => "lostBy" in keptBy ? kinds.some((kind) => keptBy.lostBy.includes(kind)) : !kinds.some((kind) => keptBy.includes(kind)));
