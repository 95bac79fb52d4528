/** What must hold of every game of any rule set. Each law throws when it is broken. */
import { ok } from "node:assert/strict";
import { botRandom } from "../engine/dice";
import type { GameState } from "../engine/game";
import { throwIn } from "../engine/hindsight/throws";
import { awaitedSeatsIn, seated, seatsOfSide } from "../engine/teams";
import { isRefusal, mayKnow, must, SIDES, VIEWERS } from "../kernel";
import type { Action, Dice, NewEvent, Rules, Side, SideSeat, Viewer } from "../kernel";
import { play, preparedFor, type Match, type Played, type Step } from "./bot-game";
import { checkBounds } from "./bounds";
import { DispatchLaw } from "./dispatches";
import { checkReasons } from "./reasons";
import { ReplayLaw } from "./replay";
import { freeze, json, same } from "./same";
import { Witness, type Naming } from "./unseen-names";

/** What a rule set adds to the laws. `S` is its state and `V` its view. */
export interface Particulars<S = unknown, V = unknown> {
  /** Checked after every action. It throws if it is broken. */
  invariant?(rules: Rules, step: Step<S>, match: Match): void;
  /** Questions worth asking from a side's view, to see that the answers keep the enemy's secrets. */
  questions?(view: V, random: () => number): [name: string, args: object][];
  /** Actions that a careless player might try, most of them illegal. */
  blunders?(view: V, random: () => number): Action[];
  /** For a game in which pieces can be out of sight. */
  naming?(rules: Rules, match: Match): Naming | undefined;
}

/** What a match put to the test. */
export interface Tally<S = unknown> {
  /** The kinds of action played, and the types of event recorded. */
  readonly actions: Set<string>;
  readonly events: Set<string>;
  offers: number;
  refusals: number;
  takeBacks: number;
  final: S;
}

const ONLOOKERS: Viewer[] = [...SIDES, "spectator"];
/** Of a position's offers, about this many are tried. */
const OFFERS_TRIED = 40;
/** The share of positions at which a seat asks why something is not offered. */
const REASONS_ASKED = 0.1;

