/** The order that a seat is writing. The browser keeps it until it is sent or discarded. */
import { confirmed } from "../../../kit/confirm";
import { useUnsent } from "../../../kit/unsent";
import { useStored } from "../../../kit/use-stored";
import type { Situation } from "../situation";
import { titleIn } from "./chain";
import { isBlank, type Draft } from "./draft";
import type { Edit } from "./fields";

interface Drafting {
  /** In the editor. */
  readonly draft?: Draft;
  /** Left unsent in an earlier phase. */
  readonly setAside?: Draft;
  readonly edit: Edit<Draft>;
  /** False if the player would rather keep the one that is set aside. */
  readonly begin: (fresh: Draft) => Promise<boolean>;
  readonly resume: () => void;
  readonly discard: () => void;
}

const hasWork = (draft: Draft): boolean => !isBlank(draft) || !!draft.order.text || draft.others.length > 0;

export function useDraft({ game, seat, live, view, army }: Situation): Drafting {
  const [held, change] = useStored<{ phase: string; draft: Draft }>(game, `${seat}.order`);
  const phase = `${view.turn} ${view.phasing} ${view.phase}`;
  const kept = live && held ? held.draft : undefined;
  const isOpen = held?.phase === phase;
  const work = kept && army && hasWork(kept) ? `The order for ${titleIn(army, kept.order.command)}` : undefined;
  useUnsent(work && isOpen ? `${work} has not been sent. It will be kept under Orders.` : null, {
    allBut: ["endPhase"],
  });
  return {
    draft: isOpen ? kept : undefined,
    setAside: work && !isOpen ? kept : undefined,
    edit: (changed) => change((old) => old && { ...old, draft: changed(old.draft) }),
    async begin(draft) {
      const losses = work ? [{ message: `${work} has not been sent, and will be discarded.` }] : [];
      const goes = !work || (await confirmed({ title: "Write another order?", losses, confirm: "Go ahead" }));
      if (goes) change(() => ({ phase, draft }));
      return goes;
    },
    resume: () => change((old) => old && { ...old, phase }),
    discard: () => change(() => null),
  };
}
