import type { TableZone } from "../../../generated/graphql";
import type { Face } from "../board/faces";
import type { EffectsOf } from "./effects";

export interface Objective extends TableZone {
  readonly points: number;
}

/** What the table asks of a rule set, to show what has happened on it and what it is fought for. */
export interface Chronicler {
  readonly effectsOf: EffectsOf;
  readonly facesOf: (view: never) => readonly Face[];
  readonly useObjectives: () => readonly Objective[];
}
