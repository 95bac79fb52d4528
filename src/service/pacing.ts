/**
 * All work shares one thread. Work that may be long asks here between its steps, and so takes turns: however many
 * jobs there are, the event loop comes round every few milliseconds, and each lane gets as much time as any other.
 */
import { setImmediate as nextRound } from "node:timers/promises";
import { must } from "../kernel";

/** How long one job runs before it lets another. */
const TURN_MS = 4;
/** How long all jobs together run before the event loop reads and writes. Actions within it share a sync to disk. */
const ROUND_MS = 20;

interface Lane {
  readonly waiting: Set<() => void>;
  /** The time that its turns have taken. The lane that has had least goes next, so a long step is paid for. */
  used: number;
}

const lanes = new Map<string, Lane>();
let waitingJobs = 0;
/** What the lane last served had used. One that has been idle starts from here, and so saves nothing up. */
let level = 0;
let roundEnds: number | undefined;

async function giveTurn(): Promise<void> {
  let next: Lane | undefined;
  for (const [name, lane] of lanes) {
    if (lane.waiting.size === 0 && lane.used <= level) lanes.delete(name);
    else if (lane.waiting.size > 0 && lane.used < (next?.used ?? Infinity)) next = lane;
  }
  const lane = must(next, "lane with a job");
  const wake = must(lane.waiting.values().next().value, "waiting job");
  lane.waiting.delete(wake);
  waitingJobs--;
  level = lane.used;
  const start = performance.now();
  wake();
  // A tick comes only when every promise that can settle has, so by then the job has used its turn.
  await new Promise((resolve) => process.nextTick(resolve));
  lane.used += performance.now() - start;
}

async function runRounds(): Promise<void> {
  await nextRound();
  while (waitingJobs > 0) {
    roundEnds = performance.now() + ROUND_MS;
    while (waitingJobs > 0 && performance.now() < roundEnds) await giveTurn();
    await nextRound();
  }
  roundEnds = undefined;
  lanes.clear();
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
    if (waitingJobs === 0 && now < roundEnds) return void (this.turnEnds = now + TURN_MS);
    return new Promise((resolve) => {
      const wake = (): void => {
        this.turnEnds = performance.now() + TURN_MS;
        resolve();
      };
      const lane = lanes.get(this.lane) ?? { waiting: new Set(), used: level };
      lanes.set(this.lane, lane);
      lane.used = Math.max(lane.used, level);
      lane.waiting.add(wake);
      waitingJobs++;
    });
  }
}

/** For work that is no one visitor's. Await the result between its steps. */
export function pacer(): () => Promise<void> {
  const turns = new Pacer();
  return async () => turns.giveWay();
}
