import type { ReactElement } from "react";

interface ProblemProps {
  readonly error?: { readonly message: string; readonly rule?: string | null } | null;
}

/** A refusal or an error, with its rule. Nothing if there is none. */
export function Problem({ error }: ProblemProps): ReactElement | null {
  if (!error) return null;
  return (
    <p className="notice" role="alert">
      {error.message} {error.rule && <span className="tag">Rule {error.rule}</span>}
    </p>
  );
}
