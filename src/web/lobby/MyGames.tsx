import { useState, type ReactElement } from "react";
import { overHttp } from "../api/http";
import { asApiError } from "../api/operation";
import { isSide } from "../game/context";
import { MyGameDocument, type MyGameQuery } from "../generated/graphql";
import { Problem } from "../kit/Problem";
import { useAnswer } from "../kit/use-answer";
import { capitalised, counted } from "../kit/words";
import { hrefOf } from "../shell/route";
import { forget, gamesHeld, holdingIn } from "../shell/wallet";
import { GameCard } from "./GameCard";

type MyGame = NonNullable<MyGameQuery["game"]>;

/** What the game wants of this seat, if anything. */
function callOf({ viewer, status, awaiting, drawOfferedBy, rewindProposal, disputes }: MyGame): string | undefined {
  if (viewer === "referee") return disputes.some(({ answer }) => answer === null) ? "Dispute to answer" : undefined;
  if (awaiting.includes(viewer)) return "Your move";
  const isAsked = [drawOfferedBy, rewindProposal?.side].some((side) => side && side !== viewer);
  return isAsked && status === "PLAYING" ? "Offer to answer" : undefined;
}

function stateOf({ status, viewer }: MyGame): string {
  if (status === "PLAYING") return isSide(viewer) ? "Their move" : "In play";
  return status === "WAITING" ? "Seats to fill" : "Finished";
}

const rankOf = (game: MyGame): number => (callOf(game) ? -1 : ["WAITING", "PLAYING", "FINISHED"].indexOf(game.status));

/** Null if the game is gone, or the token has been replaced. */
async function seatIn(game: string, token: string): Promise<MyGame | null> {
  try {
    return (await overHttp(token)(MyGameDocument, { game })).game ?? null;
  } catch (error) {
    if (asApiError(error).isPassing) throw error;
    return null;
  }
}

async function mySeats(): Promise<(MyGame | null)[]> {
  return Promise.all(gamesHeld().flatMap((id) => Object.values(holdingIn(id).tokens).map((each) => seatIn(id, each))));
}

export function MyGames({ now }: { readonly now: number }): ReactElement {
  const [forgotten, setForgotten] = useState<readonly string[]>([]);
  const { data, error } = useAnswer(String(now), mySeats);
  const games = (data ?? [])
    .filter((game): game is MyGame => game !== null && !forgotten.includes(game.id))
    .sort((a, b) => rankOf(a) - rankOf(b) || b.createdAt.localeCompare(a.createdAt));
  const lost = data?.filter((game) => game === null).length ?? 0;
  const remove = (id: string): void => {
    forget(id);
    setForgotten([...forgotten, id]);
  };
  return (
    <section className="stack" aria-labelledby="my-games">
      <h2 id="my-games">My games</h2>
      <Problem error={error} />
      {data && games.length === 0 && <p className="muted">None yet. Your seats are kept in this browser.</p>}
      <ul className="plain stack">
        {games.map((game) => (
          <GameCard
            key={`${game.id} ${game.viewer}`}
            game={game}
            href={hrefOf(["games", game.id], { seat: game.viewer })}
            state={callOf(game) ?? stateOf(game)}
            urgent={callOf(game) !== undefined}
          >
            {` · your seat: ${capitalised(game.viewer)}`}
            {game.status === "PLAYING" &&
              Boolean(game.moment?.turn) &&
              ` · turn ${game.moment?.turn} of ${game.moment?.lastTurn}`}
            {game.status === "FINISHED" && (
              <button className="quiet" onClick={() => remove(game.id)}>
                Forget
              </button>
            )}
          </GameCard>
        ))}
      </ul>
      {lost > 0 && <p className="small muted">{counted(lost, "seat")} kept here can no longer be opened.</p>}
    </section>
  );
}
