import { useRef, useState, type ReactElement } from "react";

export function CopyField({ label, text }: { readonly label: string; readonly text: string }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [said, say] = useState("Copy");
  const copy = async (): Promise<void> => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      say("Copied");
    } catch {
      // There is no clipboard on plain HTTP.
      say("Selected");
    }
  };
  return (
    <div className="copy-field">
      <label className="field">
        {label}
        <input ref={input} readOnly value={text} onFocus={({ target }) => target.select()} />
      </label>
      <button type="button" aria-live="polite" onClick={copy}>
        {said}
      </button>
    </div>
  );
}
