import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from "react";
import { isAwaited, seesAll, useFrame } from "../game/context";
import { More } from "../kit/More";
import type { LogLine } from "../kit/rule-set-ui";
import { capitalised } from "../kit/words";
import { MomentLink } from "./MomentLink";
import type { Phases, Review } from "./use-review";
import "./review.css";

const MOST_LABELS = 12;

const VIEWERS = [
  ["referee", "Both sides"],
  ["union", "Union"],
  ["confederate", "Confederate"],
  ["spectator", "A spectator"],
];

const ICONS = {
  "Previous phase": "M7 3L3 7l4 4M12 3L8 7l4 4",
  "Previous event": "M9 3L5 7l4 4",
  "Next event": "M5 3l4 4-4 4",
  "Next phase": "M2 3l4 4-4 4M7 3l4 4-4 4",
};

function Turns({ phases, last }: { readonly phases: Phases; readonly last: number }): ReactElement {
  const turns = phases.filter(({ moment }, index) => moment.turn > (phases[index - 1]?.moment.turn ?? 0));
  let free = 0;
  return (
    <div className="turns" aria-hidden="true">
      {turns.map(({ cursor, moment }) => {
        const share = cursor / last;
        const hasRoom = share >= free;
        if (hasRoom) free = share + 0.5 / MOST_LABELS;
        return (
          <span key={cursor} style={{ left: `${share * 100}%` }}>
            {hasRoom && moment.turn}
          </span>
        );
      })}
    </div>
  );
}

/** While it is dragged, only one position is asked for at a time, so the map keeps up on a slow line. */
function useScrub(loading: boolean, goTo: (cursor: number) => void): [number | null, (cursor: number) => void] {
  const [dragged, drag] = useState<number | null>(null);
  const latest = useRef(goTo);
  latest.current = goTo;
  useEffect(() => {
    if (dragged === null || loading) return;
    latest.current(dragged);
    drag(null);
  }, [dragged, loading]);
  return [dragged, drag];
}

interface ReviewBarProps {
  readonly review: Review;
  /** The lines that a step stops at. */
  readonly told: readonly LogLine[];
}

export function ReviewBar({ review, told }: ReviewBarProps): ReactElement {
  const { game, place, visit } = useFrame();
  const { viewer, cursor, last, phases, scene, explanation } = review;
  const first = phases[0]?.cursor ?? 0;
  const goTo = (to: number): void => visit({ as: viewer, at: String(Math.min(Math.max(to, first), last)) });
  const [dragged, drag] = useScrub(review.loading, goTo);
  const isBefore = (each: { cursor: number }): boolean => each.cursor < cursor;
  const isAfter = (each: { cursor: number }): boolean => each.cursor > cursor;

  const steps: Record<keyof typeof ICONS, number> = {
    "Previous phase": phases.findLast(isBefore)?.cursor ?? first,
    "Previous event": told.findLast(isBefore)?.cursor ?? cursor - 1,
    "Next event": told.find(isAfter)?.cursor ?? cursor + 1,
    "Next phase": phases.find(isAfter)?.cursor ?? last,
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const to = {
      ArrowLeft: steps["Previous event"],
      ArrowRight: steps["Next event"],
      PageUp: steps["Previous phase"],
      PageDown: steps["Next phase"],
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    goTo(to);
  };
  /** The moment is kept, and not worked out afresh from eyes that may have missed its event. */
  const lookAs = (as: string): void => {
    const { before, after, upTo, at, event } = place ?? {};
    const named = before || after || upTo ? { before, after, upTo } : undefined;
    const isKnown = as === "referee" || ["public", as].includes(explanation?.event.audience ?? "");
    const moment = named ?? (at || event ? { upTo: scene?.lastEvent } : {});
    visit({ as, ...moment, event: isKnown ? event : undefined });
  };

  return (
    <section className="bar review-bar" aria-label="Review">
      <div className="steps">
        {(Object.keys(ICONS) as (keyof typeof ICONS)[]).map((name) => (
          <button key={name} aria-label={name} title={name} onClick={() => goTo(steps[name])}>
            <svg viewBox="0 0 14 14" className="icon" aria-hidden="true">
              <path d={ICONS[name]} />
            </svg>
          </button>
        ))}
      </div>
      <div className="timeline">
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`Event ${cursor} of ${last}, turn ${scene?.moment?.turn ?? 0}`}
          min={0}
          max={last}
          value={dragged ?? cursor}
          onChange={({ target }) => drag(target.valueAsNumber)}
          onKeyDown={onKeyDown}
        />
        <Turns phases={phases} last={last} />
      </div>
      <div className="row">
        <More>
          {seesAll(game) && (
            <label className="check small">
              Seen by
              <select value={viewer} onChange={({ target }) => lookAs(target.value)}>
                {VIEWERS.map(([id, name]) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          )}
          <MomentLink review={review} />
          {game.awaiting.length > 0 && (
            <span className={isAwaited(game) ? "tag urgent" : "tag"} role="status">
              {isAwaited(game) ? "Your move" : `${game.awaiting.map(capitalised).join(", ")} to move`}
            </span>
          )}
        </More>
        <button className="primary" onClick={() => visit(null)}>
          {game.outcome ? "Leave review" : "Back to the game"}
        </button>
      </div>
    </section>
  );
}
