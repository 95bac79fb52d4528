/** Compares the events that were recorded for an action with those that today's rules would record. */
import { compare, getValueByPointer } from "fast-json-patch";
import type { NewEvent, Ruling } from "../kernel";

/** An event, as far as a report needs it. */
export interface Ruled {
  readonly type: string;
  readonly summary: string;
  readonly rulings: readonly Ruling[];
}

/** One value that differs. Either side is absent where it has no such value. */
export interface Change {
  /** A JSON Pointer into the event. */
  readonly path: string;
  readonly recorded?: unknown;
  readonly today?: unknown;
}

export interface Divergence {
  /** Of the first event that differs. All after it follow from it, and are not compared. */
  readonly index: number;
  /** Absent where today's rules would record more events. */
  readonly recorded?: Ruled;
  /** Absent where today's rules would record fewer. */
  readonly today?: Ruled;
  /** Empty unless both events are of one type. */
  readonly changes: readonly Change[];
}

/** As it would be stored, less the sentences: rewording one is no change of rule. */
function substanceOf({ audience, data, rulings, rolls }: NewEvent): object {
  const workings = rulings.map((ruling) => ({
    ...ruling,
    modifiers: ruling.modifiers.map(({ rule, value }) => ({ rule, value })),
  }));
  return JSON.parse(JSON.stringify({ audience, rulings: workings, rolls, data })) as object;
}

function changesBetween(recorded: NewEvent, today: NewEvent): Change[] {
  const before = substanceOf(recorded);
  return compare(before, substanceOf(today)).map((operation) => ({
    path: operation.path,
    recorded: operation.op === "add" ? undefined : (getValueByPointer(before, operation.path) as unknown),
    today: "value" in operation ? (operation.value as unknown) : undefined,
  }));
}

const brief = (event?: NewEvent): Ruled | undefined =>
  event && { type: event.type, summary: event.summary, rulings: event.rulings };

export function firstDivergence(recorded: readonly NewEvent[], today: readonly NewEvent[]): Divergence | undefined {
  for (let index = 0; index < Math.max(recorded.length, today.length); index++) {
    const [then, now] = [recorded[index], today[index]];
    const changes = then && then.type === now?.type ? changesBetween(then, now) : undefined;
    if (changes?.length !== 0) return { index, recorded: brief(then), today: brief(now), changes: changes ?? [] };
  }
  return undefined;
}
