import { isSide, SIDES, type NewEvent, type Rules } from "../kernel";
import { committedDice, mixEntropy, NO_ROLLS } from "./dice";
import { gameEvent, type GameEventData } from "./events/declared";
import { isTaken, seatOf, type Seat } from "./meta";

/** Only the sides contribute, for a referee may take his seat after the first die is thrown. */
export const entropyOf = (seats: readonly Seat[]): string =>
  mixEntropy(SIDES.map((side) => seatOf(seats, side)?.claim?.entropy ?? ""));

/** The events that begin play, or none while a side's seat is empty. A fork has its position already. */
export function opening(
  rules: Rules,
  { options, fork }: Pick<GameEventData<"game.created">, "options" | "fork">,
  seats: readonly Seat[],
  diceSecret: string,
): NewEvent[] {
  if (seats.some((seat) => isSide(seat.id) && !isTaken(seat))) return [];
  const started = gameEvent("game.started", "public", {}, "Both sides are seated, and play begins.");
  if (fork) return [started];
  return [started, ...rules.begin(options, committedDice(diceSecret, entropyOf(seats), NO_ROLLS)).events];
}
