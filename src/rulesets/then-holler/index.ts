/** Then Holler, Grinning Man Entertainment's card-driven regimental game. docs/then-holler.md numbers its rules. */
import { mapFile } from "../../geometry/table";
import { defineRuleSet } from "../../kit";
import { attempts } from "./actions/attempts";
import { actions, choices } from "./actions/declared";
import { legalActions } from "./actions/legal-actions";
import { plans, refuseTiming } from "./actions/plans";
import { warnings } from "./actions/warnings";
import { analysisOf } from "./analysis";
import { authoring } from "./authoring";
import { leader, sample, worth } from "./bots/judgement";
import { randomBot } from "./bots/random";
import { tacticalBot } from "./bots/tactical";
import { veteranBot } from "./bots/veteran";
import { playOn } from "./cards/sequence";
import { drawDispatch } from "./dispatch/picture";
import { HollerDispatchWriter } from "./dispatch/writer";
import { events } from "./events/declared";
import { evolve } from "./events/evolve";
import { FREE_SET_UP, SMOKE } from "./options";
import { answers } from "./questions/answers";
import { questions } from "./questions/declared";
import { refereeing } from "./referee";
import { corrections } from "./referee/corrections";
import { prepareBattle } from "./scenario/battle";
import { forcesFile, scenarioFile } from "./scenario/files";
import { begin } from "./set-up";
import { awaiting, EMPTY_TABLE } from "./state";
import { report } from "./view/report";
import { momentOf, view, viewOf } from "./view/view";

export const thenHoller = defineRuleSet({
  id: "then-holler",
  builtIn: true,
  title: "Then Holler",
  version: 2,
  files: { scenario: scenarioFile, forces: forcesFile, map: mapFile },
  prepare: prepareBattle,
  authoring,
  options: () => [SMOKE, FREE_SET_UP],
  initial: EMPTY_TABLE,
  events,
  evolve,
  begin,
  actions,
  refuseTiming,
  plans,
  afterPlay: (recorder) => {
    if (!recorder.state.settingUp) playOn(recorder);
  },
  choices,
  legalActions,
  attempts,
  warnings,
  awaiting: ({ state }) => awaiting(state),
  outcome: ({ state: { result } }) => result && { winner: result.winner ?? null, summary: result.verdict },
  moment: momentOf,
  view,
  viewOf,
  questions,
  answers,
  report,
  corrections,
  refereeing,
  analysis: analysisOf,
  dispatches: { writer: (battle, start) => new HollerDispatchWriter(battle, start), draw: drawDispatch },
  judgement: { sample, leader, worth },
  bots: { tactical: tacticalBot, random: randomBot, veteran: veteranBot },
});
