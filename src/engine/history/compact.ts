import type { LoggedEvent } from "../meta";

const NONE: readonly never[] = [];

/** Types and audiences, of which there are only as many as the rule sets declare. */
const names = new Map<string, string>();

function shared<T extends string>(name: T): T {
  const known = names.get(name);
  if (known === undefined) names.set(name, name);
  return (known ?? name) as T;
}

/**
 * A parsed event without its hash, and sharing the parts that it has in common with others. That saves a third of the
 * memory that a long log takes. `first` is the first event of its batch, whose time it probably has.
 */
export function compact(event: LoggedEvent, first: LoggedEvent | undefined): LoggedEvent {
  const { id, type, version, audience, time, data, summary, rulings, rolls } = event;
  return {
    id,
    type: shared(type),
    version,
    audience: shared(audience),
    time: first?.time === time ? first.time : time,
    data,
    summary,
    rulings: rulings.length > 0 ? rulings : NONE,
    rolls: rolls.length > 0 ? rolls : NONE,
  };
}
