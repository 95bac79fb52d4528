/** The last few lines of the log, so that the outcome of a fire is read without changing panels. */
import type { ReactElement } from "react";
import type { CwbStacksSeen } from "../../../generated/graphql";
import type { LogLine, Viewer } from "../../../kit/rule-set-ui";
import { useSituation } from "../situation";

const MOST_LINES = 5;

/** What the enemy is seen to do is all that a side learns of his moves. */
export function tells({ type, json }: LogLine, viewer: Viewer): boolean {
  if (viewer === "referee") return false;
  return type === "cwb.stacksSighted" || (type === "cwb.stacksSeen" && (json as CwbStacksSeen).side !== viewer);
}

export function News(): ReactElement | null {
  const { recent, viewer, view } = useSituation();
  const lines = recent.filter(
    (line) => line.type.startsWith("cwb.") && !line.undone && (!line.bookkeeping || tells(line, viewer)),
  );
  return view.phase === "setUp" || lines.length === 0 ? null : (
    <section className="card stack tight ">
      <h2 className="eyebrow">Just now</h2>
      <ul className="plain small stack tight">
        {lines.slice(-MOST_LINES).map(({ id, summary }) => (
          <li key={id}>{summary}</li>
        ))}
      </ul>
    </section>
  );
}
