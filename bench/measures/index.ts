import type { Findings } from "../report";
import type { Workshop } from "../workshop";
import { battle } from "./battle";
import { legalActions } from "./legal-actions";
import { loading } from "./loading";
import { views } from "./views";

export interface Measure {
  /** Its heading in docs/performance.md. */
  readonly title: string;
  readonly run: (workshop: Workshop) => Promise<Findings>;
}

/** In the order of running. The battle is first, so that it finds no code compiled and no cache filled. */
export const MEASURES: Readonly<Record<string, Measure>> = {
  battle: { title: "The whole battle", run: battle },
  loading: { title: "Loading a game", run: loading },
  views: { title: "Past views", run: views },
  legalActions: { title: "Legal actions", run: legalActions },
};
