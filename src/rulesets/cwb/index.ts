/** The Gamers' Civil War, Brigade Series, version 3.2. */
import { defineRuleSet, mayKnow, SIDES, type GameOption, type Moment, type RuleSet } from "../../kit";
import { attempts } from "./actions/attempts";
import { actions } from "./actions/declared";
import { legalActions } from "./actions/legal-actions";
import { actionRules } from "./actions/plans";
import { analysisOf } from "./analysis";
import { authoringWith } from "./authoring";
import { bookletRules } from "./booklet";
import { withAdded } from "./booklet/added-rules";
import type { BookletRules } from "./booklet/booklet-rule";
import { randomBot } from "./bots/random";
import { tacticalBot } from "./bots/tactical";
import { veteranBot } from "./bots/veteran";
import { prospects } from "./bots/veteran/prospects";
import { sample } from "./bots/veteran/sample";
import { leader, worth } from "./bots/veteran/worth";
import { drawDispatch } from "./dispatch/picture";
import { CwbDispatchWriter } from "./dispatch/writer";
import { events } from "./events";
import { evolve } from "./events/evolve";
import { battleAt } from "./movement/bridges";
import { SERIES_OPTIONS } from "./options";
import { turnOf, type Position } from "./position";
import { answers } from "./questions/answers";
import { questions } from "./questions/declared";
import { CwbRecorder } from "./recorder";
import { refereeing } from "./referee";
import { corrections } from "./referee/declared";
import { resolve } from "./resolution";
import { battleToBegin, type Battle } from "./scenario/battle";
import type { ScenarioContent } from "./scenario/content";
import { bookletFile, scenarioFile } from "./scenario/files";
import { forcesFile } from "./scenario/forces-file";
import { mapFile } from "./scenario/map-file";
import { prepareBattle } from "./scenario/prepare";
import { awaiting, beginSetUp } from "./sequence";
import { bookletOptions, refuseTogether } from "./set-up/changes";
import { staff } from "./staff";
import { EMPTY_TABLE, type State } from "./state";
import { teams } from "./teams";
import { view } from "./view/declared";
import { report } from "./view/report";
import { viewOf } from "./view/view";
import { warnings } from "./warnings";

function optionsOf(battle: Battle): GameOption[] {
  const series = Object.values(SERIES_OPTIONS).filter(({ id }) => !battle.booklet.barredOptions.includes(id));
  return [...series, ...bookletOptions(battle)].map(({ id, title, description }) => ({ id, title, description }));
}

function momentOf(at: Position): Moment {
  const { turn, phase, phasing, verdict } = at.state;
  return {
    turn,
    lastTurn: at.battle.turns.length,
    time: turnOf(at).time,
    phase: turn === 0 || verdict ? phase : `${phasing} ${phase}`,
  };
}

/** The series, for scenarios that name no special rules but these. */
const seriesWith = (known: BookletRules): RuleSet<State> =>
  defineRuleSet({
    id: "cwb",
    builtIn: true,
    title: "Civil War, Brigade Series",
    version: 4,
    files: { scenario: scenarioFile, booklet: bookletFile, forces: forcesFile, map: mapFile },
    prepare: (content: ScenarioContent) => prepareBattle(content, known),
    withSpecialRules: (more) => seriesWith(withAdded(known, more)),
    authoring: authoringWith(known, (rules, content) => seriesWith(rules).prepare({ ...content })),
    battleAt,
    battleToBegin,
    options: optionsOf,
    checkOptions: refuseTogether,
    optionsChosen: ({ state }, viewer) =>
      SIDES.filter((side) => mayKnow(viewer, side)).flatMap((side) => state.armies[side].variants),
    initial: EMPTY_TABLE,
    events,
    evolve,
    recorder: CwbRecorder,
    begin: beginSetUp,
    actions,
    ...actionRules,
    afterPlay: resolve,
    legalActions,
    attempts,
    warnings,
    awaiting: ({ state }) => awaiting(state),
    outcome: ({ state: { verdict } }) => verdict && { winner: verdict.winner, summary: verdict.summary },
    moment: momentOf,
    view,
    viewVersion: 3,
    viewOf,
    questions,
    answers,
    report,
    corrections,
    refereeing,
    teams,
    staff,
    analysis: analysisOf,
    dispatches: { writer: (battle, start) => new CwbDispatchWriter(battle, start), draw: drawDispatch },
    judgement: { sample, leader, worth, prospects },
    bots: { tactical: tacticalBot, random: randomBot, veteran: veteranBot },
  });

export const cwb = seriesWith(bookletRules);
