import { capitalised, Recorder, type DataOf, type Deed, type Ruling } from "../../kit";
import type { Events } from "./events";
import type { Battle } from "./scenario";
import type { State } from "./state";

/** The game's die has ten faces. A summary may begin with a name in lower case, so it is given a capital. */
export class FuryRecorder extends Recorder<Battle, State, Events> {
  override die(faces = 10): number {
    return super.die(faces);
  }

  override announce<K extends keyof Events>(
    type: K,
    data: DataOf<Events, K>,
    summary: string,
    rulings?: readonly Ruling[],
  ): void {
    super.announce(type, data, capitalised(summary), rulings);
  }
}

export type FuryDeed = Deed<FuryRecorder>;
