import { Field, Int, InterfaceType } from "type-graphql";
import type { RuleSet } from "../../kernel";
import type { View } from "../../engine/views/view-cache";
import { Json, nameOf } from "../bridge";
import { fieldPrefixOf, typePrefixOf, withPrefix } from "../names";

@InterfaceType({
  description: "A position, as one viewer may know it. Each rule set implements this with typed fields.",
  resolveType: ({ __typename }: GameView) => __typename,
})
export abstract class GameView {
  __typename!: string;

  @Field(() => String, { description: "The game's own time and phase, for display." })
  clock!: string;

  @Field(() => Json, {
    description: "The whole view as one document, which GameUpdate.patch keeps current. events/ has its JSON Schema.",
  })
  json!: unknown;

  @Field(() => Int, {
    description: "Of that document's shape. If an update's differs from the one you hold, fetch the view again.",
  })
  version!: number;
}

export function viewOf(ruleSet: RuleSet, view: View): GameView {
  const { name } = nameOf(ruleSet.view, `The view of ${ruleSet.id}`);
  const fields = withPrefix(fieldPrefixOf(ruleSet), view);
  return {
    ...fields,
    clock: view.clock,
    __typename: typePrefixOf(ruleSet) + name,
    json: view,
    version: ruleSet.viewVersion,
  };
}
