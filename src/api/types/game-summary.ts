/** What anyone may know of a game, whether he looks at it or finds it in the list. */
import { Ctx, Field, ID, Int, ObjectType } from "type-graphql";
import { forkOrigin, type ForkOrigin } from "../../engine/events/declared";
import { isCancelled, isTaken, outcomeOf, type GameMeta, type Status } from "../../engine/meta";
import { sideOf, type Pace } from "../../kernel";
import { typeOf } from "../bridge";
import type { Context } from "../context";
import { Deadline } from "./disputes";
import { GameStatus, PaceType } from "./enums";
import { Scenario } from "./scenario";

const ForkOriginType = typeOf(forkOrigin, "output", "ForkOrigin");

export const SEAT_DESCRIPTION = "union, confederate or referee; or a subordinate's, such as union2.";

@ObjectType({ description: "A seat in a game." })
export class Seat {
  @Field(() => ID, { description: SEAT_DESCRIPTION })
  id!: string;

  @Field(() => ID, { nullable: true, description: "The side that it plays for. Null for the referee." })
  side?: string;

  @Field(() => [ID], {
    description: "The commands given to it by name. A side's own seat also has whatever comes under no other's.",
  })
  commands!: readonly string[];

  @Field(() => String, { nullable: true, description: "The name that its holder gave. Show it as text, not markup." })
  name?: string;

  @Field(() => ID, { nullable: true, description: "The id of the player who took it, if it was taken as a player." })
  playerId?: string;

  @Field(() => Boolean, { description: "True while a player or a bot holds it." })
  claimed!: boolean;

  @Field(() => ID, { nullable: true, description: "The kind of bot that plays it, if one does." })
  bot?: string;
}

@ObjectType({ description: "How a game ended, as last amended by its referee." })
export class Outcome {
  @Field(() => ID, { nullable: true, description: "The side that won. Null for a draw, or a cancelled game." })
  winner!: string | null;

  @Field(() => String, { description: "The result, in words." })
  summary!: string;

  @Field(() => Boolean, { description: "True if it was closed before play began. That is no draw." })
  cancelled!: boolean;
}

@ObjectType({ description: "What anyone may know of a game, in brief." })
export class GameSummary {
  @Field(() => ID, { description: "The game's id. Anyone who has it can watch as a spectator." })
  readonly id: string;

  @Field(() => String, { nullable: true, description: "What its creator called it. Show it as text, not markup." })
  readonly title?: string;

  @Field(() => [String], { description: "Its creator's words to find it by. Show them as text, not markup." })
  readonly tags: readonly string[];

  @Field(() => Scenario, { description: "The scenario, as it was when the game was created." })
  readonly scenario: Scenario;

  @Field(() => [ID], { description: "The options that the game was created with." })
  readonly options: readonly string[];

  @Field(() => PaceType, { description: "Whether reactions in the other side's turn are left to standing orders." })
  readonly pace: Pace;

  @Field(() => Boolean, { description: "True if the creator fixed the dice, and so can foresee them." })
  readonly seeded: boolean;

  @Field(() => Int, { nullable: true, description: "The time limit for each move. Null if there is none." })
  readonly secondsPerMove?: number;

  @Field(() => ForkOriginType, { nullable: true, description: "Where it was forked from. Null unless it is a fork." })
  readonly fork?: ForkOrigin;

  @Field(() => [Seat], { description: "Every seat, a referee's included." })
  readonly seats: readonly Seat[];

  @Field(() => GameStatus, { description: "Whether play has begun, and whether it is over." })
  readonly status: Status;

  @Field(() => Outcome, { nullable: true, description: "Null until the game is over." })
  readonly outcome?: Outcome;

  @Field(() => String, { description: "When it was created, in ISO 8601." })
  readonly createdAt: string;

  @Field(() => String, { nullable: true, description: "When it ended, in ISO 8601." })
  readonly endedAt?: string;

  /** Set by whoever has it already, as of the same moment as the rest. */
  knownAwaiting?: readonly string[];

  constructor(id: string, meta: GameMeta) {
    const { terms, seats } = meta;
    this.id = id;
    this.title = terms.title;
    this.tags = terms.tags ?? [];
    this.scenario = new Scenario(terms.scenario);
    this.options = terms.options;
    this.pace = terms.pace ?? "LIVE";
    this.seeded = terms.seeded;
    this.secondsPerMove = terms.secondsPerMove;
    this.fork = terms.fork;
    this.seats = seats.map((seat) => ({
      id: seat.id,
      side: sideOf(seat.id),
      commands: seat.commands ?? [],
      name: seat.claim?.name,
      playerId: seat.claim?.playerId,
      claimed: isTaken(seat),
      bot: seat.bot,
    }));
    this.status = meta.status;
    const outcome = outcomeOf(meta);
    this.outcome = outcome && { ...outcome, cancelled: isCancelled(meta) };
    this.createdAt = meta.createdAt;
    this.endedAt = meta.endedAt;
  }

  @Field(() => [ID], { description: "The sides that play is waiting for." })
  awaiting(@Ctx() { briefs }: Context): readonly string[] | Promise<readonly string[]> {
    if (this.status !== "PLAYING") return [];
    return this.knownAwaiting ?? briefs.of(this.id).then((brief) => brief?.awaiting ?? []);
  }

  @Field(() => [Deadline], { description: "One for each awaited side, in a game with a time limit." })
  deadlines(@Ctx() { briefs }: Context): readonly Deadline[] | Promise<readonly Deadline[]> {
    if (this.status !== "PLAYING" || this.secondsPerMove === undefined) return [];
    return briefs.of(this.id).then((brief) => brief?.deadlines ?? []);
  }
}
