import type { CatalogueEntry } from "../../src/scenarios";
import { botRandom, committedDice, NO_ROLLS } from "../../src/engine/dice";
import { isRefusal, type Action, type NewEvent, type Rules, type Side } from "../../src/kernel";

export interface Step {
  readonly before: any;
  readonly after: any;
  readonly side?: Side;
  readonly action?: Action;
  readonly events: readonly NewEvent[];
}

export interface Match {
  readonly entry: CatalogueEntry;
  readonly seed: string;
  readonly bots: Record<Side, string>;
  readonly options?: string[];
}

const prepared = new WeakMap<CatalogueEntry, Rules>();

export function rulesFor(entry: CatalogueEntry): Rules {
  if (!prepared.has(entry)) prepared.set(entry, entry.ruleSet.prepare(entry.content));
  return prepared.get(entry)!;
}

/** No game should need more; one that does is stuck. */
const MOST_ACTIONS_A_TURN = 3000;

/** Plays any rule set's bots against each other with no store, one action at a time. */
export function* botGame({ entry, seed, bots, options = [] }: Match): Generator<Step> {
  const rules = rulesFor(entry);
  const dice = committedDice(seed, "", NO_ROLLS);
  const random = botRandom(seed, "bots");
  let { state, events } = rules.begin(options, dice);
  yield { before: rules.initial, after: state, events };

  let run: { side: Side; actions: Iterator<Action> } | undefined;
  for (let count = 0; !rules.outcome(state); count++) {
    const where = () => `${entry.id} [${options}], seed ${seed}, ${rules.view(state, "referee").clock}`;
    const [side] = rules.awaiting(state);
    if (!side || count > MOST_ACTIONS_A_TURN * (rules.moment(state).turn + 1)) throw new Error(`Stuck: ${where()}`);
    let next = run?.side === side ? run.actions.next() : undefined;
    if (!next || next.done) {
      const seat = {
        ...{ side, random },
        view: () => rules.view(state, side),
        legalActions: () => rules.legalActions(state, side),
        ask: (name, args) => rules.ask(state, side, name, args),
      };
      run = { side, actions: entry.ruleSet.bots[bots[side]](seat) };
      next = run.actions.next();
    }
    const action: Action = next.value;
    const input = entry.ruleSet.actions[action.kind].input.parse(action.input);
    const decision = rules.decide(state, side, { kind: action.kind, input }, dice);
    if (isRefusal(decision)) throw new Error(`${JSON.stringify(action)} was refused: ${decision.message} (${where()})`);
    const before = state;
    ({ state, events } = decision);
    yield { before, after: state, side, action, events };
    if (!rules.awaiting(state).includes(side)) run = undefined;
  }
}
