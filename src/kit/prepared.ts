/**
 * Turns a definition into the `Rules` that the engine calls. The engine has checked each action, event and argument
 * against its declaration, so this is the one place where they are given their declared types.
 */
import type { z } from "zod";
import {
  isRefusal,
  must,
  type ActionOf,
  type ActionTable,
  type Analysis,
  type Content,
  type Dice,
  type DispatchScene,
  type EventOf,
  type EventTable,
  type Outlook,
  type QuestionTable,
  type Refereeing,
  type Rules,
  type SeatCommand,
  type Side,
} from "../kernel";
import { attemptsIn } from "./attempts";
import { TypedSeat } from "./bots";
import type { ArgsOf, FileSchemas, FilesOf, RecordedEvent } from "./declared";
import type { RuleSetDefinition, ViewSchema } from "./definition";
import { offererFor, planAction, type Deed } from "./plans";
import { Recorder, type Position } from "./recorder";

/** The types forbid a deed to refuse, but a rule set may be written in JavaScript. */
function carryOut<R>(deed: Deed<R>, recorder: R, kind: string): void {
  if (typeof deed !== "function")
    throw new Error(`The plan of ${kind} must give a deed, which is a function, or a refusal`);
  if (isRefusal(deed(recorder))) throw new Error(`The deed of ${kind} refused. Only its plan may refuse`);
}

export function prepareRules<
  F extends FileSchemas,
  B,
  S,
  E extends EventTable,
  R extends Recorder<B, S, E>,
  A extends ActionTable,
  X extends ActionTable,
  Q extends QuestionTable,
  V extends ViewSchema,
  C extends z.ZodObject,
>(definition: RuleSetDefinition<F, B, S, E, R, A, X, Q, V, C>, content: Content): Rules<S> {
  const {
    prepare,
    initial,
    evolve,
    battleAt,
    judgement,
    dispatches,
    teams,
    staff,
    refereeing: referee = {},
  } = definition;
  const battle = prepare ? prepare(content as FilesOf<F>) : (content as B);
  const battleIn = (state: S): B => (battleAt ? battleAt(battle, state) : battle);
  const at = (state: S): Position<B, S> => ({ battle: battleIn(state), state });
  const commands: Partial<Record<Side, readonly SeatCommand[]>> = {};
  const drawScene = dispatches?.draw;
  const OwnRecorder = definition.recorder ?? Recorder<B, S, E>;
  // Events are applied with the battle as it began, just as they are when a game is loaded.
  const apply = (state: S, event: EventOf<E>): S => evolve(state, event, battle);
  const recorderAt = (state: S, dice: Dice): R => new OwnRecorder(battleIn(state), state, apply, dice) as R;

  const eachLegalAction: Rules<S>["eachLegalAction"] = (state, side, seat = side) => {
    const position = at(state);
    return definition.legalActions(position, side, offererFor(definition, position, side, seat), seat);
  };

  const refereeing: Refereeing<S> = {
    correct(state, correction, dice) {
      const { kind, input } = correction as ActionOf<X>;
      const position = at(state);
      const deed = referee.refuseTiming?.(position) ?? must(referee.plans, "corrections")[kind](position, input);
      if (isRefusal(deed)) return deed;
      const recorder = recorderAt(state, dice);
      carryOut(deed, recorder, kind);
      if (recorder.decision().events.length > 0) referee.afterCorrection?.(recorder);
      return recorder.decision();
    },
    correctable: (state) => referee.correctable?.(at(state)) ?? [],
    concerns: (state, event, viewer) => referee.concerns?.(at(state), event as RecordedEvent<E>, viewer) ?? [],
    revealed: (state, side, action, shown) =>
      referee.revealed?.(at(state), side, action as ActionOf<A>, shown as readonly RecordedEvent<E>[]) ?? true,
    isInterrupted: (state) => referee.isInterrupted?.(at(state)) ?? false,
    sighted: (before, after, side) => referee.sighted?.(at(before), at(after), side) ?? false,
  };

  return {
    options: definition.options?.(battle) ?? [],
    checkOptions: (options) => definition.checkOptions?.(battle, options),
    initial,
    begin(options, dice, pace = "LIVE") {
      const opening = definition.battleToBegin?.(battle, options) ?? battleIn(initial);
      const recorder = new OwnRecorder(opening, initial, apply, dice) as R;
      definition.begin(recorder, options, pace);
      return recorder.decision();
    },
    decide(state, side, action, dice, seat = side) {
      const deed = planAction(definition, at(state), side, action as ActionOf<A>, seat);
      if (isRefusal(deed)) return deed;
      const recorder = recorderAt(state, dice);
      carryOut(deed, recorder, action.kind);
      // A META action can be taken out of turn and in secret, so it must not move play on.
      if (definition.actions[action.kind]?.category === "PLAY") definition.afterPlay?.(recorder);
      return recorder.decision();
    },
    evolve: (state, event) => apply(state, event as EventOf<E>),
    awaiting: (state) => definition.awaiting(at(state)),
    outcome: (state) => definition.outcome(at(state)),
    moment: (state) => definition.moment(at(state)),
    optionsChosen: (state, viewer) => definition.optionsChosen?.(at(state), viewer) ?? [],
    view: (state, viewer, last) =>
      definition.viewOf(at(state), viewer, last && { at: at(last.state), view: last.view as z.infer<V> }) as {
        readonly clock: string;
      },
    legalActions: (state, side, seat) => [...eachLegalAction(state, side, seat)],
    eachLegalAction,
    attempts: (state, side, kind, subject, seat) => attemptsIn(definition, at(state), { side, seat, kind, subject }),
    warnings(state, side, action, seat) {
      const taken = action as ActionOf<A>;
      const warningsOf = definition.warnings?.[taken.kind];
      if (!warningsOf || isRefusal(planAction(definition, at(state), side, taken, seat))) return [];
      return warningsOf(at(state), side, taken.input, seat);
    },
    ask(state, viewer, name, args) {
      const { answers } = definition;
      if (!answers || !Object.hasOwn(answers, name)) throw new Error(`${definition.title} has no question "${name}"`);
      return answers[name as keyof Q](at(state), viewer, args as ArgsOf<Q, keyof Q>);
    },
    report: (state) => definition.report?.(at(state)) ?? [],
    refereeing,
    teams: teams && {
      commands: (side) => (commands[side] ??= teams.commands(battle, side)),
      withTeams: teams.withTeams,
      awaitedSeats: (state, side) => teams.awaitedSeats(at(state), side),
      conflicts: (then, now, side, action) => teams.conflicts(at(then), at(now), side, action as ActionOf<A>),
    },
    staff: staff && {
      closers: staff.closers,
      commands: (state, side) => staff.commands(at(state), side),
      work: (state, side) => staff.work(at(state), side),
      checkInstruction: (state, instruction) => staff.checkInstruction(at(state), instruction),
      play: (seat, brief) => staff.play(new TypedSeat(seat), brief),
    },
    analysis: definition.analysis?.(battle) as Analysis<S> | undefined,
    dispatches: dispatches && {
      writer: (start) => dispatches.writer(battle, start as Outlook<z.infer<V>>),
      draw: drawScene && ((scene) => drawScene(battle, scene as DispatchScene<z.infer<V>>)),
    },
    judgement: judgement && {
      sample: (seat) => judgement.sample(battle, new TypedSeat(seat)),
      leader: (state) => judgement.leader(at(state)),
      worth: (state, side) => judgement.worth(at(state), side),
      prospects: (state, side) => (judgement.prospects ?? judgement.worth)(at(state), side),
    },
  };
}
