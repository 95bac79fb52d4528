import type { Rules } from "../../../src/kernel";
import { cwb } from "../../../src/rulesets/cwb";
import type { State } from "../../../src/rulesets/cwb/state";
import { rulesFor } from "../../../src/testing/bot-game";
import { shippedCatalogue } from "../../support/catalogue";
import { noDice, Table } from "./table";

export const catalogue = shippedCatalogue().filter(({ ruleSet }) => ruleSet === cwb);

/** A shipped scenario in its set-up phase. `dice` are for any roll that it opens with. */
export function scenario(id: string, options: string[] = [], dice: number[] = []): Table {
  const rules = rulesFor(catalogue.find((entry) => entry.id === id)!) as Rules<State>;
  const { state, events } = rules.begin(options, () => dice.shift() ?? noDice());
  const table = new Table(rules, state);
  table.log.push(...events);
  return table;
}
