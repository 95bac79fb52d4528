import { useState, type ReactElement, type ReactNode } from "react";
import type { ActionInput, Deadline, StandingFragment } from "../generated/graphql";
import { More } from "../kit/More";
import type { Offer } from "../kit/rule-set-ui";
import { SeatMark, seatTitle, sideOf } from "../kit/seats";
import { capitalised, listed, spelledOut } from "../kit/words";
import { hrefOf } from "../shell/route";
import { Emblem, hasTeam, nameOfSeat } from "../shell/Seats";
import { useNow } from "../shell/use-now";
import { holdingIn } from "../shell/wallet";
import { AllActions } from "./AllActions";
import { isAwaited, isSide, offers, useFrame } from "./context";
import { duration } from "./Terms";

const MOST_BUTTONS = 3;

function whoseMove(game: StandingFragment, readOnly: boolean): string {
  const { outcome, awaiting, awaitingSeats, staffAtWork, viewer, seat, seats } = game;
  if (outcome) return "The game is over";
  if (isAwaited(game) && !readOnly) return "Your move";
  if (seat && staffAtWork.includes(seat)) return "Your staff is at work";
  if (awaiting.includes(viewer) && hasTeam(seats, viewer)) {
    const teammates = awaitingSeats.filter((id) => sideOf(id) === viewer).map((id) => nameOfSeat(seats, id));
    return `Waiting for ${listed(teammates) || "a teammate’s staff"}`;
  }
  const names = awaiting.map((side) => {
    const isBot = seats.some(({ id, bot }) => id === side && bot);
    return `the ${capitalised(side)} ${hasTeam(seats, side) ? "side" : isBot ? "bot" : "player"}`;
  });
  return `Waiting for ${names.length > 1 ? "both sides" : names.join()}`;
}

/** Beside "Your move", the teammates who are moving too. */
function StillToFinish(): ReactElement | null {
  const { game } = useFrame();
  if (!isAwaited(game) || !hasTeam(game.seats, game.viewer)) return null;
  const others = game.awaitingSeats.filter((id) => sideOf(id) === game.viewer && id !== game.seat);
  return (
    <span className="small to-finish">
      {others.length === 0 ? "You are the last to finish." : "Also to finish:"}
      {others.map((id) => (
        <span key={id}>
          {" "}
          <SeatMark seat={id} /> <bdi>{nameOfSeat(game.seats, id)}</bdi>
        </span>
      ))}
    </span>
  );
}

function Countdown({ deadline: { side, at } }: { readonly deadline: Deadline }): ReactElement {
  const { game, act, readOnly } = useFrame();
  const now = useNow(1000);
  const left = Math.ceil((Date.parse(at) - now) / 1000);
  // No event tells of a deadline passing. If the service owes the other side time, its refusal says how much.
  const isPerson = game.seats.some(({ id, bot }) => id === side && !bot);
  const mayClaim = left <= 0 && !readOnly && isPerson && isSide(game.seat ?? "") && game.viewer !== side;
  return (
    <>
      <span className={left > 60 ? "tag" : "tag urgent"}>
        {capitalised(side)}: {left > 0 ? `${duration(left)} left` : "out of time"}
      </span>
      {mayClaim && <button onClick={() => act({ claimOnTime: true })}>Claim on time</button>}
    </>
  );
}

interface ActionBarProps {
  readonly handles: readonly string[];
  /** Buttons to go before its own. */
  readonly children?: ReactNode;
}

/** Says whose move it is and what can be done. */
export function ActionBar({ handles, children }: ActionBarProps): ReactElement {
  const { game, busy, act, visit, readOnly } = useFrame();
  const [listing, setListing] = useState(false);
  const isMine = !readOnly && isAwaited(game);
  const plays = game.legalActions.filter(({ category }) => category === "PLAY");
  const ending = plays.find(({ kind }) => kind === "endPhase" && !handles.includes(kind));
  const others = plays.filter(({ kind }) => kind !== "endPhase");
  const kinds = [...new Set(others.map(({ kind }) => spelledOut(kind).toLowerCase()))];
  const buttons = others.filter(({ kind }) => !handles.includes(kind)).slice(0, MOST_BUTTONS);
  const hint = game.outcome?.summary ?? (kinds.length > 0 ? `Open to you: ${kinds.join(", ")}.` : null);

  const { tokens } = holdingIn(game.id);
  const otherChair = isMine ? undefined : game.awaitingSeats.find((seat) => seat !== game.seat && tokens[seat]);

  const take = (offer: Offer) => () => {
    if (!busy) void act(offer.example as ActionInput);
  };

  return (
    <section className={isMine ? "bar mine" : "bar"} aria-label="The move">
      <div className="bar-words">
        <p className="whose-move" role="status">
          {game.awaiting.map((side) => (
            <Emblem key={side} seat={side} />
          ))}
          {whoseMove(game, readOnly)}
          {!readOnly && <StillToFinish />}
        </p>
        <p className={game.outcome ? "small hint verdict-hint" : "small hint"} title={hint ?? undefined}>
          {hint ?? (ending && "There is nothing more to do in this phase.")}
        </p>
      </div>
      <div className="row">
        {game.deadlines.map((deadline) => (
          <Countdown key={deadline.side} deadline={deadline} />
        ))}
        {children}
        {offers(game, "takeBackAll") ? (
          <button onClick={() => act({ takeBackAll: true })}>Take back the whole move</button>
        ) : (
          offers(game, "takeBack") && <button onClick={() => act({ takeBack: true })}>Take back</button>
        )}
        {offers(game, "callStaff") && <button onClick={() => act({ callStaff: true }, false)}>Staff, play now</button>}
        {offers(game, "haltStaff") && <button onClick={() => act({ haltStaff: true }, false)}>Halt the staff</button>}
        {buttons.map((offer, index) => (
          <button key={index} onClick={take(offer)}>
            {offer.label}
          </button>
        ))}
        <More>
          <button className={game.outcome ? "primary" : undefined} onClick={() => visit({})}>
            Review
          </button>
          {game.legalActions.length > 0 && <button onClick={() => setListing(true)}>All actions</button>}
        </More>
        {otherChair && (
          <a className="button primary" href={hrefOf(["games", game.id], { seat: otherChair })}>
            Play the {seatTitle(otherChair)} {hasTeam(game.seats, otherChair) ? "seat" : "side"}
          </a>
        )}
        {ending && (
          <button className="primary" onClick={take(ending)}>
            {ending.label}
          </button>
        )}
      </div>
      {listing && <AllActions onClose={() => setListing(false)} />}
    </section>
  );
}
