import type { ReactElement, ReactNode } from "react";
import { duration, Tags, titleOf } from "../game/Terms";
import type { CardFragment } from "../generated/graphql";
import { capitalised } from "../kit/words";
import { Seats } from "../shell/Seats";

const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

const DUE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function Due({ deadline: { side, at } }: { readonly deadline: CardFragment["deadlines"][number] }): ReactElement {
  const left = Math.ceil((Date.parse(at) - Date.now()) / 1000);
  return (
    <p>
      <b>
        {capitalised(side)}: {left > 0 ? `${duration(left)} left` : "out of time"}
      </b>
      , {left > 0 ? "until" : "since"} <time dateTime={at}>{DUE.format(new Date(at))}</time>
    </p>
  );
}

interface GameCardProps {
  readonly game: CardFragment;
  readonly href: string;
  readonly state: string;
  readonly urgent?: boolean;
  readonly children?: ReactNode;
}

export const GameCard = ({ game, href, state, urgent = false, children }: GameCardProps): ReactElement => (
  <li className={urgent ? "card game-card urgent" : "card game-card"}>
    <div className="row spread">
      <a href={href}>
        <bdi>{titleOf(game)}</bdi>
      </a>
      <span className={urgent ? "tag urgent" : "tag"}>{state}</span>
    </div>
    <div className="small stack tight">
      {game.title && <p>{game.scenario.title}</p>}
      <Seats seats={game.seats} />
      {game.deadlines.map((deadline) => (
        <Due key={deadline.side} deadline={deadline} />
      ))}
      {game.outcome && <p>{game.outcome.summary}</p>}
      {game.tags.length > 0 && (
        <p>
          <Tags tags={game.tags} />
        </p>
      )}
      <p className="muted">
        Begun {DAY.format(new Date(game.createdAt))}
        {game.pace === "MAIL" && ", by mail"}
        {children}
      </p>
    </div>
  </li>
);
