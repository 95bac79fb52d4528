/** Plays bot games of the shipped scenarios, and sums each up. */
import type { Pace, Side } from "../../src/kernel";
import { shippedCatalogue } from "../support/catalogue";
import { botGame, randomSplit, rulesFor, checkLaws, type Tally } from "../../src/testing";
import { particularsOf } from "./particulars";

interface Request {
  scenario: string;
  seed: string;
  bots: Record<Side, string>;
  options?: string[];
  pace?: Pace;
  /** The share of positions at which the costly laws are checked. With none, no law is. */
  laws?: number;
  /** With a random split of command. */
  split?: boolean;
  /** Fields in place of the scenario file's own, such as an earlier end. */
  changes?: object;
}

interface Played {
  winner: Side | null;
  summary: string;
  /** In CWB. */
  casualties: Record<Side, number>;
  actions: string[];
  events: string[];
  offers: number;
  refusals: number;
  takeBacks: number;
}

export function playAll(requests: Request[]): Played[] {
  const catalogue = shippedCatalogue();
  return requests.map(({ scenario, laws, changes, split, ...rest }) => {
    const shipped = catalogue.find(({ id }) => id === scenario)!;
    const content = { ...shipped.content, scenario: { ...(shipped.content.scenario as object), ...changes } };
    const entry = changes ? { ...shipped, content } : shipped;
    const match = { entry, subordinates: split ? randomSplit(rulesFor(entry), rest.seed) : undefined, ...rest };
    let tally: Tally = {
      actions: new Set(),
      events: new Set(),
      offers: 0,
      refusals: 0,
      takeBacks: 0,
      final: undefined,
    };
    if (laws !== undefined) tally = checkLaws(match, particularsOf(match.entry), laws);
    else {
      for (const { action, after } of botGame(match)) {
        if (action) tally.actions.add(action.kind);
        tally.final = after;
      }
    }
    const { actions, events, final, ...counts } = tally;
    const { casualties } = final as Pick<Played, "casualties">;
    return {
      ...rulesFor(match.entry).outcome(final)!,
      casualties,
      actions: [...actions],
      events: [...events],
      ...counts,
    };
  });
}
