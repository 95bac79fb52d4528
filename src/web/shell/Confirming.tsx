import { useEffect, type ReactElement } from "react";
import { useQuestion, withdrawQuestion } from "../kit/confirm";
import { Dialog } from "./Dialog";

/** Shows the question that `confirmed` has put. The way back has the focus, so that a stray Enter loses nothing. */
export function Confirming(): ReactElement | null {
  const question = useQuestion();
  useEffect(() => {
    addEventListener("hashchange", withdrawQuestion);
    return () => removeEventListener("hashchange", withdrawQuestion);
  }, []);
  if (!question) return null;
  const { title, losses, confirm, answer } = question;
  return (
    <Dialog title={title} onClose={() => answer(false)}>
      <ul className="losses-ahead stack">
        {losses.map(({ message, rule }, index) => (
          <li key={index}>
            {message} {rule && <span className="tag">Rule {rule}</span>}
          </li>
        ))}
      </ul>
      <div className="row">
        <button onClick={() => answer(false)}>Go back</button>
        <button className="primary" onClick={() => answer(true)}>
          {confirm}
        </button>
      </div>
    </Dialog>
  );
}
