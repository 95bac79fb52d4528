/** By nearest rank, so that the figure is one that was measured. */
export function percentile(samples: readonly number[], share: number): number {
  const found = samples.toSorted((one, other) => one - other)[Math.max(0, Math.ceil(share * samples.length) - 1)];
  if (found === undefined) throw new Error("Nothing was measured");
  return found;
}

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);

export const total = (samples: readonly number[]): number => samples.reduce((sum, each) => sum + each, 0);

export const mean = (samples: readonly number[]): number => total(samples) / samples.length;

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export async function millisecondsUntil(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The same numbers in every run, from 0 up to 1, by Park and Miller's generator. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}
