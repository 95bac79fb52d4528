import type { ReactElement } from "react";
import { useSituation } from "../situation";

/** A game can also end by resignation, a draw or the referee's word, and then the score has not decided it. */
export function ScoreHeading({ isDecided }: { readonly isDecided: boolean }): ReactElement {
  const { verdict } = useSituation();
  return (
    <>
      {verdict && <p className="verdict">{verdict}</p>}
      <h2>{isDecided ? "Result" : verdict ? "On the field when play stopped" : "If the battle ended now"}</h2>
    </>
  );
}
