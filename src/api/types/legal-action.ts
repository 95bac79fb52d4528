import { Field, ObjectType } from "type-graphql";
import { Json } from "../bridge";
import { ActionCategory } from "./enums";

/** Each rule set adds a field for its choices. */
@ObjectType({
  description:
    "One kind of thing that the viewer can do now, with one piece or command. Typed fields give the choices.",
  simpleResolvers: true,
})
export class LegalAction {
  @Field(() => String, { description: "The action's field name, such as move, fire, issueOrder, endPhase or resign." })
  kind!: string;

  @Field(() => ActionCategory, { description: "Whether it is a move in the game, or about the game." })
  category!: string;

  @Field(() => String, { description: "What it does, in words fit for a button." })
  label!: string;

  @Field(() => Json, { description: "A complete ActionInput of this kind that would be accepted now." })
  example!: unknown;
}
