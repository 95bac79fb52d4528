/** An ordinary pack of 52 (TH-20, TH-21). */
import type { z } from "zod";
import { oneOf, shape, text, type Side } from "../../kit";

const SUITS = ["clubs", "diamonds", "hearts", "spades"] as const;
const NUMBERS = ["2", "3", "4", "5", "6", "7", "8", "9", "10"] as const;
const RANKS = ["Ace", ...NUMBERS, "Jack", "Queen", "King"] as const;

export const card = shape("ThenHollerCard", "A playing card.", {
  code: text("Its rank and suit in short, such as 10H or QS."),
  rank: text("Ace, 2 to 10, Jack, Queen or King."),
  suit: oneOf("ThenHollerSuit", "A suit. The red ones are the Confederates'.", SUITS).describe("Its suit."),
});
export type Card = z.infer<typeof card>;

/** A die picks among the cards left in this order, so anyone who checks the dice can check the cards. */
export const DECK: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.map((rank) => ({
    code: `${rank === "10" ? rank : rank.charAt(0)}${suit.charAt(0).toUpperCase()}`,
    rank,
    suit,
  })),
);

export const cardsLeft = (turned: readonly string[]): Card[] => DECK.filter(({ code }) => !turned.includes(code));

export const cardName = ({ rank, suit }: Card): string => `${rank} of ${suit}`;

/** Who gives an order on it. Nobody does on a court card or an Ace. */
export function sideOrdering({ rank, suit }: Card): Side | undefined {
  if (!NUMBERS.some((number) => number === rank)) return undefined;
  return suit === "hearts" || suit === "diamonds" ? "confederate" : "union";
}
