import { capitalised, Recorder, sideName, type Audience, type DataOf, type Ruling, type Side } from "../../kit";
import type { Choice } from "./choices";
import type { Events } from "./events";
import type { State } from "./state";
import type { Task } from "./tasks";

/** The types of event that are about one side. */
type SideEvent = { [K in keyof Events]: DataOf<Events, K> extends { side: Side } ? K : never }[keyof Events];

/**
 * Adds to the kit's recorder the agenda of what is still to be resolved, and shorthands for events about one side.
 * The rules know it as `CwbRecorder`. Here the battle is a type parameter, because a battle's special rules are
 * themselves handed a recorder, and the two files would otherwise import each other.
 */
export class SeriesRecorder<Battle> extends Recorder<Battle, State, Events> {
  readonly agenda: Task[] = [];
  /** The last march, for the enemy to see when sightings are next brought up to date. */
  marched: { readonly side: Side; readonly path: readonly string[] } | undefined;

  /** Records an event about a side, for the audience given. */
  report<K extends SideEvent>(
    audience: Audience,
    side: Side,
    type: K,
    data: Omit<DataOf<Events, K>, "side">,
    summary: string,
    rulings: readonly Ruling[] = [],
  ): void {
    this.record(type, audience, { side, ...data } as DataOf<Events, K>, capitalised(summary), rulings);
  }

  /** Records an event about a side that it alone may know. */
  confide<K extends SideEvent>(
    side: Side,
    type: K,
    data: Omit<DataOf<Events, K>, "side">,
    summary: string,
    rulings: readonly Ruling[] = [],
  ): void {
    this.report(side, side, type, data, summary, rulings);
  }

  /** Puts tasks at the head of the agenda, before any that were waiting. */
  next(...tasks: readonly Task[]): void {
    this.agenda.unshift(...tasks);
  }

  /** Stops for a decision. `task` is run again with the answer. */
  ask(side: Side, task: Task, choice: Omit<Choice, "id">): void {
    const id = `${sideName(side).charAt(0)}Q${this.state.armies[side].choicesOffered + 1}`;
    this.next(task);
    const waiting = `Play waits for the ${sideName(side)} player's decision.`;
    this.report("public", side, "cwb.choiceAwaited", { choiceKind: choice.kind }, waiting);
    this.confide(side, "cwb.choiceOffered", { choice: { id, ...choice } }, choice.question);
  }
}
