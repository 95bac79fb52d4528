import { mayKnow, type Subject, type Viewer } from "../../kernel";
import { isGameEvent } from "../events/declared";
import type { ShownEvent } from "../history/history";
import type { Situation } from "../procedures/situation";

/** The viewer's events that he can tell concern one unit or order. One that he knows nothing of has none. */
export function historyOf({ history, length }: Situation, viewer: Viewer, { kind, side, id }: Subject): ShownEvent[] {
  const { refereeing } = history.prepared.rules;
  const present = history.cursor(viewer, length);
  const found: ShownEvent[] = [];
  let cursor = 0;
  for (const { event, before } of history.steps(length)) {
    if (!mayKnow(viewer, event.audience)) continue;
    cursor++;
    if (isGameEvent(event.type)) continue;
    const subjects = refereeing.concerns(before.position, event, viewer);
    if (subjects.some((each) => each.kind === kind && each.side === side && each.id === id)) {
      found.push(...history.shownTo(viewer, cursor - 1, cursor, present));
    }
  }
  return found;
}
