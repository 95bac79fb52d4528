import { must, type BotSeat } from "../kernel";

export const pick = <T>(seat: BotSeat, items: readonly T[]): T =>
  must(items[Math.floor(seat.random() * items.length)], "something to pick");
