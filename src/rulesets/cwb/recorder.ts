import type { Deed } from "../../kit";
import type { Battle } from "./scenario/battle";
import { SeriesRecorder } from "./series-recorder";

export class CwbRecorder extends SeriesRecorder<Battle> {}

export type CwbDeed = Deed<CwbRecorder>;
