/** The tidy tables that are made from a finished game. docs/export.md describes them for their readers. */
import { z } from "zod";
import { ending } from "../../engine/events/declared";
import { flag, leaderLossRecord, lossRecord, oneOf, orderRecord, side, text } from "../../kernel";
import { texts, toll, unitRecord, wanted, whole } from "../../kernel";
import { fireRow, firerRow, firing } from "./firing";
import { turnStanding, unitPosition } from "./turns";
import { seatHolder, unratedReason, type Holder } from "./holders";

const moment = (description: string): z.ZodISODateTime => z.iso.datetime().describe(description);

export const players = oneOf("Players", "Who played the two sides: humans both, bots both, or one of each (mixed).", [
  "humans",
  "bots",
  "mixed",
]);

const game = z.strictObject({
  ruleSet: text("The id of its rule set."),
  scenario: text("The id of its scenario."),
  title: text("The scenario's name."),
  options: texts("The ids of the options in play, those chosen in secret included."),
  players,
  unionPlayer: text("The name that the Union player gave.").optional(),
  unionBot: text("The kind of bot that played the Union.").optional(),
  confederatePlayer: text("The name that the Confederate player gave.").optional(),
  confederateBot: text("The kind of bot that played the Confederates.").optional(),
  seeded: flag("Whether its creator fixed the dice."),
  parent: text("For a fork, the id of the game that it was forked from.").optional(),
  createdAt: moment("When it was created."),
  endedAt: moment("When it ended."),
  turns: whole("The turn on which it ended."),
  ending: ending.describe("How it came to its end."),
  winner: side.describe("The side that won; empty for a draw.").optional(),
  level: text("Such as minor victory. Empty unless the victory conditions gave the verdict that stands.").optional(),
  verdict: text("The result, in words."),
  amended: flag("Whether the referee amended the verdict after the end."),
  unionCasualties: whole("The Union's casualties."),
  confederateCasualties: whole("The Confederates' casualties."),
  unionPlayerId: text("The Union player's id, if he took his seat with a player's token.").optional(),
  confederatePlayerId: text("The same for the Confederate player.").optional(),
  gameTitle: text("What its creator called it.").optional(),
  tags: texts("Its creator's tags."),
  firstRulesVersion: whole("The version of the rule set that ruled on its first action.").optional(),
  rulesVersion: whole("The version that ruled on its last.").optional(),
  contentHash: text("The hash of the scenario's files, as the game pinned them."),
  unrated: unratedReason.describe("Why it is unrated; empty if it is rated.").optional(),
});

const roll = z.strictObject({
  eventId: text("The event that holds it."),
  turn: whole("The turn, from 1; 0 during set-up."),
  side: side.describe("The side that it was thrown for, if either.").optional(),
  purpose: text("What it was thrown for, such as fire or morale."),
  wanted: wanted.describe("Whether that side wanted it high or low; empty if neither is better.").optional(),
  faces: whole("How many faces it has. For a card, how many the deck had left."),
  value: whole("How it fell, from 1."),
  actingSeat: lossRecord.shape.actingSeat,
});

/** Each is exported with the game's id as its first column. */
export const TABLES = {
  games: game,
  units: unitRecord.extend({ ...toll, ...firing }),
  losses: lossRecord,
  fires: fireRow,
  orders: orderRecord,
  leaderLosses: leaderLossRecord,
  rolls: roll,
  firers: firerRow,
  turns: turnStanding,
  positions: unitPosition,
  seats: seatHolder,
};

export type TableName = keyof typeof TABLES;
export type Row<T extends TableName> = z.infer<(typeof TABLES)[T]>;

export interface GameRow extends Row<"games"> {
  readonly gameId: string;
  /** For a fork, the games that were in play and whose secrets it holds. It is not exported. */
  readonly withheldFor: string[];
  /** Its rows of `seats`. They are kept here because filters and ratings need them for every game. */
  readonly holders: Holder[];
}

/** The tables that have any number of rows for a game. */
export type Details = { readonly [T in Exclude<TableName, "games" | "seats">]: readonly Row<T>[] };
