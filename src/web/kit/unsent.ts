/** Work that a player has done on the page and not yet sent, such as a planned move. */
import { useEffect } from "react";
import type { Loss } from "./confirm";

/** The kinds of action that send the work or leave it alone; or else the few that do not. */
type KeptBy = readonly string[] | { readonly allBut: readonly string[] };

const unsent = new Set<{ readonly message: string; readonly keptBy: KeptBy }>();

const keeps = (keptBy: KeptBy, kind: string): boolean =>
  "allBut" in keptBy ? !keptBy.allBut.includes(kind) : keptBy.includes(kind);

/** What would be discarded by doing these kinds of thing together. */
export const unsentLostBy = (kinds: readonly string[]): Loss[] =>
  [...unsent].filter(({ keptBy }) => !kinds.some((kind) => keeps(keptBy, kind)));

/**
 * While `message` is not null, whatever would discard the work asks first. It says what would be lost, as in "The move
 * planned for Meagher will not be made." Besides kinds of action, `keptBy` may name `review` and `reload`.
 */
export function useUnsent(message: string | null, keptBy: KeptBy): void {
  useEffect(() => {
    if (message === null) return;
    const work = { message, keptBy };
    const askFirst = (event: Event): void => void (keeps(keptBy, "reload") || event.preventDefault());
    unsent.add(work);
    addEventListener("beforeunload", askFirst);
    return () => {
      unsent.delete(work);
      removeEventListener("beforeunload", askFirst);
    };
  }, [message, JSON.stringify(keptBy)]);
}
