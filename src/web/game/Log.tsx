import { memo, useContext, useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from "react";
import { isHeading } from "../kit/episodes";
import type { LogLine, Viewer } from "../kit/rule-set-ui";
import { SeatMark } from "../kit/seats";
import { SheetContext } from "../kit/sheet";
import { Explanation } from "../review/Explanation";
import type { Review } from "../review/use-review";
import { Emblem } from "../shell/Seats";
import { useFrame, type Frame } from "./context";

/** A reader who is this near the end is following it. */
const NEAR_END_PIXELS = 60;
const LATEST_LINES = 5;

/** The lines that tell the story. A phase in which nothing happened is no part of it. */
export function storyIn(lines: readonly LogLine[]): LogLine[] {
  const told = lines.filter((line) => !line.bookkeeping);
  return told.filter((line, index) => !isHeading(line) || told[index + 1]?.type !== line.type);
}

export const hasNewsAfter = (lines: readonly LogLine[], cursor: number): boolean =>
  lines.some((line) => line.cursor > cursor && !line.bookkeeping && !line.undone && !isHeading(line));

function sideOf({ json }: LogLine): string | undefined {
  const { side } = json as { side?: unknown };
  return typeof side === "string" ? side : undefined;
}

/** What a player or the referee wrote, which no summary quotes. */
function noteOf({ type, json }: LogLine): string | undefined {
  const { note, text } = json as { note?: string; text?: string };
  return type === "game.said" ? text : type.startsWith("game.") ? note : undefined;
}

interface LineProps {
  readonly line: LogLine;
  readonly viewer: Viewer;
  readonly when: "past" | "now" | "future";
  readonly visit: Frame["visit"];
  readonly summary: string;
  /** Its explanation, if it is open. */
  readonly children?: ReactNode;
}

const Line = memo(function Line({ line, viewer, when, visit, summary, children }: LineProps): ReactElement {
  const side = sideOf(line);
  const note = noteOf(line);
  const open = Boolean(children);
  return (
    <li className={`${when}${isHeading(line) ? " heading" : ""}`} data-type={line.type}>
      <button
        className="log-line"
        aria-expanded={open}
        aria-current={when === "now" && "step"}
        onClick={() => visit({ as: viewer, at: String(line.cursor), event: open ? undefined : line.id })}
      >
        <span>{side && !isHeading(line) && <Emblem seat={side} />}</span>
        <span>
          {line.undone ? <del>{summary}</del> : summary} {line.undone && <span className="tag">undone</span>}
          {line.actor && !isHeading(line) && <SeatMark seat={line.actor} />} {note && <q dir="auto">{note}</q>}{" "}
          {line.audience !== "public" && <span className="secret">secret</span>}
        </span>
      </button>
      {children}
    </li>
  );
});

interface LogProps {
  readonly lines: readonly LogLine[];
  /** Those that tell the story. */
  readonly told: readonly LogLine[];
  readonly viewer: Viewer;
  readonly review: Review | null;
}

export function Log({ lines, told, viewer, review }: LogProps): ReactElement {
  const { visit, worded } = useFrame();
  const [whole, setWhole] = useState(false);
  const { height } = useContext(SheetContext);
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const explained = review?.explanation;
  const tale = new Set(told);
  const isChosen = (line: LogLine): boolean =>
    line.id === explained?.event.id || (isHeading(line) && line.cursor === review?.cursor);
  const shown = lines.filter((line) => whole || tale.has(line) || isChosen(line));
  const now = review ? shown.findLast(({ cursor }) => cursor <= review.cursor) : undefined;
  const [first, last] = [lines[0]?.cursor ?? 1, lines.at(-1)?.cursor ?? 0];

  useLayoutEffect(() => {
    const list = scroller.current;
    if (list && !review && following.current) list.scrollTop = list.scrollHeight;
    // As much of an explanation as there is room for, but always its line.
    for (const part of list?.querySelectorAll(".now, .now > button") ?? []) part.scrollIntoView({ block: "nearest" });
  }, [now?.id, explained?.event.id, first, last, whole, review === null, height]);

  const whenOf = (line: LogLine): LineProps["when"] => {
    if (line === now) return "now";
    return review && line.cursor > review.cursor ? "future" : "past";
  };
  const jump = (label: string, cursor: number): ReactElement => (
    <button className="quiet log-more" onClick={() => visit({ as: viewer, at: String(cursor) })}>
      {label}
    </button>
  );

  return (
    <div className="log">
      <div
        ref={scroller}
        className="log-lines"
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
          void (following.current = review !== null || scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS)
        }
      >
        {first > 1 && jump("Earlier", first - 1)}
        <ol className="plain" aria-label="Log">
          {shown.map((line) => (
            <Line
              key={line.id}
              line={line}
              viewer={viewer}
              when={whenOf(line)}
              visit={visit}
              summary={worded(line.summary)}
            >
              {line.id === explained?.event.id ? <Explanation explanation={explained} viewer={viewer} /> : undefined}
            </Line>
          ))}
        </ol>
        {review && last < review.last && jump("Later", last + 1)}
      </div>
      <div className="log-foot row spread small">
        <span className="muted">Choose a line for its rulings.</span>
        <label className="check">
          <input type="checkbox" checked={whole} onChange={({ target }) => setWhole(target.checked)} />
          Bookkeeping
        </label>
      </div>
    </div>
  );
}

/** The last few lines, for while another panel is open. */
export function Latest({ told }: Pick<LogProps, "told">): ReactElement {
  const { worded } = useFrame();
  return (
    <div className="latest" role="log" aria-label="Latest events">
      {told
        .filter(({ undone }) => !undone)
        .slice(-LATEST_LINES)
        .map((line) => (
          <p key={line.id} className={isHeading(line) ? "heading" : undefined}>
            {worded(line.summary)} {line.type === "game.said" && <q dir="auto">{noteOf(line)}</q>}
          </p>
        ))}
    </div>
  );
}
