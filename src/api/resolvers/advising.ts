import { Arg, Field, FieldResolver, ObjectType, Resolver, Root } from "type-graphql";
import { warning, type Refusal, type Side, type Warning } from "../../kernel";
import { Json, typeOf } from "../bridge";
import { plain } from "../plain";
import { ActionInput } from "../types/action-input";
import { SideType } from "../types/enums";
import { Game } from "../types/game";
import { RefusalType } from "../types/refusal";

const WarningType = typeOf(warning, "output", "Warning");

@ObjectType({ description: "A unit, a leader or an order that one kind of correction could be about." })
class Correctable {
  @Field(() => String, { description: "The correction's field name, such as strength or place." })
  kind!: string;

  @Field(() => SideType, { description: "Whose it is." })
  side!: Side;

  @Field(() => String, { description: "What to call it." })
  name!: string;

  @Field(() => Json, { description: "The fields of the correction's input that pick it out. Add the rest to them." })
  input!: unknown;

  @Field(() => Json, {
    nullable: true,
    description:
      "The other fields that apply to it, each with its present value, or with null if it has none. " +
      "Null if the rule set does not say.",
  })
  current?: unknown;
}

/** The fields of `Game` that help a client to offer the right things, and to explain the rest. */
@Resolver(() => Game)
export class AdvisingResolver {
  @FieldResolver(() => RefusalType, {
    nullable: true,
    description:
      "Why this seat cannot take an action of some kind now: the refusal that its likeliest try would get. " +
      "Null if it can.",
  })
  whyNot(
    @Root() { perspective }: Game,
    @Arg("kind", () => String, { description: "As in LegalAction.kind, such as issueOrder or forceMarch." })
    kind: string,
    @Arg("subject", () => String, {
      nullable: true,
      description: "The id of the piece or command, if the action has one.",
    })
    subject?: string | null,
  ): Refusal | undefined {
    return perspective.whyNot(kind, subject ?? undefined);
  }

  @FieldResolver(() => [WarningType], {
    description:
      "What to tell this seat before it takes an action: what it would lose, and what would be done for it, as when " +
      "a phase ends with moves owed. Empty if there is nothing to tell, or if the action would be refused.",
  })
  warnings(
    @Root() { perspective }: Game,
    @Arg("action", () => ActionInput, { description: "The action, as act would take it." }) action: ActionInput,
  ): readonly Warning[] {
    return perspective.warnings(plain(action));
  }

  @FieldResolver(() => [Correctable], {
    description: "What the referee can choose from in a correction. Empty for any other viewer, and out of play.",
  })
  correctable(@Root() { perspective }: Game): readonly Correctable[] {
    return perspective.correctable;
  }
}
