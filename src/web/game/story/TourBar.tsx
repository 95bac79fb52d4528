import { useEffect, useRef, type KeyboardEvent, type ReactElement } from "react";
import { spendClick } from "../../kit/double-click";
import type { Narrator } from "../../kit/episodes";
import { Problem } from "../../kit/Problem";
import { Account } from "./Account";
import type { Tour } from "./use-tour";

/** Takes the place of the bar of the move. */
export function TourBar({ tour: { steps, index, goTo, end } }: { readonly tour: Tour }): ReactElement {
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => next.current?.focus(), []);
  const isLast = steps !== undefined && index >= steps.length - 1;
  const back = (): void => goTo(Math.max(0, index - 1));
  const forward = (): void => void (steps && !isLast && goTo(index + 1));
  const onKeyDown = (event: KeyboardEvent): void => {
    const work = { ArrowLeft: back, ArrowRight: forward, Escape: end }[event.key];
    if (work) event.preventDefault();
    work?.();
  };
  const leave = (): void => {
    // The button that ends the phase is about to take this one's place.
    spendClick();
    end();
  };
  return (
    <section className="bar tour-bar" aria-label="What happened" onKeyDown={onKeyDown}>
      <div className="row">
        <button aria-disabled={index === 0} onClick={back}>
          Previous
        </button>
        <button ref={next} className={isLast ? undefined : "primary"} aria-disabled={isLast} onClick={forward}>
          Next
        </button>
      </div>
      <p className="tour-count" role="status">
        {steps && (steps.length > 0 ? `${index + 1} of ${steps.length}` : "Nothing to see")}
      </p>
      <button className={isLast ? "primary" : undefined} onClick={leave}>
        Back to the game
      </button>
    </section>
  );
}

/** The words and dice of the step on show. */
export function TourStep({ tour, narrator }: { readonly tour: Tour; readonly narrator?: Narrator }): ReactElement {
  const { episode } = tour.shown ?? {};
  return (
    <section key={episode?.first} className="tour-step" aria-label="This step" aria-live="polite">
      <Problem error={tour.error} />
      {episode && <Account episodes={[episode]} narrator={narrator} />}
    </section>
  );
}
