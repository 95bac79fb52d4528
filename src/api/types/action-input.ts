import { InputType } from "type-graphql";

/** Its fields come from the declarations of the service's actions and of each rule set's. */
@InputType({ description: "One action. Give exactly one field; a rule set's field holds one of its own actions." })
export class ActionInput {
  [field: string]: unknown;
}

/** Its fields are the note, and one from the declarations of each rule set. */
@InputType({ description: "A referee's correction: his reasons, and one field for the game's rule set." })
export class CorrectionInput {
  [field: string]: unknown;
}
