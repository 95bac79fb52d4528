import type { ReactElement } from "react";
import type { ScenarioCommand, SitterFragment } from "../generated/graphql";
import { seatTitle, sideOf } from "../kit/seats";
import { counted, listed } from "../kit/words";
import { hrefOf } from "./route";

/** A square for the Union, a diamond for the Confederates and a ring for anyone else. */
export const Emblem = ({ seat }: { readonly seat: string }): ReactElement => (
  <span className={`emblem ${sideOf(seat)}`} aria-hidden="true" />
);

/** `bdi` keeps a name from turning the text around it right to left. */
export function Holder({ seat: { name, bot, claimed, playerId } }: { readonly seat: SitterFragment }): ReactElement {
  if (bot) return <i>{bot} bot</i>;
  if (name && playerId)
    return (
      <a href={hrefOf([], { player: playerId })}>
        <bdi>{name}</bdi>
      </a>
    );
  return name ? <bdi>{name}</bdi> : <i>{claimed ? "unnamed" : "vacant"}</i>;
}

export const hasTeam = (seats: readonly SitterFragment[], seat: string): boolean =>
  seats.filter(({ id }) => sideOf(id) === sideOf(seat)).length > 1;

/** A player by his name, if he gave one. */
export function nameOfSeat(seats: readonly SitterFragment[], seat: string): string {
  const { name, bot } = seats.find(({ id }) => id === seat) ?? {};
  return name ?? (bot ? `${seatTitle(seat)} bot` : seatTitle(seat));
}

/** Who did something. Where a side has one seat, the side is enough. */
export const actorName = (seats: readonly SitterFragment[], seat: string): string =>
  hasTeam(seats, seat) && seats.some(({ id, name }) => id === seat && name)
    ? `${nameOfSeat(seats, seat)} (${seatTitle(seat)})`
    : seatTitle(seat);

/** What a seat of a team holds. With no `commands` to name them by, it counts them. */
export function dutyOf({ id, commands: given }: SitterFragment, commands: readonly ScenarioCommand[] = []): string {
  if (commands.length === 0 && id !== sideOf(id)) return counted(given.length, "command");
  const names = given.map((one) => commands.find((each) => each.side === sideOf(id) && each.id === one)?.name ?? one);
  return listed(id === sideOf(id) ? ["the army"] : names) || "no command";
}

interface SeatsProps {
  readonly seats: readonly SitterFragment[];
  readonly commands?: readonly ScenarioCommand[];
}

const ORDER = ["union", "confederate", "referee"];

export const Seats = ({ seats, commands }: SeatsProps): ReactElement => (
  <ul className="plain seats">
    {seats
      .toSorted((a, b) => ORDER.indexOf(sideOf(a.id)) - ORDER.indexOf(sideOf(b.id)))
      .map((seat) => (
        <li key={seat.id}>
          <Emblem seat={seat.id} /> <span className="muted">{seatTitle(seat.id)}:</span> <Holder seat={seat} />
          {hasTeam(seats, seat.id) && <span className="muted">, with {dutyOf(seat, commands)}</span>}
        </li>
      ))}
  </ul>
);