/** Plays a match to its end under the laws. `thoroughness` is the share of positions at which the costly ones are checked. */
export function checkLaws<S = unknown, V = unknown>(
  match: Match,
  particulars: Particulars<S, V> = {},
  thoroughness = 1,
): Tally<S> {
  const prepared = preparedFor(match.entry);
  const { ruleSet, rules } = prepared;
  const random = botRandom(match.seed, "laws");
  const curiosity = botRandom(match.seed, "reasons");
  const anyDie: Dice = (_audience, faces) => 1 + Math.floor(random() * faces);
  const tally: Tally = { actions: new Set(), events: new Set(), offers: 0, refusals: 0, takeBacks: 0, final: null };
  const replay = new ReplayLaw(prepared);
  // A viewer's twin has only his own events, so it is the real game with every secret that is kept from him changed.
  const twins = new Map(VIEWERS.map((viewer): [Viewer, unknown] => [viewer, rules.initial]));
  const lastViews = new Map<Viewer, { readonly state: unknown; readonly view: unknown }>();
  const naming = particulars.naming?.(rules, match);
  const witnesses = new Map(naming ? ONLOOKERS.map((viewer) => [viewer, new Witness(naming, viewer)]) : []);
  const { dispatches } = rules;
  const dispatchLaws = new Map(
    dispatches
      ? ONLOOKERS.map((viewer) => [viewer, new DispatchLaw(rules, dispatches, viewer, match.options ?? [])])
      : [],
  );

  /** The end of the battle lifts the fog. */
  function reads(state: unknown, viewer: Viewer, texts: unknown): void {
    if (!rules.outcome(state)) witnesses.get(viewer)?.read(texts);
  }

  /** A viewer's luck is added up from what the rule set says of each roll that he is shown. */
  function diceKeepSecrets(event: NewEvent): void {
    if (event.rolls.length === 0) return;
    const thrown = throwIn(rules, event, twins.get("referee"));
    for (const viewer of ONLOOKERS.filter((each) => mayKnow(each, event.audience)))
      same(throwIn(rules, event, twins.get(viewer)), thrown, `${viewer}'s luck holds something that no event told him`);
  }

  function eventsTellWhatTheyShould({ before, after, events }: Step): void {
    for (const event of events) {
      const { type, audience, data, summary } = event;
      diceKeepSecrets(event);
      tally.events.add(type);
      ok(!/undefined|NaN|Infinity/.test(summary), `a summary has a gap in it: ${summary}`);
      const stored = { type, audience, data: must(ruleSet.events[type], type).data.parse(json(data)) };
      for (const [viewer, state] of twins)
        if (mayKnow(viewer, audience)) twins.set(viewer, rules.evolve(state, stored));
    }
    for (const side of rules.awaiting(after).filter((each) => !rules.awaiting(before).includes(each))) {
      ok(
        events.some(({ audience }) => mayKnow(side, audience)),
        `${side} is awaited and was not told`,
      );
    }
    // An action's events arrive together, so one may name a piece that the next one shows.
    for (const [viewer, witness] of witnesses) {
      const told = events.filter(({ audience }) => mayKnow(viewer, audience));
      for (const event of told) witness.see(event);
      // An event's data may hold an id that both players know, although a spectator has not been shown the piece.
      for (const { summary, rulings, data } of told)
        reads(after, viewer, [summary, rulings, viewer !== "spectator" && data]);
    }
  }

  function viewKeepsSecrets({ meta, position: state }: GameState, viewer: Viewer): void {
    const [view, twin] = [rules.view(state, viewer), twins.get(viewer)];
    ruleSet.view.parse(view);
    const fromLast = rules.view(state, viewer, lastViews.get(viewer));
    same(fromLast, view, `${viewer}'s view depends on the last view that it is made from`);
    lastViews.set(viewer, { state, view: fromLast });
    reads(state, viewer, view);
    same(rules.view(twin, viewer), view, `${viewer}'s view holds something that no event told him`);
    same(rules.awaiting(twin), rules.awaiting(state), `${viewer} cannot tell who is awaited`);
    const seatsIn = (position: unknown): unknown => awaitedSeatsIn(rules, { meta, position }, viewer);
    same(seatsIn(twin), seatsIn(state), `the seats that ${viewer} is told are awaited depend on a secret`);
    // With who is awaited, this is all that notices and a player's list of games take from the rules.
    same(rules.moment(twin), rules.moment(state), `${viewer} cannot tell the turn and phase`);
  }

  /** A dispatch for each turn. Pictures are dear, so there is one for a viewer in each of the first three. */
  function dispatchesKeepSecrets({ before, after, events }: Step): void {
    const { turn } = rules.moment(after);
    const isDue =
      rules.outcome(after) !== undefined || (before !== rules.initial && rules.moment(before).turn !== turn);
    for (const [viewer, law] of dispatchLaws) {
      law.add(events);
      if (isDue) reads(after, viewer, law.check(after, twins.get(viewer), viewer === ONLOOKERS[turn - 2]));
    }
  }

  function everyOfferIsAccepted(game: GameState, side: Side, seat: SideSeat): void {
    const state = game.position;
    const offers = rules.legalActions(state, side, seat);
    reads(state, side, offers);
    const canPlay = offers.some(({ example }) => ruleSet.actions[example.kind]?.category === "PLAY");
    const isAwaited = awaitedSeatsIn(rules, game, side).includes(seat);
    ok(canPlay === isAwaited, `${seat} must have a play exactly when it is awaited`);
    for (const { example, choices } of offers.filter(() => random() < OFFERS_TRIED / offers.length)) {
      ruleSet.choices.parse(choices);
      const input = must(ruleSet.actions[example.kind], example.kind).input.parse(json(example.input));
      const decision = rules.decide(state, side, { kind: example.kind, input }, anyDie, seat);
      if (isRefusal(decision))
        throw new Error(`${JSON.stringify(example)} was offered, and refused: ${decision.message}`);
      const warningsIn = (position: unknown): unknown =>
        rules.warnings?.(position, side, { kind: example.kind, input }, seat) ?? [];
      const warnings = warningsIn(state);
      reads(state, side, warnings);
      same(warningsIn(twins.get(side)), warnings, `the warnings of ${example.kind} depend on the enemy's secrets`);
      tally.offers++;
    }
    same(
      rules.legalActions(twins.get(side), side, seat),
      offers,
      `${seat}'s legal actions depend on the enemy's secrets`,
    );
  }

  function answersKeepSecrets(state: unknown, side: Side, seat: SideSeat): void {
    const [view, twin] = [rules.view(state, side) as V, twins.get(side)];
    for (const [name, args] of particulars.questions?.(view, random) ?? []) {
      const answer = rules.ask(state, side, name, args);
      if (!isRefusal(answer)) must(ruleSet.questions[name], name).answer.parse(answer);
      reads(state, side, answer);
      same(rules.ask(twin, side, name, args), answer, `${name} ${JSON.stringify(args)} depends on the enemy's secrets`);
    }
    if (curiosity() < REASONS_ASKED) reads(state, side, checkReasons(prepared, [state, twin], seat, curiosity));
    for (const action of particulars.blunders?.(view, random) ?? []) {
      const refusal = rules.decide(state, side, action, anyDie, seat);
      if (!isRefusal(refusal)) continue;
      reads(state, side, refusal);
      const what = `the refusal of ${JSON.stringify(action)} depends on the enemy's secrets`;
      same(rules.decide(twin, side, action, anyDie, seat), refusal, what);
      tally.refusals++;
    }
  }

  /** What the teammates did meanwhile is applied again, and must still fit. */
  function takeBacksUnderTeammatesAreSound(played: Played): void {
    const { stepped, side, seat: last, attempt } = played;
    for (const { id } of side ? seatsOfSide(stepped.game.meta, side) : []) {
      const undone = id === last ? undefined : attempt(id, { owner: "game", kind: "takeBack", input: {} });
      if (!undone || isRefusal(undone)) continue;
      const { position } = undone.game;
      const step: Played = { ...played, before: position, after: position, events: [], stepped: undone };
      particulars.invariant?.(rules, step as Step<S>, match);
      same(rules.moment(position), rules.moment(stepped.game.position), `${id}'s take-back changes the phase`);
      ok(awaitedSeatsIn(rules, undone.game, "referee").length > 0, `after ${id}'s take-back, nobody is awaited`);
    }
  }

  checkBounds(ruleSet);
  for (const played of play(match)) {
    const { after, events, action } = played;
    try {
      // Rules that change a state in place will now throw.
      freeze(after);
      if (action) tally.actions.add(action.kind);
      replay.add(played.stepped);
      const { game } = played.stepped;
      // Who sits where is public.
      for (const [viewer, position] of twins) twins.set(viewer, seated(rules, { meta: game.meta, position }));
      eventsTellWhatTheyShould(played);
      dispatchesKeepSecrets(played);
      particulars.invariant?.(rules, played as Step<S>, match);
      tally.final = after;
      if (random() >= thoroughness && !rules.outcome(after)) continue;
      replay.check();
      takeBacksUnderTeammatesAreSound(played);
      replay.takeBack(played);
      for (const viewer of ONLOOKERS) viewKeepsSecrets(game, viewer);
      for (const side of SIDES) {
        for (const { id: seat } of seatsOfSide(game.meta, side)) {
          everyOfferIsAccepted(game, side, seat);
          answersKeepSecrets(after, side, seat);
        }
      }
    } catch (fault) {
      const where = `${match.entry.id} [${match.options ?? ""}], seed ${match.seed}, ${rules.view(after, "referee").clock}`;
      const told = events.slice(-25).map(({ summary }) => `\n  ${summary}`);
      const what = (fault as Error).message;
      throw new Error(`${what}\n${where}, after ${JSON.stringify(action)}:${told.join("")}`, { cause: fault });
    }
  }
  return { ...tally, takeBacks: replay.takeBacks } as Tally<S>;
}
