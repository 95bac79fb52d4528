import { ShippedGame } from "../support/shipped-game";

const IDS = [
  "brawner-farm",
  "second-day",
  "third-day",
  "afternoon-of-the-30th",
  "second-bull-run",
  "second-manassas-one-map",
].map((name) => `august-fury/${name}`);

/** "29 11:30" is 11:30am on 29 August. */
export const when = (time: string) => `1862-08-${time}`;

export class Game extends ShippedGame {
  /** A scenario by its number, in set-up. `dice` are for Longstreet's roll. */
  constructor(number: number, options: string[] = [], dice = [3, 4]) {
    super(IDS[number - 1], options, dice);
  }
}
