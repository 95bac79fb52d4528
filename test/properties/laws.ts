/** What must hold of every game of any rule set. Each law throws when it is broken. */
import { deepStrictEqual, ok } from "node:assert/strict";
import { botRandom } from "../../src/engine/dice";
import { isRefusal, mayKnow, SIDES, type Action, type Rules, type Side, type Viewer } from "../../src/kernel";
import { botGame, rulesFor, type Match, type Step } from "./bot-game";
import { Witness, type Naming } from "./unseen-names";

export const json = (value: unknown): any => JSON.parse(JSON.stringify(value ?? null));

const same = (actual: unknown, expected: unknown, what: string) => {
  if (JSON.stringify(actual) !== JSON.stringify(expected))
    deepStrictEqual(json(actual), json(expected), new Error(what, { cause: diff(json(actual), json(expected)) }));
};

function diff(a: any, b: any, path = ""): string | undefined {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b)
    return a === b ? undefined : `${path}: ${JSON.stringify(a)} against ${JSON.stringify(b)}`;
  return [...new Set([...Object.keys(a), ...Object.keys(b)])]
    .map((key) => diff(a[key], b[key], `${path}/${key}`))
    .find(Boolean);
}

function freeze(value: any): void {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  Object.freeze(value);
  Object.values(value).forEach(freeze);
}

/** What a rule set adds to the laws. */
export interface Particulars {
  /** Checked after every action. */
  invariant(rules: Rules, step: Step, match: Match): void;
  /** Questions worth asking from a side's view, to see that the answers keep the enemy's secrets. */
  questions(view: any, random: () => number): [name: string, args: object][];
  /** Actions that a careless player might try, most of them illegal. */
  blunders(view: any, random: () => number): Action[];
  /** For a game in which pieces can be out of sight. */
  naming?(rules: Rules, match: Match): Naming | undefined;
  /** The soak tries each option in a scenario at least this long, so that it can come into play. */
  turnsForOptions?: number;
}

export interface Tally {
  actions: Set<string>;
  events: Set<string>;
  offers: number;
  refusals: number;
  final: any;
}

const ONLOOKERS: Viewer[] = [...SIDES, "spectator"];

