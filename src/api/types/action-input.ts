import { InputType } from "type-graphql";

/** Its fields come from the declarations of the service's actions and of each rule set's. */
@InputType({ description: "One action. Give exactly one field; a rule set's field holds one of its own actions." })
export class ActionInput {
  [field: string]: unknown;
}
