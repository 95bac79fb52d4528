import { useEffect, useRef, useState, type ReactElement, type ReactNode } from "react";
import { usePhone } from "./use-phone";
import "./more.css";

/** A bar's lesser controls: in its row on a wide screen, and behind one button on a phone. */
export function More({ children }: { readonly children: ReactNode }): ReactElement {
  const [open, setOpen] = useState(false);
  const own = useRef<HTMLDivElement>(null);
  const phone = usePhone();
  useEffect(() => {
    if (!open) return undefined;
    // A control here may have a dialog of its own, which would be hidden along with it.
    const shut = ({ target }: Event): void => {
      if (!(target instanceof Node && own.current?.contains(target))) setOpen(false);
    };
    document.addEventListener("pointerdown", shut);
    document.addEventListener("focusin", shut);
    return () => {
      document.removeEventListener("pointerdown", shut);
      document.removeEventListener("focusin", shut);
    };
  }, [open]);
  return (
    <div
      ref={own}
      className={phone ? "more folded" : "more"}
      onKeyDown={({ key }) => key === "Escape" && setOpen(false)}
    >
      {phone && (
        <button aria-label="More" aria-expanded={open} onClick={() => setOpen(!open)}>
          <svg viewBox="0 0 14 14" className="icon" aria-hidden="true">
            <path d="M1 3h12M1 7h12M1 11h12" />
          </svg>
        </button>
      )}
      <div hidden={phone && !open}>{children}</div>
    </div>
  );
}
