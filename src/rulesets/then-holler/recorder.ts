import type { Recorder } from "../../kit";
import type { events } from "./events/declared";
import type { Battle } from "./scenario/battle";
import type { State } from "./state";

export type HollerRecorder = Recorder<Battle, State, typeof events>;
