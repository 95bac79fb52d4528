/**
 * All work shares one thread. Work that may be long asks here between its steps, and so takes turns: however many
 * jobs there are, the event loop comes round every few milliseconds, and each lane gets as many turns as any other.
 */
import { setImmediate as nextRound } from "node:timers/promises";
import { must } from "../kernel";

/** How long one job runs before it lets another. */
const TURN_MS = 4;
/** How long all jobs together run before the event loop reads and writes. Actions within it share a sync to disk. */
const ROUND_MS = 20;

/** The jobs that wait, by lane. The first lane is served next, and then goes to the back. */
const lanes = new Map<string, Set<() => void>>();
let roundEnds: number | undefined;

/** A tick comes only when every promise that can settle has, so by then the job just woken has used its turn. */
const turnTaken = (): Promise<void> => new Promise((resolve) => process.nextTick(resolve));

function wakeNext(): void {
  const [lane, waiting] = must(lanes.entries().next().value, "lane");
  const wake = must(waiting.values().next().value, "waiting job");
  waiting.delete(wake);
  lanes.delete(lane);
  if (waiting.size > 0) lanes.set(lane, waiting);
  wake();
}

async function runRounds(): Promise<void> {
  await nextRound();
  while (lanes.size > 0) {
    roundEnds = performance.now() + ROUND_MS;
    while (lanes.size > 0 && performance.now() < roundEnds) {
      wakeNext();
      await turnTaken();
    }
    await nextRound();
  }
  roundEnds = undefined;
}

/** One job's turns. */
export class Pacer {
  private turnEnds = 0;

  constructor(public lane = "background") {}

  get isDue(): boolean {
    return performance.now() >= this.turnEnds;
  }

  /** Gives a promise only if the job must wait, so that on a quiet node it costs next to nothing. */
  giveWay(): Promise<void> | undefined {
    const now = performance.now();
    if (now < this.turnEnds) return undefined;
    if (roundEnds === undefined) {
      roundEnds = now + ROUND_MS;
      void runRounds();
    }
    if (lanes.size === 0 && now < roundEnds) return void (this.turnEnds = now + TURN_MS);
    return new Promise((resolve) => {
      const wake = (): void => {
        this.turnEnds = performance.now() + TURN_MS;
        resolve();
      };
      lanes.set(this.lane, (lanes.get(this.lane) ?? new Set<() => void>()).add(wake));
    });
  }
}

/** For work that is no one visitor's. Await the result between its steps. */
export function pacer(): () => Promise<void> {
  const turns = new Pacer();
  return async () => turns.giveWay();
}
