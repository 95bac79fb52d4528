import { useEffect, useState, type ReactElement } from "react";
import { isSide } from "../game/context";
import { titleOf } from "../game/Terms";
import { confirmed } from "../kit/confirm";
import { Problem } from "../kit/Problem";
import { seatTitle, sideOf } from "../kit/seats";
import { useAnswer } from "../kit/use-answer";
import { counted } from "../kit/words";
import { usePlayerState } from "../shell/player";
import { hrefOf } from "../shell/route";
import { forget } from "../shell/wallet";
import { GameCard } from "./GameCard";
import { byUrgency, localSeats, playerSeats, type MySeat } from "./my-seats";
import { CALLS } from "./player/following";

const FIRST_PAGE = 10;
const LONGEST_PAGE = 500;
/** A subscription begins with every game at once, and a bot's moves come quickly. */
const SETTLE_MS = 300;

function stateOf({ game: { status, outcome }, seat, needs: [need] }: MySeat): string {
  if (need) return CALLS[need];
  if (status === "PLAYING") return isSide(sideOf(seat)) ? "Their move" : "In play";
  if (status === "WAITING") return "Seats to fill";
  return outcome?.cancelled ? "Cancelled" : "Finished";
}

function detailsOf({ seat, moment, openDisputes }: MySeat): string {
  const details = [
    `your seat: ${seatTitle(seat)}`,
    moment?.turn && `turn ${moment.turn} of ${moment.lastTurn}`,
    openDisputes.length > 0 && counted(openDisputes.length, "open dispute"),
  ];
  return details.map((detail) => (detail ? ` · ${detail}` : "")).join("");
}

/** The count of changes, as of the last that had a quiet moment after it. */
function useSettledChanges(): number {
  const changes = usePlayerState("changes");
  const [settled, settle] = useState(changes);
  useEffect(() => {
    const timer = setTimeout(() => settle(changes), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [changes]);
  return settled;
}

interface MyGamesProps {
  readonly now: number;
  /** Told how many seats that are not the player's are waited for. */
  readonly onAwaited: (count: number) => void;
}

export function MyGames({ now, onAwaited }: MyGamesProps): ReactElement {
  const player = usePlayerState("player");
  const changes = useSettledChanges();
  const [first, setFirst] = useState(FIRST_PAGE);
  const [forgotten, setForgotten] = useState<readonly string[]>([]);
  const local = useAnswer(String(now), localSeats);
  const own = useAnswer(
    player ? `${player.token} ${changes} ${first}` : null,
    async () => player && playerSeats(player, first),
  );
  const { seats: players = [], totalCount = 0 } = own.data ?? {};
  const others = (local.data ?? [])
    .filter((each): each is MySeat => each !== null && !forgotten.includes(each.game.id))
    .filter(({ game, seat }) => !players.some((each) => each.game.id === game.id && each.seat === seat));
  const seats = [...players, ...others].sort(byUrgency);
  const lost = local.data?.filter((each) => each === null).length ?? 0;
  const awaited = others.filter(({ needs }) => needs.length > 0).length;
  useEffect(() => onAwaited(awaited), [awaited]);
  const remove = async ({ game }: MySeat): Promise<void> => {
    const message = `This browser loses its seats and unsent orders in ${titleOf(game)}, and the game leaves this list. Anyone can still watch it.`;
    if (!(await confirmed({ title: "Forget this game?", losses: [{ message }], confirm: "Forget it" }))) return;
    forget(game.id);
    setForgotten([...forgotten, game.id]);
  };
  return (
    <section className="stack" aria-labelledby="my-games">
      <h2 id="my-games">My games</h2>
      <Problem error={own.error ?? local.error} />
      {own.error?.code === "UNAUTHENTICATED" && (
        <p className="small">
          Open your new link here, or <a href={hrefOf(["player"])}>forget the old one</a>.
        </p>
      )}
      {local.data && (own.data || !player) && seats.length === 0 && <p className="muted">None yet.</p>}
      <ul className="plain stack">
        {seats.map((each) => (
          <GameCard
            key={`${each.game.id} ${each.seat}`}
            game={each.game}
            href={hrefOf(["games", each.game.id], { seat: each.seat })}
            state={stateOf(each)}
            urgent={each.needs.length > 0}
          >
            {detailsOf(each)}
            {each.isLocal && each.game.status === "FINISHED" && (
              <button className="quiet" onClick={() => remove(each)}>
                Forget
              </button>
            )}
          </GameCard>
        ))}
      </ul>
      {first < Math.min(totalCount, LONGEST_PAGE) && (
        <button className="quiet" onClick={() => setFirst(Math.min(first * 3, LONGEST_PAGE))}>
          Show more of your {totalCount}
        </button>
      )}
      {lost > 0 && <p className="small muted">{counted(lost, "seat")} kept here can no longer be opened.</p>}
      {!player && (
        <p className="small muted">
          Your seats are kept in this browser. <a href={hrefOf(["player"])}>Become a player</a> to have them on every
          device.
        </p>
      )}
    </section>
  );
}
