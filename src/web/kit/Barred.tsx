import { useId, useState, type ReactElement, type ReactNode } from "react";
import { WhyNotDocument, WhyRefusedDocument, type ActionInput } from "../generated/graphql";
import { named } from "./for-players";
import { useAsk } from "./use-ask";
import "./barred.css";

interface Reason {
  readonly message: string;
  readonly rule?: string | null;
}

/** A reason that is at hand, or what to ask the service: a kind of action with its piece or command, or a whole action. */
export type Why = Reason | { readonly kind: string; readonly subject?: string } | { readonly action: ActionInput };

/** The reason alone, with its rule. */
export function WhyNot({ why, id }: { readonly why: Why; readonly id?: string }): ReactElement {
  const ofKind = useAsk(WhyNotDocument, "kind" in why ? why : null);
  const ofAction = useAsk(WhyRefusedDocument, "action" in why ? why : null);
  const answer = ofKind.data?.game?.at.whyNot ?? ofAction.data?.game?.at.legality.refusal;
  const reason: Reason | undefined = "message" in why ? why : (answer ?? ofKind.error ?? ofAction.error);
  return (
    <span id={id} className="why-not small" role="status">
      {reason && named(reason.message)} {reason?.rule && <span className="tag">Rule {reason.rule}</span>}
    </span>
  );
}

interface BarredProps {
  readonly why: Why;
  /** Shows the reason without being pressed. */
  readonly open?: boolean;
  /** The name for a screen reader, where the words alone would not do. */
  readonly label?: string;
  readonly children: ReactNode;
}

/** Stands where a button would. It keeps its place in the tab order, and a press shows why it cannot be used. */
export function Barred({ why, open = false, label, children }: BarredProps): ReactElement {
  const [pressed, setPressed] = useState(false);
  const id = useId();
  const isShown = open || pressed;
  return (
    <>
      <button
        type="button"
        className="barred"
        aria-disabled
        aria-label={label}
        aria-describedby={isShown ? id : undefined}
        title={isShown ? undefined : "Press to see why not"}
        onClick={() => setPressed(!pressed)}
      >
        {children}
      </button>
      {isShown && <WhyNot id={id} why={why} />}
    </>
  );
}
