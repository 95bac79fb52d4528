/** What came of the player's last move. It stays until his next, however much the enemy does meanwhile. */
import type { ReactElement, ReactNode } from "react";
import { Dice } from "../../kit/Die";
import type { Narrator } from "../../kit/episodes";
import { usePhone } from "../../kit/use-phone";
import { Account, toldIn } from "./Account";
import type { Story } from "./use-story";

/** The lines of an account that show without scrolling. */
const IN_SIGHT = 3;

interface ResultProps {
  readonly story: Story;
  readonly narrator?: Narrator;
}

const hasClash = ({ own }: Story): boolean => own.some(({ kind }) => kind === "clash");

/** A move with no dice and no fighting went as it was planned. */
const hasResult = ({ story, narrator }: ResultProps): boolean =>
  hasClash(story) || toldIn(story.own, narrator).some(({ rolls }) => rolls.length > 0);

export function OwnResult(props: ResultProps): ReactElement | null {
  const { story, narrator } = props;
  if (!hasResult(props)) return null;
  // A charge is decided far down its account, where the reader may not scroll.
  const outcomes = toldIn(story.own, narrator)
    .slice(IN_SIGHT)
    .filter(({ line }) => narrator?.decides?.(line));
  return (
    <section key={story.own[0]?.first} className="own-result" aria-label="What came of your move" tabIndex={0}>
      <h2 className="eyebrow">What came of your move</h2>
      {outcomes.length === 1 && <p className="own-outcome">{outcomes[0]?.line.summary}</p>}
      <Account episodes={story.own} narrator={narrator} />
    </section>
  );
}

interface FootProps extends ResultProps {
  /** Opens the panel that has the whole account. */
  readonly onMore: () => void;
  /** The latest lines. */
  readonly children: ReactNode;
}

/** Under the board's panels. A phone has room for one line of the result, which is the one that decided it. */
export function Foot({ onMore, children, ...result }: FootProps): ReactElement {
  const phone = usePhone();
  const { story, narrator } = result;
  const isOvertaken = story.since.length > 0;
  if (!hasResult(result) || (phone && isOvertaken && !hasClash(story))) return <>{children}</>;
  if (!phone)
    return (
      <div className="story-foot">
        <OwnResult {...result} />
        <div className={isOvertaken ? undefined : "story-unseen"}>{children}</div>
      </div>
    );
  const clash = story.own.findLast(({ kind }) => kind === "clash");
  const told = toldIn(clash ? [clash] : story.own, narrator);
  const rolled = told.filter(({ rolls }) => rolls.length > 0);
  const chief = told.findLast(({ line }) => narrator?.decides?.(line)) ?? rolled[0] ?? told[0];
  return (
    <button className="own-result-brief" aria-live="polite" onClick={onMore}>
      <Dice rolls={chief?.rolls ?? []} />
      <span>{chief?.line.summary}</span>
    </button>
  );
}
