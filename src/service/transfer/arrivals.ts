import type { EventStore } from "../event-store";
import { Keys, type ImportPlan } from "../keys";

/** Tells those who follow the logs, and not the keys, which games are still being imported. */
export class Arrivals {
  /** A plan is written before its game's first event and never changes, so each game's keys are read once. */
  private readonly plans = new Map<string, ImportPlan | undefined>();

  constructor(private readonly store: EventStore) {}

  async isWhole(gameId: string, length: number): Promise<boolean> {
    if (!this.plans.has(gameId)) this.plans.set(gameId, (await Keys.load(this.store, gameId)).imported);
    return length >= (this.plans.get(gameId)?.count ?? 0);
  }
}
