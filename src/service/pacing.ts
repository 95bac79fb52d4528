import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 4;

/** Long work shares a thread with play. Awaited between its steps, the result lets requests in every few milliseconds. */
export function pacer(): () => Promise<void> {
  let sliceEnds = performance.now() + SLICE_MS;
  return async () => {
    if (performance.now() < sliceEnds) return;
    await nextTurn();
    sliceEnds = performance.now() + SLICE_MS;
  };
}
