import type { z } from "zod";
import { capitalised, sideName, type Audience, type Dice, type Ruling, type Side } from "../../kit";
import { Recorder } from "../../kit/plain-recorder";
import type { Choice } from "./choices";
import type { CwbEvent, Events } from "./events";
import type { Position } from "./position";
import type { Battle } from "./scenario/battle";
import type { State } from "./state";
import type { Task } from "./tasks";

type SideEvent = { [K in keyof Events]: z.infer<Events[K]["data"]> extends { side: Side } ? K : never }[keyof Events];

/** Rules on one action: it records the events, and keeps the list of what is still to be resolved. */
export class Umpire extends Recorder<State, Events> implements Position {
  readonly agenda: Task[] = [];
  /** The last march, for the enemy to see when the table is next brought up to date. */
  marched: { readonly side: Side; readonly path: readonly string[] } | undefined;

  constructor(
    readonly battle: Battle,
    state: State,
    evolve: (state: State, event: CwbEvent) => State,
    dice: Dice,
  ) {
    super(state, evolve, dice);
  }

  /** Records a fact about a side, for the audience given. */
  report<K extends SideEvent>(
    audience: Audience,
    side: Side,
    type: K,
    data: Omit<z.infer<Events[K]["data"]>, "side">,
    summary: string,
    rulings: readonly Ruling[] = [],
  ): void {
    this.record(type, audience, { side, ...data } as z.infer<Events[K]["data"]>, capitalised(summary), rulings);
  }

  /** Records a fact about a side that it alone may know. */
  confide<K extends SideEvent>(
    side: Side,
    type: K,
    data: Omit<z.infer<Events[K]["data"]>, "side">,
    summary: string,
    rulings: readonly Ruling[] = [],
  ): void {
    this.report(side, side, type, data, summary, rulings);
  }

  /** These come before anything that was already waiting. */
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
