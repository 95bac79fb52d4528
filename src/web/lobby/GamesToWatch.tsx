import { useState, type ReactElement } from "react";
import { overHttp } from "../api/http";
import { GamesToWatchDocument, type GameStatus } from "../generated/graphql";
import { Problem } from "../kit/Problem";
import { useAnswer } from "../kit/use-answer";
import { hrefOf } from "../shell/route";
import { GameCard } from "./GameCard";

const FIRST_PAGE = 4;
const LONGEST_PAGE = 500;

const STATES = [
  ["PLAYING", "In play"],
  ["FINISHED", "Finished"],
] as const;

export function GamesToWatch({ now }: { readonly now: number }): ReactElement {
  const [status, setStatus] = useState<GameStatus>("PLAYING");
  const [first, setFirst] = useState(FIRST_PAGE);
  const { data, error } = useAnswer(`${now} ${status} ${first}`, () =>
    overHttp()(GamesToWatchDocument, { filter: { status }, first }),
  );
  const { games = [], totalCount = 0 } = data?.games ?? {};
  return (
    <section className="stack" aria-labelledby="games-to-watch">
      <h2 id="games-to-watch">Games to watch</h2>
      <div className="row">
        {STATES.map(([each, label]) => (
          <button key={each} aria-pressed={each === status} onClick={() => setStatus(each)}>
            {label}
          </button>
        ))}
      </div>
      <Problem error={error} />
      {data && games.length === 0 && <p className="muted">There are none just now.</p>}
      <ul className="plain stack">
        {games.map((game) => (
          <GameCard
            key={game.id}
            game={game}
            href={hrefOf(["games", game.id], { seat: "spectator" })}
            state={game.outcome ? "Finished" : "In play"}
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
