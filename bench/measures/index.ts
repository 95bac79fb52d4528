import type { Findings } from "../report";
import type { Workshop } from "../workshop";
import { battle } from "./battle";
import { fanOut } from "./fan-out";
import { growth } from "./growth";
import { legalActions } from "./legal-actions";
import { loading } from "./loading";
import { memory } from "./memory";
import { storedGames } from "./stored-games";
import { throughput } from "./throughput";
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
  throughput: { title: "Against boardgame.io", run: throughput },
  growth: { title: "Late against early", run: growth },
  fanOut: { title: "Spectators", run: fanOut },
  memory: { title: "Memory", run: memory },
  storedGames: { title: "Many stored games", run: storedGames },
};
