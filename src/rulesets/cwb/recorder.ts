import type { Deed } from "../../kit";
import type { Battle } from "./scenario/battle";
import { SeriesRecorder } from "./series-recorder";

/** Rolls and records for the series. It is also the present position. */
export class CwbRecorder extends SeriesRecorder<Battle> {}

export type CwbDeed = Deed<CwbRecorder>;
