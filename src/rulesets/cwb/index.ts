/** The Gamers' Civil War, Brigade Series, version 3.2. */
import { isRefusal, mayKnow, SIDES, type Content, type Dice, type Rules, type RuleSet } from "../../kit";
import { decide } from "./actions/decide";
import { actions, type CwbAction } from "./actions/declared";
import { legalActions } from "./actions/legal-actions";
import { choices } from "./actions/offer";
import { analysisOf } from "./analysis";
import { authoring } from "./authoring";
import { bookletRules } from "./booklet";
import { randomBot } from "./bots/random";
import { tacticalBot } from "./bots/tactical";
import { events, type CwbEvent } from "./events";
import { evolve } from "./events/evolve";
import { positionOf } from "./movement/bridges";
import { SERIES_OPTIONS } from "./options";
import { turnOf } from "./position";
import { answer } from "./questions/answers";
import { questions, type ArgsOf, type Question } from "./questions/declared";
import { corrections, refereeingOf } from "./referee";
import { prepareBattle, type ScenarioContent } from "./scenario/battle";
import { bookletFile, scenarioFile } from "./scenario/files";
import { forcesFile } from "./scenario/forces-file";
import { mapFile } from "./scenario/map-file";
import { awaiting, beginSetUp } from "./sequence";
import { bookletOptions, refuseTogether } from "./set-up/changes";
import { EMPTY_TABLE, type State } from "./state";
import { Umpire } from "./umpire";
import { view } from "./view/declared";
import { report } from "./view/report";
import { viewOf } from "./view/view";

function prepare(content: Content): Rules<State> {
  const battle = prepareBattle(content as unknown as ScenarioContent, bookletRules);
  const apply = (state: State, event: CwbEvent): State => evolve(state, event, battle.watched);
  const umpireFor = (state: State, dice: Dice): Umpire =>
    new Umpire(positionOf(battle, state).battle, state, apply, dice);
  const series = Object.values(SERIES_OPTIONS).filter(({ id }) => !battle.booklet.barredOptions.includes(id));
  return {
    options: [...series, ...bookletOptions(battle)].map(({ id, title, description }) => ({
      id,
      title,
      description,
    })),
    checkOptions: (options) => refuseTogether(battle, options),
    initial: EMPTY_TABLE,
    begin(options, dice) {
      const umpire = umpireFor(EMPTY_TABLE, dice);
      beginSetUp(umpire, options);
      return umpire.decision();
    },
    decide(state, side, action, dice) {
      const umpire = umpireFor(state, dice);
      const refusal = decide(umpire, side, action as CwbAction);
      return isRefusal(refusal) ? refusal : umpire.decision();
    },
    evolve: (state, event) => apply(state, event as CwbEvent),
    awaiting,
    outcome: ({ verdict }) => verdict && { winner: verdict.winner, summary: verdict.summary },
    moment: (state) => ({
      turn: state.turn,
      lastTurn: battle.turns.length,
      time: turnOf({ battle, state }).time,
      phase: state.turn === 0 || state.verdict ? state.phase : `${state.phasing} ${state.phase}`,
    }),
    optionsChosen: (state, viewer) =>
      SIDES.filter((side) => mayKnow(viewer, side)).flatMap((side) => state.armies[side].variants),
    view: (state, viewer) => viewOf(positionOf(battle, state), viewer),
    legalActions: (state, side) => legalActions(positionOf(battle, state), side),
    ask: (state, viewer, name, args) =>
      answer(positionOf(battle, state), viewer, name as Question, args as ArgsOf<Question>),
    report: (state) => report({ battle, state }),
    refereeing: refereeingOf(battle, umpireFor),
    analysis: analysisOf(battle),
  };
}

export const cwb: RuleSet<State> = {
  id: "cwb",
  title: "Civil War, Brigade Series",
  version: 2,
  files: { scenario: scenarioFile, booklet: bookletFile, forces: forcesFile, map: mapFile },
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
