/** What came of the player's last move. It stays until his next, however much the enemy does meanwhile. */
import type { ReactElement, ReactNode } from "react";
import { Dice } from "../../kit/Die";
import type { Episode, Narrator } from "../../kit/episodes";
import { usePhone } from "../../kit/use-phone";
import { useFrame } from "../context";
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

/** A summary gives its outcome last, after a colon. If there is no room for all of it, the names are cut instead. */
function Brief({ summary }: { readonly summary: string }): ReactElement {
  const cut = summary.indexOf(": ") + 1;
  if (cut === 0) return <span className="brief-whole">{summary}</span>;
  return (
    <span className="brief-parts">
      <span>{summary.slice(0, cut)}</span> <b>{summary.slice(cut + 1)}</b>
    </span>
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
  const { worded } = useFrame();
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
  const clashes = story.own.filter(({ kind }) => kind === "clash");
  // Of many fires, the one of which most came.
  const lengthOf = (episode: Episode): number => toldIn([episode], narrator).length;
  const clash = clashes.toSorted((a, b) => lengthOf(a) - lengthOf(b)).at(-1);
  const told = toldIn(clash ? [clash] : story.own, narrator);
  const rolled = told.filter(({ rolls }) => rolls.length > 0);
  const chief = told.findLast(({ line }) => narrator?.decides?.(line)) ?? rolled[0] ?? told[0];
  return (
    <button className="own-result-brief" aria-live="polite" onClick={onMore}>
      <Dice rolls={chief?.rolls ?? []} />
      <Brief summary={worded(chief?.line.summary ?? "")} />
      {clashes.length > 1 && <span className="tag">+{clashes.length - 1} more</span>}
    </button>
  );
}
