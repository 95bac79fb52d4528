/** Richard Hasenauer's Fire and Fury, the brigade game of 1990. */
import { defineRuleSet } from "../../kit";
import { attempts } from "./actions/attempts";
import { actions, choices } from "./actions/declared";
import { legalActions } from "./actions/legal-actions";
import { plans } from "./actions/plans";
import { refuseTiming } from "./actions/timing";
import { warnings } from "./actions/warnings";
import { analysisOf } from "./analysis";
import { authoring } from "./authoring";
import { randomBot } from "./bots/random";
import { tacticalBot } from "./bots/tactical";
import { veteranBot } from "./bots/veteran";
import { leader, sample, worth } from "./bots/veteran/judgement";
import { drawDispatch } from "./dispatch/picture";
import { FuryDispatchWriter } from "./dispatch/writer";
import { events } from "./events";
import { evolve } from "./events/evolve";
import { optionsOf } from "./options";
import { answers } from "./questions/answers";
import { questions } from "./questions/declared";
import { FuryRecorder } from "./recorder";
import { refereeing } from "./referee";
import { corrections } from "./referee/declared";
import { files, prepareBattle } from "./scenario";
import { awaiting, carryOn } from "./sequence";
import { deploy } from "./set-up";
import { staff } from "./staff";
import { EMPTY_TABLE } from "./state";
import { teams } from "./teams";
import { view } from "./view/declared";
import { momentOf, report, viewOf } from "./view/view";

export const fireAndFury = defineRuleSet({
  id: "fire-and-fury",
  builtIn: true,
  title: "Fire and Fury",
  version: 3,
  files,
  prepare: prepareBattle,
  authoring,
  options: optionsOf,
  initial: EMPTY_TABLE,
  events,
  evolve,
  recorder: FuryRecorder,
  begin: deploy,
  actions,
  refuseTiming,
  plans,
  afterPlay: carryOn,
  choices,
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
  dispatches: { writer: (battle, start) => new FuryDispatchWriter(battle, start), draw: drawDispatch },
  judgement: { sample, leader, worth },
  bots: { tactical: tacticalBot, random: randomBot, veteran: veteranBot },
});
