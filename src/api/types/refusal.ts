import { Field, ObjectType } from "type-graphql";

@ObjectType({ description: "Why an action was not allowed. Nothing has changed." })
export class Refusal {
  @Field(() => String, { description: "Stable and in capitals, such as STALE_CURSOR, for programs to act on." })
  code!: string;

  @Field(() => String, { description: "The reason, for the player." })
  message!: string;

  @Field(() => String, { nullable: true, description: "The rulebook's case, where a rule is the cause." })
  rule?: string;
}
