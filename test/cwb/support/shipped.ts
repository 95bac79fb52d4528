import type { Rules } from "../../../src/kernel";
import { cwb } from "../../../src/rulesets/cwb";
import type { State } from "../../../src/rulesets/cwb/state";
import { shippedCatalogue } from "../../support/catalogue";
import { noDice, Table } from "./table";

export const catalogue = shippedCatalogue().filter(({ ruleSet }) => ruleSet === cwb);

const prepared = new Map<string, Rules<State>>();

function rulesOf(id: string): Rules<State> {
  if (!prepared.has(id)) prepared.set(id, cwb.prepare(catalogue.find((entry) => entry.id === id)!.content));
  return prepared.get(id)!;
}

/** A shipped scenario in its set-up phase. `dice` are for any roll that it opens with. */
export function scenario(id: string, options: string[] = [], dice: number[] = []): Table {
  const rules = rulesOf(id);
  const { state, events } = rules.begin(options, () => dice.shift() ?? noDice());
  const table = new Table(rules, state);
  table.log.push(...events);
  return table;
}
