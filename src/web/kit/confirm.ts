/** Asking before something is lost. The page's one `Confirming` shows the question. */
import { useSyncExternalStore } from "react";
import { spendClick } from "./double-click";

export interface Loss {
  readonly message: string;
  readonly rule?: string | null;
}

export interface Question {
  /** Such as "Forget this game?" */
  readonly title: string;
  /** What would be lost, or be done for the player, a sentence or two each. */
  readonly losses: readonly Loss[];
  /** The words on the button that goes ahead. */
  readonly confirm: string;
}

/** Stands for the refusal of an action that the player has thought better of. */
export const DECLINED = { code: "DECLINED", message: "You went back." };

interface Open extends Question {
  readonly answer: (yes: boolean) => void;
}

let open: Open | null = null;
const changes = new EventTarget();

function show(question: Open | null): void {
  open = question;
  changes.dispatchEvent(new Event("change"));
}

/** Resolves with whether the player goes ahead. With nothing to lose he is not asked. */
export function confirmed(question: Question): Promise<boolean> {
  spendClick();
  if (question.losses.length === 0) return Promise.resolve(true);
  withdrawQuestion();
  return new Promise((resolve) => show({ ...question, answer: (yes) => (spendClick(), show(null), resolve(yes)) }));
}

/** For when what was asked about is no longer on the screen. */
export const withdrawQuestion = (): void => open?.answer(false);

function subscribe(listener: () => void): () => void {
  changes.addEventListener("change", listener);
  return () => changes.removeEventListener("change", listener);
}

export const useQuestion = (): Open | null => useSyncExternalStore(subscribe, () => open);
