/** The questions that can be asked about a game's past, and their answers. */
import { Field, ID, InputType, Int, ObjectType } from "type-graphql";
import type { Refusal, Ruling, Side } from "../../kernel";
import { Json } from "../bridge";
import { SideType } from "./enums";
import { Moment } from "./game";
import { GameEvent, RulingType } from "./game-event";
import { RefusalType } from "./refusal";

@InputType({
  description:
    "A moment in a game. Give just one of: cursor; before; after; event; or any of turn, time and phase, " +
    "which name the first moment at which Game.moment read so, in play that still stands.",
})
export class WhenInput {
  @Field(() => Int, { nullable: true, description: "One of this viewer's cursors." })
  cursor?: number | null;

  @Field(() => ID, { nullable: true, description: "Just before the action that caused the event with this id." })
  before?: string | null;

  @Field(() => ID, { nullable: true, description: "Just after the action that caused the event with this id." })
  after?: string | null;

  @Field(() => ID, {
    nullable: true,
    description: "Just after the event with this id, though its action may go on. It is one moment for every viewer.",
  })
  event?: string | null;

  @Field(() => Int, { nullable: true, description: "A turn, from 1; 0 for set-up." })
  turn?: number | null;

  @Field(() => String, {
    nullable: true,
    description:
      "The game's own time, spelled in any way that a scenario file takes: 17:00, 5pm or 5:00pm, 28 August 1862.",
  })
  time?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "A phase, as Moment.phase names it. Capitals and spaces do not matter.",
  })
  phase?: string | null;
}

@ObjectType({ description: "What changed between two moments, so far as the viewer may know." })
export class Difference {
  @Field(() => Int, { description: "The viewer's cursor at the first moment." })
  fromCursor!: number;

  @Field(() => Int, { description: "His cursor at the second, which may be the earlier." })
  toCursor!: number;

  @Field(() => Json, { description: "RFC 6902 operations from the view at the first moment to that at the second." })
  patch!: unknown;

  @Field(() => [GameEvent], { description: "The events between the two, oldest first." })
  events!: GameEvent[];
}

@ObjectType({ description: "The action that set something going." })
export class Cause {
  @Field(() => ID, { description: "The id of the event that records it." })
  eventId!: string;

  @Field(() => ID, { description: "The id of the seat that took it." })
  seat!: string;

  @Field(() => Json, { description: "The ActionInput that he sent." })
  action!: unknown;

  @Field(() => Int, { description: "The version of the rule set that ruled on it." })
  rulesVersion!: number;
}

@ObjectType({ description: "Where one phase begins among a viewer's events." })
export class PhaseStart {
  @Field(() => Moment, { description: "The turn, time and phase." })
  moment!: Moment;

  @Field(() => Int, { description: "The viewer's cursor at the event that began it." })
  cursor!: number;
}

@ObjectType({ description: "A unit or a leader, named as Game.unitHistory takes it." })
export class UnitReference {
  @Field(() => SideType, { description: "Whose it is." })
  side!: Side;

  @Field(() => ID, { description: "Its id, as the view gives it." })
  id!: string;
}

@ObjectType({ description: "How an event came about, so far as the viewer may know." })
export class Explanation {
  @Field(() => GameEvent, { description: "The event itself." })
  event!: GameEvent;

  @Field(() => Cause, {
    nullable: true,
    description: "Null if no action caused it, or if the viewer was not shown the action, as an enemy never is.",
  })
  cause?: Cause;

  @Field(() => [GameEvent], {
    description: "All that came of that action, in order, through any choices that its resolution stopped for.",
  })
  events!: GameEvent[];

  @Field(() => [RulingType], { description: "The rulings of those events, in one chain." })
  rulings!: Ruling[];

  @Field(() => [UnitReference], { description: "The units and leaders that the viewer can tell the event concerns." })
  units!: readonly UnitReference[];
}

@ObjectType({ description: "Whether an action would be accepted. It says nothing of what would come of it." })
export class Legality {
  @Field(() => Boolean, { description: "True if act would have accepted it." })
  legal!: boolean;

  @Field(() => RefusalType, { nullable: true, description: "Why not. Null if it is legal." })
  refusal?: Refusal;
}
