import type { TypedSeat } from "../../../kit";
import type { actions, choices } from "../actions/declared";
import type { questions } from "../questions/declared";
import type { view } from "../view/view";

export type HollerSeat = TypedSeat<typeof actions, typeof questions, typeof view, typeof choices>;
