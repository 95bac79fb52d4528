import { useEffect, useRef, useState, type ReactElement } from "react";
import { overHttp } from "../api/http";
import { GamesToWatchDocument, type CardFragment, type GameStatus } from "../generated/graphql";
import { Check } from "../kit/controls";
import { Problem } from "../kit/Problem";
import { useAnswer } from "../kit/use-answer";
import { capitalised } from "../kit/words";
import { glide, hrefOf, useRoute } from "../shell/route";
import { GameCard } from "./GameCard";

const FIRST_PAGE = 4;
const LONGEST_PAGE = 500;

const STATES = [
  ["PLAYING", "In play"],
  ["FINISHED", "Finished"],
] as const;

function stateOf({ outcome, awaiting }: CardFragment & { readonly awaiting: readonly string[] }): string {
  if (outcome) return outcome.cancelled ? "Cancelled" : "Finished";
  const [side, other] = awaiting;
  if (!side) return "In play";
  return `${other ? "Both" : capitalised(side)} to move`;
}

/** Its filters are in the address, so that a club can link to its own games. */
export function GamesToWatch({ now }: { readonly now: number }): ReactElement {
  const { query } = useRoute();
  const { player, tag = "", disputed } = query;
  const [status, setStatus] = useState<GameStatus>("PLAYING");
  const [first, setFirst] = useState(FIRST_PAGE);
  const filter = { status, player, tag: tag.trim() || undefined, hasOpenDispute: disputed ? true : undefined };
  const { data, error } = useAnswer(JSON.stringify([now, filter, first]), () =>
    overHttp()(GamesToWatchDocument, { filter, first }),
  );
  const { games = [], totalCount = 0 } = data?.games ?? {};
  const narrow = (change: Record<string, string | undefined>): void => glide(hrefOf([], { ...query, ...change }));
  const name = games.flatMap(({ seats }) => seats).find(({ playerId }) => playerId === player)?.name;
  // A link to a tag or a player leads here, which may be far down the page.
  const section = useRef<HTMLElement>(null);
  const hasGames = data !== undefined;
  useEffect(() => {
    if (hasGames && (player || tag)) section.current?.scrollIntoView({ block: "nearest" });
  }, [player, tag, hasGames]);
  return (
    <section ref={section} className="stack" aria-labelledby="games-to-watch">
      <h2 id="games-to-watch">Games to watch</h2>
      <div className="row">
        {STATES.map(([each, label]) => (
          <button key={each} aria-pressed={each === status} onClick={() => setStatus(each)}>
            {label}
          </button>
        ))}
        <Check checked={Boolean(disputed)} onChange={(on) => narrow({ disputed: on ? "yes" : undefined })}>
          With an open dispute
        </Check>
      </div>
      <label className="field">
        With the tag
        <input
          type="search"
          maxLength={40}
          value={tag}
          onChange={({ target }) => narrow({ tag: target.value || undefined })}
        />
      </label>
      {player && (
        <p className="row spread small">
          <span>
            Only the games of <bdi>{name ?? "one player"}</bdi>
          </span>
          <button className="quiet" onClick={() => narrow({ player: undefined })}>
            Show everyone's
          </button>
        </p>
      )}
      <Problem error={error} />
      {data && games.length === 0 && <p className="muted">There are none just now.</p>}
      <ul className="plain stack">
        {games.map((game) => (
          <GameCard
            key={game.id}
            game={game}
            href={hrefOf(["games", game.id], { seat: "spectator" })}
            state={stateOf(game)}
          />
        ))}
      </ul>
      {first < Math.min(totalCount, LONGEST_PAGE) && (
        <button className="quiet" onClick={() => setFirst(Math.min(first * 3, LONGEST_PAGE))}>
          Show more of the {totalCount}
        </button>
      )}
    </section>
  );
}
