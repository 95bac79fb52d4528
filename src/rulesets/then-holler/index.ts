/** Then Holler, Grinning Man Entertainment's card-driven regimental game. docs/then-holler.md numbers its rules. */
import { mapFile } from "../../geometry/table";
import { isRefusal, type Content, type Rules, type RuleSet } from "../../kit";
import { actions, choices, type HollerAction } from "./actions/declared";
import { legalActions } from "./actions/legal-actions";
import { plan } from "./actions/plans";
import { analysisOf } from "./analysis";
import { authoring } from "./authoring";
import { randomBot } from "./bots/random";
import { tacticalBot } from "./bots/tactical";
import { playOn } from "./cards/sequence";
import { events, type HollerEvent } from "./events/declared";
import { evolve } from "./events/evolve";
import { FREE_SET_UP, SMOKE } from "./options";
import { answer } from "./questions/answers";
import { questions, type ArgsOf, type Question } from "./questions/declared";
import { corrections, refereeingOf } from "./referee";
import { prepareBattle } from "./scenario/battle";
import { forcesFile, scenarioFile, type ScenarioContent } from "./scenario/files";
import { begin } from "./set-up";
import { awaiting, EMPTY_TABLE, type State } from "./state";
import { Umpire } from "./umpire";
import { report } from "./view/report";
import { momentOf, view, viewOf } from "./view/view";

function prepare(content: Content): Rules<State> {
  const battle = prepareBattle(content as unknown as ScenarioContent);
  return {
    options: [SMOKE, FREE_SET_UP],
    checkOptions: () => undefined,
    initial: EMPTY_TABLE,
    begin(options, dice) {
      const umpire = new Umpire(battle, EMPTY_TABLE, dice);
      begin(umpire, options);
      return umpire.decision();
    },
    decide(state, side, action, dice) {
      const deed = plan({ battle, state }, side, action as HollerAction);
      if (isRefusal(deed)) return deed;
      const umpire = new Umpire(battle, state, dice);
      deed(umpire);
      // Standing orders are private, so setting them must move nothing on the table.
      if (!state.settingUp && action.kind !== "setStandingOrders") playOn(umpire);
      return umpire.decision();
    },
    evolve: (state, event) => evolve(state, event as HollerEvent),
    awaiting,
    outcome: ({ result }) => result && { winner: result.winner ?? null, summary: result.verdict },
    moment: (state) => momentOf({ battle, state }),
    optionsChosen: () => [],
    view: (state, viewer) => viewOf({ battle, state }, viewer),
    legalActions: (state, side) => legalActions({ battle, state }, side),
    ask: (state, _viewer, name, args) => answer({ battle, state }, name as Question, args as ArgsOf<Question>),
    report: (state) => report({ battle, state }),
    refereeing: refereeingOf(battle),
    analysis: analysisOf(battle),
  };
}

export const thenHoller: RuleSet<State> = {
  id: "then-holler",
  title: "Then Holler",
  version: 1,
  files: { scenario: scenarioFile, forces: forcesFile, map: mapFile },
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
