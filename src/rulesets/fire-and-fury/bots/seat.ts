import type { TypedSeat } from "../../../kit";
import type { actions, choices, FuryAction } from "../actions/declared";
import type { questions } from "../questions/declared";
import type { view } from "../view/declared";

export type FurySeat = TypedSeat<typeof actions, typeof questions, typeof view, typeof choices>;

/** A run of a bot's actions. */
export type Plays = Generator<FuryAction, void, undefined>;
