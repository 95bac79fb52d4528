import type { ReactElement } from "react";
import type { TermsFragment } from "../generated/graphql";
import { capitalised, counted } from "../kit/words";
import { CopyField } from "../shell/CopyField";
import { hrefOf, linkTo } from "../shell/route";
import { holdingIn } from "../shell/wallet";

const SECONDS_IN = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** In the largest unit that loses nothing, or that there are at least two of. */
export function duration(seconds: number): string {
  const [unit, size] = SECONDS_IN.find(([, each]) => seconds % each === 0 || seconds >= 2 * each) ?? ["second", 1];
  return counted(Math.floor(seconds / size), unit);
}

/** What a player should know before he sits down. */
export function Terms({ game }: { readonly game: TermsFragment }): ReactElement {
  const titles = game.options.map((id) => game.scenario.options.find((option) => option.id === id)?.title ?? id);
  return (
    <ul className="plain small stack tight">
      <li>
        <b>Rules:</b> {game.scenario.ruleSetTitle}
      </li>
      <li>
        <b>Options:</b> {titles.join("; ") || "none"}
      </li>
      <li>
        <b>Time limit:</b> {game.secondsPerMove ? `${duration(game.secondsPerMove)} for each move` : "none"}
      </li>
      {game.fork && (
        <li>
          Forked from <a href={hrefOf(["games", game.fork.parent])}>another game</a>.
        </li>
      )}
      {game.seeded && <li className="notice">The creator of this game fixed its dice, and so can foresee them.</li>}
    </ul>
  );
}

/** The links for the vacant seats, if the game was created in this browser. */
export function Invitations({ game }: { readonly game: TermsFragment }): ReactElement | null {
  const { invitations } = holdingIn(game.id);
  const open = game.seats.flatMap(({ id, claimed }) => {
    const code = invitations[id];
    return code && !claimed ? [{ id, href: hrefOf(["join", code]) }] : [];
  });
  if (open.length === 0) return null;
  return (
    <div className="stack">
      {open.map(({ id, href }) => (
        <div key={id} className="stack tight">
          <CopyField label={`${capitalised(id)} invitation`} text={linkTo(href)} />
          <p className="small muted">
            Send it to one person, or <a href={href}>take the {capitalised(id)} seat yourself</a>.
          </p>
        </div>
      ))}
    </div>
  );
}
