import { Min } from "class-validator";
import { Arg, Args, ArgsType, Ctx, Field, ID, Int, ObjectType } from "type-graphql";
import { fieldNameOf } from "../../engine/actions/input";
import type { Perspective } from "../../engine/views/perspective";
import { staffPost, type StaffPost } from "../../engine/views/staff";
import type { Context } from "../context";
import { typeOf } from "../bridge";
import { Deadline, Dispute, RewindProposal } from "./disputes";
import { eventOf, GameEvent } from "./game-event";
import { GameSummary } from "./game-summary";
import { GameView, viewOf } from "./game-view";
import { LegalAction } from "./legal-action";
import { Remark, remarkOf } from "./remark";

const StaffPostType = typeOf(staffPost, "output", "StaffPost");

@ObjectType({ description: "Where a game stands in its sequence of play." })
export class Moment {
  @Field(() => Int, { description: "Counts from 1; 0 during set-up." })
  turn!: number;

  @Field(() => Int, { description: "The turn after which the scenario ends." })
  lastTurn!: number;

  @Field(() => String, { description: "The game's own time of day, for display." })
  time!: string;

  @Field(() => String, { description: "The phase of the turn, as the rule set names it." })
  phase!: string;
}

@ObjectType({
  description: "Proof of what the log held when a turn began. Keep it to check the finished game against.",
})
export class Receipt {
  @Field(() => Int, { description: "The turn that had just begun." })
  turn!: number;

  @Field(() => String, { description: "The log's head at that moment, keyed with the dice secret." })
  code!: string;
}

@ArgsType()
export class EventsArgs {
  @Field(() => Int, { defaultValue: 0, description: "Give the events after this cursor." })
  @Min(0)
  after!: number;

  @Field(() => Int, { defaultValue: 200, description: "Give at most this many." })
  @Min(0)
  first!: number;
}

@ArgsType()
class LogArgs extends EventsArgs {
  @Field(() => Int, {
    nullable: true,
    description: "Give the last this many, in place of the first. Still oldest first.",
  })
  @Min(0)
  last?: number | null;
}

/** Each rule set adds a field for its questions. */
@ObjectType({ description: "A game, as one viewer may know it." })
export class Game extends GameSummary {
  @Field(() => [ID], { description: "The options that this viewer may know of." })
  override readonly options: readonly string[];

  constructor(readonly perspective: Perspective) {
    super(perspective.gameId, perspective.meta);
    this.options = perspective.options;
  }

  @Field(() => ID, { description: "Whose eyes these are: a side's id, spectator or referee." })
  viewer(): string {
    return this.perspective.viewer;
  }

  @Field(() => ID, { nullable: true, description: "The seat whose legal actions these are. Null for a spectator." })
  seat(): string | undefined {
    const { seat } = this.perspective;
    return seat === "spectator" ? undefined : seat;
  }

  @Field(() => Int, {
    description: "How many events this viewer has been shown. Each viewer counts its own, so gaps reveal nothing.",
  })
  cursor(): number {
    return this.perspective.cursor;
  }

  @Field(() => [ID], { description: "The sides that play is waiting for." })
  override awaiting(): readonly string[] {
    return this.perspective.awaiting;
  }

  @Field(() => [ID], {
    description:
      "The seats that have something to do. `awaiting` still gives their sides. Only a side itself and the referee " +
      "are told which of its seats have finished; to anyone else, all of them are awaited.",
  })
  awaitingSeats(): readonly string[] {
    return this.perspective.awaitingSeats;
  }

  @Field(() => Moment, { nullable: true, description: "The turn, time and phase. Null until play begins." })
  moment(): Moment | undefined {
    return this.perspective.moment;
  }

  @Field(() => ID, { nullable: true, description: "The side whose offer of a draw awaits an answer, if any." })
  drawOfferedBy(): string | undefined {
    return this.perspective.drawOfferedBy;
  }

  @Field(() => RewindProposal, { nullable: true, description: "The proposal to rewind that awaits an answer, if any." })
  rewindProposal(): RewindProposal | undefined {
    return this.perspective.rewindProposal;
  }

  @Field(() => [Dispute], { description: "The disputes that this viewer may know of, oldest first." })
  disputes(): Dispute[] {
    return this.perspective.disputes;
  }

  @Field(() => [Deadline], { description: "One for each awaited side, in a game with a time limit." })
  override deadlines(): Deadline[] {
    return this.perspective.deadlines;
  }

  @Field(() => GameView, { description: "The position now, or as it stood at an earlier cursor." })
  view(
    @Arg("at", () => Int, { nullable: true, description: "One of this viewer's cursors. By default, the latest." })
    at?: number | null,
  ): GameView {
    return viewOf(this.perspective.prepared.ruleSet, this.perspective.view(at ?? undefined));
  }

  @Field(() => [GameEvent], { description: "The events that this viewer has been shown, oldest first." })
  events(@Args(() => LogArgs) { after, first, last }: LogArgs): GameEvent[] {
    const { perspective } = this;
    const from = typeof last === "number" ? Math.max(after, perspective.cursor - last) : after;
    return perspective.events(from, last ?? first).map(eventOf);
  }

  @Field(() => [StaffPostType], {
    description:
      "Every command of the viewer's side, and which are with the staff. Empty if the rule set has no staff.",
  })
  staff(): StaffPost[] {
    return this.perspective.staff;
  }

  @Field(() => [ID], { description: "The seats of the viewer's side whose staff is playing now." })
  staffAtWork(): string[] {
    return this.perspective.staffAtWork;
  }

  @Field(() => [Remark], { description: "The table talk that this viewer has heard, oldest first." })
  talk(@Args(() => EventsArgs) { after, first }: EventsArgs): Remark[] {
    return this.perspective.talk(after, first).map(remarkOf);
  }

  @Field(() => [LegalAction], { description: "What this seat can do now. Empty unless it is a side's, in play." })
  async legalActions(@Ctx() { job }: Context): Promise<LegalAction[]> {
    const field = fieldNameOf(this.perspective.prepared.ruleSet);
    const actions: LegalAction[] = [];
    for (const action of this.perspective.eachLegalAction()) {
      actions.push({ ...action, [field]: action.choices });
      if (job.isDue) await job.giveWay();
    }
    return actions;
  }

  @Field(() => String, { description: "The SHA-256 of the secret from which the dice come, published at creation." })
  diceCommitment(): string {
    return this.perspective.meta.terms.diceCommitment;
  }

  @Field(() => String, { nullable: true, description: "The secret from which the dice came. Null until the end." })
  diceSecret(): string | undefined {
    return this.perspective.meta.closing?.diceSecret;
  }

  @Field(() => String, {
    nullable: true,
    description: "The hash of the closing event, which vouches for the whole log. Null until the end.",
  })
  head(): string | undefined {
    return this.perspective.head;
  }

  @Field(() => [Receipt], { description: "One for each turn begun, oldest first." })
  receipts(): Receipt[] {
    return this.perspective.receipts();
  }

  @Field(() => [String], { nullable: true, description: "A few lines on how each side fared. Null until the end." })
  report(): readonly string[] | undefined {
    return this.perspective.report;
  }
}
