/** One side's seats in a new game: how many, who takes each, and which commands each has. */
import type { ReactElement } from "react";
import type { ScenarioCommand, SitterFragment, SubordinateInput } from "../generated/graphql";
import { Check } from "../kit/controls";
import { SeatMark, sideOf } from "../kit/seats";
import { capitalised, counted, listed } from "../kit/words";
import { givenTo, holderOf, mostSeats, partsOf, regiven, suggestSplit, usualSeats, type Split } from "./split";

export interface Team {
  readonly seats: number;
  readonly split: Split;
  /** By the seat's number. A seat with none gets an invitation. */
  readonly bots: Readonly<Record<number, string>>;
}

const numbersTo = (last: number, first = 1): number[] => Array.from({ length: last - first + 1 }, (_, n) => first + n);

/** A seat that has been left with nothing is left out. */
export const subordinatesIn = (side: string, { seats, split, bots }: Team): SubordinateInput[] =>
  numbersTo(seats, 2)
    .map((seat) => ({ side, commands: givenTo(split, seat), bot: bots[seat] || null }))
    .filter(({ commands }) => commands.length > 0);

/** A side's team in another game, or nothing if it had one seat. Takes that side's commands. */
export function teamLike(
  side: string,
  seats: readonly SitterFragment[],
  commands: readonly ScenarioCommand[],
): Team | undefined {
  // A wing that was formed in play is not the scenario's to give.
  const givenBy = (seat?: SitterFragment): string[] =>
    seat?.commands.filter((id) => commands.some((command) => command.id === id)) ?? [];
  const subordinates = seats.filter((seat) => seat.id !== side && sideOf(seat.id) === side && givenBy(seat).length > 0);
  if (subordinates.length === 0) return undefined;
  const given = Object.fromEntries(subordinates.flatMap((seat, index) => givenBy(seat).map((id) => [id, index + 2])));
  const takenBack = givenBy(seats.find(({ id }) => id === side));
  return {
    seats: subordinates.length + 1,
    split: takenBack.reduce<Split>((split, id) => regiven(commands, split, id, 1), given),
    bots: Object.fromEntries(subordinates.map(({ bot }, index) => [index + 2, bot ?? ""])),
  };
}

interface TeamSeatingProps {
  readonly side: string;
  /** That side's. */
  readonly commands: readonly ScenarioCommand[];
  readonly bots: readonly string[];
  /** Who has the commander's seat, in words. */
  readonly commander: string;
  readonly team?: Team;
  readonly onChange: (team?: Team) => void;
}

export function TeamSeating({
  side,
  commands,
  bots,
  commander,
  team,
  onChange,
}: TeamSeatingProps): ReactElement | null {
  if (mostSeats(commands) < 2) return null;
  const shareAmong = (seats: number): void =>
    onChange({ bots: {}, ...team, seats, split: suggestSplit(commands, seats) });
  const toggle = (
    <Check checked={!!team} onChange={(on) => (on ? shareAmong(usualSeats(commands)) : onChange())}>
      Share the {capitalised(side)} army among several commanders
    </Check>
  );
  if (!team) return toggle;
  const { seats, split } = team;
  const heldBy = (seat: number): string =>
    listed(commands.filter(({ id }) => split[id] === seat).map(({ name }) => name)) || "Nothing, so it is left out";

  const rows = (superior?: string): ReactElement => (
    <ul className="plain command-tree">
      {partsOf(commands, superior).map(({ id, name, units }) => (
        <li key={id}>
          <label>
            <SeatMark seat={side + holderOf(commands, split, id)} />
            <span>
              {name} <span className="muted">{counted(units, "unit")}</span>
            </span>
            <select
              aria-label={`Seat for ${name}`}
              value={holderOf(commands, split, id)}
              onChange={({ target }) =>
                onChange({ ...team, split: regiven(commands, split, id, Number(target.value)) })
              }
            >
              {numbersTo(seats).map((seat) => (
                <option key={seat} value={seat}>
                  Seat {seat}
                </option>
              ))}
            </select>
          </label>
          {partsOf(commands, id).length > 0 && rows(id)}
        </li>
      ))}
    </ul>
  );

  return (
    <div className="stack tight">
      {toggle}
      <div className="team-seating small stack tight" role="group" aria-label={`${capitalised(side)} seats`}>
        <label className="row">
          Seats
          <select value={seats} onChange={({ target }) => shareAmong(Number(target.value))}>
            {numbersTo(Math.max(mostSeats(commands), seats), 2).map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
        <ul className="plain command-tree">
          <li>
            <div>
              <SeatMark seat={side} />
              <span>The army, and all that is not given away</span>
              <b>{commander}</b>
            </div>
          </li>
          {numbersTo(seats, 2).map((seat) => (
            <li key={seat}>
              <div>
                <SeatMark seat={side + seat} />
                <span>{heldBy(seat)}</span>
                <select
                  aria-label={`Who takes seat ${seat}`}
                  value={team.bots[seat] ?? ""}
                  onChange={({ target }) => onChange({ ...team, bots: { ...team.bots, [seat]: target.value } })}
                >
                  <option value="">A friend</option>
                  {bots.map((kind) => (
                    <option key={kind} value={kind}>
                      The {kind} bot
                    </option>
                  ))}
                </select>
              </div>
            </li>
          ))}
        </ul>
        <details>
          <summary>Change who has what</summary>
          {rows()}
        </details>
      </div>
    </div>
  );
}
