import { mayKnow, type Subject, type Viewer } from "../../kernel";
import { isGameEvent } from "../events/declared";
import type { ShownEvent } from "../history/history";
import type { Past } from "./past";

const EVENTS_A_PAGE = 200;

/**
 * The viewer's events that he can tell concern one unit or order. It replays the whole game, so it yields a page
 * (often empty) every so often, and the caller can let other work in between.
 */
export function* historyOf(
  { history, length }: Past,
  viewer: Viewer,
  { kind, side, id }: Subject,
): Generator<ShownEvent[]> {
  const { refereeing } = history.prepared.rules;
  const present = history.cursor(viewer, length);
  let found: ShownEvent[] = [];
  let cursor = 0;
  for (const { index, event, before } of history.steps(length)) {
    if (index % EVENTS_A_PAGE === EVENTS_A_PAGE - 1) {
      yield found;
      found = [];
    }
    if (!mayKnow(viewer, event.audience)) continue;
    cursor++;
    if (isGameEvent(event.type)) continue;
    const subjects = refereeing.concerns(before.position, event, viewer);
    if (subjects.some((each) => each.kind === kind && each.side === side && each.id === id)) {
      found.push(...history.shownTo(viewer, cursor - 1, cursor, present));
    }
  }
  yield found;
}
