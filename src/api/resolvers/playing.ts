import { Length } from "class-validator";
import { Arg, Ctx, Field, ID, InputType, Int, Mutation, ObjectType, Resolver } from "type-graphql";
import type { Refusal } from "../../kernel";
import type { Context } from "../context";
import { plain } from "../plain";
import { ActionInput } from "../types/action-input";
import { eventOf, GameEvent } from "../types/game-event";
import { RefusalType } from "../types/refusal";

@InputType({ description: "A seat's command." })
class ActInput {
  @Field(() => ID, { description: "The game that the caller's token is for." })
  gameId!: string;

  @Field(() => ID, {
    description:
      "Chosen by the client; unique to its game and seat. Sending an accepted action again returns the first answer " +
      "and does nothing more. The same id with another action is refused.",
  })
  @Length(1, 200)
  commandId!: string;

  @Field(() => Int, {
    nullable: true,
    description: "If given, the action is refused when the seat has been shown anything newer.",
  })
  expectedCursor?: number | null;

  @Field(() => ActionInput, { description: "What to do. Each LegalAction has an example." })
  action!: ActionInput;
}

@ObjectType({ description: "The answer to an action." })
class ActPayload {
  @Field(() => RefusalType, { nullable: true, description: "Null if the action was accepted and is on disk." })
  refusal?: Refusal;

  @Field(() => Int, { description: "The seat's cursor after the action; on a refusal, its present one." })
  cursor!: number;

  @Field(() => [GameEvent], { description: "What the action caused, so far as the seat may know it." })
  events!: GameEvent[];
}

@Resolver()
export class PlayingResolver {
  @Mutation(() => ActPayload, {
    description: "Does one thing in a game. A refusal is an answer, not a GraphQL error, and changes nothing.",
  })
  async act(
    @Ctx() { games, token }: Context,
    @Arg("input", () => ActInput, { description: "The game and the action." }) input: ActInput,
  ): Promise<ActPayload> {
    const { gameId, ...command } = plain(input);
    const answer = await games.act(gameId, token, command);
    return { ...answer, events: answer.events.map(eventOf) };
  }
}
