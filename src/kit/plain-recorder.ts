import type { z } from "zod";
import type { Audience } from "../kernel/audience";
import type { Dice } from "../kernel/dice";
import type { EventOf, EventTable, NewEvent, Roll } from "../kernel/messages";
import type { Decision } from "../kernel/decision";
import type { Ruling } from "../kernel/ruling";

/**
 * Takes down one action's events as they are decided. Each is applied at once, so the next rule reads the position
 * that it left. States are immutable: to drop a refused action, drop its clerk.
 */
export class Recorder<S, T extends EventTable = EventTable> {
  readonly events: NewEvent[] = [];
  private readonly unrecorded = new Map<Audience, Roll[]>();

  constructor(
    public state: S,
    private readonly evolve: (state: S, event: EventOf<T>) => S,
    private readonly dice: Dice,
  ) {}

  /** The dice go into the next event recorded for the same audience. */
  roll(audience: Audience, count: number, faces = 6): number[] {
    const values = Array.from({ length: count }, () => this.dice(audience, faces));
    const rolls = values.map((value) => ({ faces, value }));
    this.unrecorded.set(audience, [...(this.unrecorded.get(audience) ?? []), ...rolls]);
    return values;
  }

  record<K extends keyof T & string>(
    type: K,
    audience: Audience,
    data: z.infer<T[K]["data"]>,
    summary: string,
    rulings: readonly Ruling[] = [],
  ): void {
    const fact = { type, audience, data, summary, rulings, rolls: this.unrecorded.get(audience) ?? [] };
    this.unrecorded.delete(audience);
    this.events.push(fact);
    this.state = this.evolve(this.state, fact as EventOf<T>);
  }

  /** The events of an accepted action. A die that reached no event could never be checked, so that is a fault. */
  close(): readonly NewEvent[] {
    const [audience] = this.unrecorded.keys();
    if (audience !== undefined) throw new Error(`A ${audience} die was rolled but not recorded`);
    return this.events;
  }

  /** Those events, with the position that they leave. */
  decision(): Decision<S> {
    return { events: this.close(), state: this.state };
  }
}
