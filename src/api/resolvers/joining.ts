import { ArrayMaxSize, Length, MaxLength } from "class-validator";
import { Arg, Args, ArgsType, Ctx, Field, ID, InputType, Mutation, ObjectType, Query, Resolver } from "type-graphql";
import { MOST_COMMANDS } from "../../engine/actions/declared";
import type { Context } from "../context";
import { SECRET_LENGTH } from "../limits/limits";
import { plain } from "../plain";
import { Game } from "../types/game";
import { SEAT_DESCRIPTION } from "../types/game-summary";
import { Invitation } from "./creating";

@InputType({ description: "An invitation, and who is taking it up." })
class ClaimSeatInput {
  @Field(() => String, { description: "The invitation's code." })
  code!: string;

  @Field(() => String, {
    nullable: true,
    description: "Shown to everyone. At most 100 characters. By default, the name of the player whose token is sent.",
  })
  @MaxLength(100)
  name?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "Mixed into the dice, so that the operator alone cannot have chosen them. A referee's is ignored.",
  })
  @MaxLength(SECRET_LENGTH)
  entropy?: string | null;

  @Field(() => String, {
    nullable: true,
    description:
      "From createGame or forkGame. With it, the seat's token stands for this key in reissueSeat and copyInvitations.",
  })
  @MaxLength(SECRET_LENGTH)
  creatorKey?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "A long random secret. Sending the same code and key again returns the same token.",
  })
  @Length(1, SECRET_LENGTH)
  retryKey?: string | null;
}

@ArgsType()
export class ReplaceTokenArgs {
  @Field(() => String, {
    nullable: true,
    description:
      "A random secret of at least 16 characters. Sending the old token and the same key again returns the same new one.",
  })
  @Length(16, SECRET_LENGTH)
  retryKey?: string | null;
}

@InputType({ description: "The seat to issue again." })
class ReissueSeatInput {
  @Field(() => ID, { description: "The game that the seat is in." })
  gameId!: string;

  @Field(() => ID, { description: SEAT_DESCRIPTION })
  seat!: string;

  @Field(() => String, { nullable: true, description: "From createGame or forkGame, if the caller is the creator." })
  creatorKey?: string | null;

  @Field(() => String, {
    nullable: true,
    description:
      "A random secret of at least 16 characters. Sending the same seat and key again returns the same invitation.",
  })
  @Length(16, SECRET_LENGTH)
  retryKey?: string | null;
}

@InputType({ description: "A new subordinate's commands." })
class InviteSubordinateInput {
  @Field(() => ID, { description: "The game that the caller's token is for." })
  gameId!: string;

  @Field(() => [ID], { description: "Ids from Scenario.commands. Any other seat loses them." })
  @ArrayMaxSize(MOST_COMMANDS)
  commands!: string[];

  @Field(() => String, {
    nullable: true,
    description: "A random secret of at least 16 characters. Sending the same again returns the same invitation.",
  })
  @Length(16, SECRET_LENGTH)
  retryKey?: string | null;
}

@ObjectType({ description: "What an invitation is for." })
class InvitationPreview {
  @Field(() => ID, { description: "The seat that it admits to." })
  seat!: string;

  @Field(() => Game, { description: "The game, as a spectator may know it." })
  game!: Game;
}

@ObjectType({ description: "A seat, now held." })
class ClaimSeatPayload {
  @Field(() => ID, { description: "The game that the seat is in." })
  gameId!: string;

  @Field(() => ID, { description: SEAT_DESCRIPTION })
  seat!: string;

  @Field(() => String, {
    description:
      'Send it as "Authorization: Bearer TOKEN" over HTTP, or as connectionParams.authorization over graphql-ws.',
  })
  token!: string;
}

@Resolver()
export class JoiningResolver {
  @Query(() => InvitationPreview, {
    nullable: true,
    description: "What an invitation is for, without spending it. Null if it is unknown or spent.",
  })
  async invitation(
    @Ctx() { games }: Context,
    @Arg("code", () => String, { description: "The invitation's code." }) code: string,
  ): Promise<InvitationPreview | undefined> {
    const preview = await games.invitation(code);
    return preview && { seat: preview.seat, game: new Game(preview.game) };
  }

  @Mutation(() => ClaimSeatPayload, {
    description:
      "Trades a single-use invitation for the seat's token. Play begins once all of the sides' seats are taken. " +
      "Send a player's token to make the seat his.",
  })
  async claimSeat(
    @Ctx() { games, bots, visitor }: Context,
    @Arg("input", () => ClaimSeatInput, { description: "The invitation and the player." }) input: ClaimSeatInput,
  ): Promise<ClaimSeatPayload> {
    const claimed = await games.claim(plain(input), visitor.token);
    bots.noteVisitor(claimed.gameId, visitor.address);
    return claimed;
  }

  @Mutation(() => ClaimSeatPayload, {
    description: "Gives the caller's seat a new token. The old one stops working, and its subscriptions are closed.",
  })
  replaceToken(
    @Ctx() { games, token }: Context,
    @Args(() => ReplaceTokenArgs) { retryKey }: ReplaceTokenArgs,
  ): Promise<ClaimSeatPayload> {
    return games.replaceToken(token, retryKey ?? undefined);
  }

  @Mutation(() => Invitation, {
    description:
      "Gives a new invitation to a seat, whose old invitations and token stop working. Everyone is shown that it " +
      "was done. It is for the referee and the operator; for an army commander, if the seat is his subordinate's; " +
      "and for the creator, if the invitation was never used.",
  })
  reissueSeat(
    @Ctx() { games, visitor }: Context,
    @Arg("input", () => ReissueSeatInput, { description: "The game and the seat." }) input: ReissueSeatInput,
  ): Promise<Invitation> {
    const { gameId, ...request } = plain(input);
    return games.reissue(gameId, request, visitor);
  }

  @Mutation(() => [Invitation], {
    description:
      "Gives the caller another code for each unused invitation that he issued, as the creator, the referee or a " +
      "commander. The same token always gets the same codes. Earlier ones still work, and no event is recorded.",
  })
  copyInvitations(
    @Ctx() { games, token }: Context,
    @Arg("gameId", () => ID, { description: "The game that the caller's token is for." }) gameId: string,
  ): Promise<Invitation[]> {
    return games.copyInvitations(gameId, token);
  }

  @Mutation(() => Invitation, {
    description:
      "For an army commander, in a game that was created with subordinates: adds a seat to his side, and gives the " +
      "invitation to it. He plays its commands until it is taken.",
  })
  inviteSubordinate(
    @Ctx() { games, token }: Context,
    @Arg("input", () => InviteSubordinateInput, { description: "The game and the commands." })
    input: InviteSubordinateInput,
  ): Promise<Invitation> {
    const { gameId, ...request } = plain(input);
    return games.invite(gameId, token, request);
  }
}
