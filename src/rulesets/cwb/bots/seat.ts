import type { TypedSeat } from "../../../kit";
import type { actions, CwbAction } from "../actions/declared";
import type { choices } from "../actions/offer";
import type { questions } from "../questions/declared";
import type { view } from "../view/declared";

export type CwbSeat = TypedSeat<typeof actions, typeof questions, typeof view, typeof choices>;

/** A run of a bot's actions. */
export type Plays = Generator<CwbAction, void>;