/** `thoroughness` is the share of positions at which the costly laws are checked. */
export function checkLaws(match: Match, particulars: Particulars, thoroughness: number): Tally {
  const rules = rulesFor(match.entry);
  const { ruleSet } = match.entry;
  const random = botRandom(match.seed, "laws");
  const anyDie = (_audience, faces: number) => 1 + Math.floor(random() * faces);
  const tally: Tally = { actions: new Set(), events: new Set(), offers: 0, refusals: 0, final: undefined };

  // `evolve` is handed no dice at all. The referee's replay has every event; each onlooker's has only his own, which
  // makes it the twin of the real game in which every secret kept from him is different.
  const replays = new Map<Viewer, any>([...ONLOOKERS, "referee" as const].map((viewer) => [viewer, rules.initial]));

  const naming = particulars.naming?.(rules, match);
  const witnesses = new Map(naming ? ONLOOKERS.map((viewer) => [viewer, new Witness(naming, viewer)]) : []);
  /** The end of the battle lifts the fog. */
  const reads = (state: any, viewer: Viewer, texts: unknown) =>
    rules.outcome(state) || witnesses.get(viewer)?.read(texts);

  /** An action's events arrive together, so one may name a piece that the next one shows. */
  function eventsNameOnlyWhatIsSeen({ events, after }: Step) {
    for (const [viewer, witness] of witnesses) {
      const told = events.filter(({ audience }) => mayKnow(viewer, audience));
      for (const event of told) witness.see(event);
      // An event's data may hold an id that both players know, although a spectator has not been shown the piece.
      for (const { summary, rulings, data } of told)
        reads(after, viewer, [summary, rulings, viewer !== "spectator" && data]);
    }
  }

  function everyOfferIsAccepted(state: any, side: Side) {
    const offers = rules.legalActions(state, side);
    reads(state, side, offers);
    const plays = offers.filter(({ example }) => ruleSet.actions[example.kind].category === "PLAY");
    ok(plays.length > 0 === rules.awaiting(state).includes(side), `${side} has a play exactly when it is awaited`);
    for (const { example, choices } of offers.filter(() => random() < 40 / offers.length)) {
      ruleSet.choices.parse(choices);
      const input = ruleSet.actions[example.kind].input.parse(json(example.input));
      const decision = rules.decide(state, side, { kind: example.kind, input }, anyDie);
      ok(!isRefusal(decision), `${JSON.stringify(example)} was offered, and refused: ${(decision as any).message}`);
      tally.offers++;
    }
    same(rules.legalActions(replays.get(side), side), offers, `${side}'s legal actions depend on the enemy's secrets`);
  }

  function answersKeepSecrets(state: any, side: Side) {
    const [view, twin] = [rules.view(state, side), replays.get(side)];
    for (const [name, args] of particulars.questions(view, random)) {
      const answer = rules.ask(state, side, name, args);
      if (!isRefusal(answer)) ruleSet.questions[name].answer.parse(answer);
      reads(state, side, answer);
      same(rules.ask(twin, side, name, args), answer, `${name} ${JSON.stringify(args)} depends on the enemy's secrets`);
    }
    for (const action of particulars.blunders(view, random)) {
      const refusal = rules.decide(state, side, action, anyDie);
      if (!isRefusal(refusal)) continue;
      reads(state, side, refusal);
      same(
        rules.decide(twin, side, action, anyDie),
        refusal,
        `the refusal of ${JSON.stringify(action)} depends on the enemy's secrets`,
      );
      tally.refusals++;
    }
  }

  for (const step of botGame(match)) {
    const { before, after, events, action } = step;
    try {
      // A refusal, an offer or a question that changed a frozen state would throw.
      freeze(after);
      if (action) tally.actions.add(action.kind);
      for (const { type, audience, data, summary } of events) {
        tally.events.add(type);
        ok(!/undefined|NaN|Infinity/.test(summary), summary);
        const stored = { type, audience, data: ruleSet.events[type].data.parse(json(data)) };
        for (const [viewer, state] of replays)
          if (mayKnow(viewer, audience)) replays.set(viewer, rules.evolve(state, stored));
      }
      for (const side of rules.awaiting(after).filter((each) => !rules.awaiting(before).includes(each))) {
        ok(
          events.some(({ audience }) => mayKnow(side, audience)),
          `${side} is awaited and was not told`,
        );
      }
      eventsNameOnlyWhatIsSeen(step);
      particulars.invariant(rules, step, match);
      tally.final = after;
      if (random() >= thoroughness && !rules.outcome(after)) continue;

      same(replays.get("referee"), after, "the replay differs from the live state");
      for (const viewer of ONLOOKERS) {
        const view = rules.view(after, viewer);
        ruleSet.view.parse(view);
        reads(after, viewer, view);
        same(rules.view(replays.get(viewer), viewer), view, `${viewer}'s view holds something that no event told him`);
        same(rules.awaiting(replays.get(viewer)), rules.awaiting(after), `${viewer} cannot tell who is awaited`);
      }
      for (const side of SIDES) {
        everyOfferIsAccepted(after, side);
        answersKeepSecrets(after, side);
      }
    } catch (fault: any) {
      const where = `${match.entry.id} [${match.options ?? ""}], seed ${match.seed}, ${rules.view(after, "referee").clock}`;
      const told = events
        .slice(-25)
        .map(({ summary }) => `  ${summary}`)
        .join("\n");
      throw new Error(`${fault.message} ${fault.cause ?? ""}\n${where}, after ${JSON.stringify(action)}:\n${told}`, {
        cause: fault,
      });
    }
  }
  return tally;
}
