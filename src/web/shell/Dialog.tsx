import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from "react";
import { spendClick } from "../kit/double-click";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. The browser keeps the focus inside, and gives it back. */
export function Dialog({ title, onClose, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    // One of its buttons may now lie under the pointer.
    spendClick();
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <div className="stack">
        <h2 id={heading}>{title}</h2>
        {children}
      </div>
      <button type="button" className="quiet close" aria-label="Close" onClick={onClose}>
        ×
      </button>
    </dialog>
  );
}
