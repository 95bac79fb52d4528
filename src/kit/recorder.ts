import {
  must,
  type Audience,
  type Decision,
  type Dice,
  type EventOf,
  type EventTable,
  type NewEvent,
  type Roll,
  type Ruling,
} from "../kernel";
import type { DataOf } from "./declared";

/** A game at one moment. Rules read it and cannot change it. */
export interface Position<B, S> {
  /** All that play does not change, such as the map: what the rule set's `prepare` made of the scenario's files. */
  readonly battle: B;
  /** All that play does change, as immutable plain JSON. */
  readonly state: S;
}

/** Gives the state that an event leaves. It copies what the event says, and consults no chart and no die. */
export type Evolve<B, S, E extends EventTable> = (state: S, event: EventOf<E>, battle: B) => S;

/**
 * Rolls one action's dice and records its events. Each event is applied at once, so the recorder is always the
 * present position. A rule set may extend it with shorthands of its own.
 */
export class Recorder<B, S, E extends EventTable> implements Position<B, S> {
  private readonly events: NewEvent[] = [];
  private readonly unrecorded = new Map<Audience, Roll[]>();

  constructor(
    readonly battle: B,
    private present: S,
    private readonly evolve: Evolve<B, S, E>,
    private readonly dice: Dice,
  ) {}

  /** The state with every event so far applied. Only recording an event can change it. */
  get state(): S {
    return this.present;
  }

  /** Rolls dice that this audience may see. They go into the next event that is recorded for the same audience. */
  roll(audience: Audience, count: number, faces = 6): number[] {
    const values = Array.from({ length: count }, () => this.dice(audience, faces));
    const rolls = values.map((value) => ({ faces, value }));
    this.unrecorded.set(audience, [...(this.unrecorded.get(audience) ?? []), ...rolls]);
    return values;
  }

  /** Rolls one die in the open, for the next public event. */
  die(faces = 6): number {
    return must(this.roll("public", 1, faces)[0], "die");
  }

  /** Records an event. `summary` is a sentence for the log, and must tell nothing that the audience may not know. */
  record<K extends keyof E & string>(
    type: K,
    audience: Audience,
    data: DataOf<E, K>,
    summary: string,
    rulings: readonly Ruling[] = [],
  ): void {
    const event = { type, audience, data, summary, rulings, rolls: this.unrecorded.get(audience) ?? [] };
    this.unrecorded.delete(audience);
    this.events.push(event);
    this.present = this.evolve(this.present, event as EventOf<E>, this.battle);
  }

  /** Records an event that everyone may see. */
  announce<K extends keyof E & string>(
    type: K,
    data: DataOf<E, K>,
    summary: string,
    rulings: readonly Ruling[] = [],
  ): void {
    this.record(type, "public", data, summary, rulings);
  }

  /** The events so far, and the state that they leave. It throws if a die is in no event, as nobody could check it. */
  decision(): Decision<S> {
    const [audience] = this.unrecorded.keys();
    if (audience !== undefined) throw new Error(`A ${audience} die was rolled but not recorded`);
    return { events: this.events, state: this.present };
  }
}
