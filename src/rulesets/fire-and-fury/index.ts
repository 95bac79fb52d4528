/** Richard Hasenauer's Fire and Fury, the brigade game of 1990. */
import type { Content, Rules, RuleSet } from "../../kit";
import { decide } from "./actions/decide";
import { actions, choices, type FuryAction } from "./actions/declared";
import { legalActions } from "./actions/legal-actions";
import { analysisOf } from "./analysis";
import { authoring } from "./authoring";
import { randomBot } from "./bots/random";
import { tacticalBot } from "./bots/tactical";
import { events, type FuryEvent } from "./events";
import { evolve } from "./events/evolve";
import { optionsOf } from "./options";
import { answer } from "./questions/answers";
import { questions, type ArgsOf, type Question } from "./questions/declared";
import { corrections, refereeingOf } from "./referee";
import { files, prepareBattle, type ScenarioContent } from "./scenario";
import { awaiting, timeOf } from "./sequence";
import { deploy } from "./set-up";
import { EMPTY_TABLE, type State } from "./state";
import { Umpire } from "./umpire";
import { view } from "./view/declared";
import { report, viewOf } from "./view/view";

function prepare(content: Content): Rules<State> {
  const battle = prepareBattle(content as unknown as ScenarioContent);
  return {
    options: optionsOf(battle),
    checkOptions: () => undefined,
    initial: EMPTY_TABLE,
    begin(options, dice) {
      const umpire = new Umpire(battle, EMPTY_TABLE, dice);
      deploy(umpire, options);
      return umpire.decision();
    },
    decide(state, side, action, dice) {
      const umpire = new Umpire(battle, state, dice);
      return decide(umpire, side, action as FuryAction) ?? umpire.decision();
    },
    evolve: (state, event) => evolve(state, event as FuryEvent),
    awaiting,
    outcome: ({ verdict }) => verdict && { winner: verdict.winner, summary: verdict.summary },
    moment: (state) => ({
      turn: state.turn,
      lastTurn: battle.turns.length,
      time: timeOf({ battle, state }, state.turn),
      phase: state.turn === 0 || state.verdict ? state.phase : `${state.phasing} ${state.phase}`,
    }),
    optionsChosen: () => [],
    view: (state, viewer) => viewOf({ battle, state }, viewer),
    legalActions: (state, side) => legalActions({ battle, state }, side),
    ask: (state, _viewer, name, args) => answer({ battle, state }, name as Question, args as ArgsOf<Question>),
    report: (state) => report({ battle, state }),
    refereeing: refereeingOf(battle),
    analysis: analysisOf(battle),
  };
}

export const fireAndFury: RuleSet<State> = {
  id: "fire-and-fury",
  title: "Fire and Fury",
  version: 1,
  files,
  authoring,
  events,
  actions,
  questions,
  corrections,
  view,
  viewVersion: 1,
  choices,
  bots: { tactical: tacticalBot, random: randomBot },
  prepare,
};
