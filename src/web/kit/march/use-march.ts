/** Moving a whole command: what its player has asked for so far, and what became of it once it was sent. */
import { useRef, useState } from "react";
import type { ActionInput } from "../../generated/graphql";
import { DECLINED, type Loss } from "../confirm";
import type { BoardProps, Run } from "../rule-set-ui";
import { useWhile } from "../use-while";

interface Wishes<Aim, Change> {
  readonly command: string;
  /** Where the whole of it is to go, and how. */
  readonly aim: Aim;
  /** What is to be different for single pieces, by id, the latest last. */
  readonly changes: readonly (readonly [piece: string, change: Change])[];
  /** The piece whose ghost is in hand. */
  readonly held?: string;
}

interface Plan {
  readonly actions: readonly unknown[];
  /** Only the planner knows where the earlier actions leave each piece, so the frame cannot ask for these. */
  readonly warnings?: readonly Loss[] | null;
}

export interface March<Aim, Change, P extends Plan> {
  /** Null when no command is picked. */
  readonly wishes: Wishes<Aim, Change> | null;
  /** The plan that was last sent in this phase. */
  readonly sent: { readonly command: string; readonly plan: P; readonly run: Run } | null;
  /** While it is set, the position changes with each action, and a new plan would be wasted work. */
  readonly sending: boolean;
  /** A command takes up the aim that it last moved by. Null puts it down. */
  readonly pick: (command: string | null) => void;
  readonly aimAt: (aim: Aim) => void;
  readonly hold: (piece?: string) => void;
  /** Null gives the piece back its planned move. */
  readonly change: (piece: string, change: Change | null, held?: string) => void;
  /** The wishes are kept if it stops early, or if the plan is not `complete`. */
  readonly send: (plan: P, complete?: boolean) => Promise<void>;
}

/** All but each command's last aim is forgotten when `phase` changes. */
export function useMarch<Aim, Change, P extends Plan>(
  { actAll }: Pick<BoardProps, "actAll">,
  phase: unknown,
  noAim: Aim,
): March<Aim, Change, P> {
  const [wishes, wish] = useWhile<Wishes<Aim, Change>>(phase);
  const [sent, setSent] = useWhile<March<Aim, Change, P>["sent"]>(phase);
  const [sending, setSending] = useState(false);
  const lastAims = useRef(new Map<string, Aim>());
  const amend = (more: Partial<Wishes<Aim, Change>>): void => wish(wishes && { ...wishes, ...more });
  return {
    ...{ wishes, sent, sending },
    pick(command) {
      wish(command === null ? null : { command, aim: lastAims.current.get(command) ?? noAim, changes: [] });
      setSent(null);
    },
    aimAt: (aim) => amend({ aim, held: undefined }),
    hold: (held) => amend({ held }),
    change(piece, change, held) {
      const others = wishes?.changes.filter(([id]) => id !== piece) ?? [];
      amend({ changes: change ? [...others, [piece, change]] : others, held });
    },
    async send(plan, complete = true) {
      if (!wishes || sending) return;
      const { command, aim } = wishes;
      lastAims.current.set(command, aim);
      setSending(true);
      const run = await actAll(plan.actions as ActionInput[], plan.warnings ?? []);
      if (run.refusal === DECLINED) return setSending(false);
      setSent({ command, plan, run });
      wish(run.done < plan.actions.length || !complete ? { ...wishes, held: undefined } : null);
      setSending(false);
    },
  };
}
