import { must, type ActionCategory } from "../../kernel";
import { encodeAction, type ActionInput } from "../actions/input";
import { gameActionsOpen } from "../procedures";
import type { SideSituation } from "../procedures/situation";

export interface LegalAction {
  readonly kind: string;
  readonly category: ActionCategory;
  readonly label: string;
  readonly example: ActionInput;
  /** The rule set's typed choices; absent for the actions that every game has. */
  readonly choices?: unknown;
}

export function legalActionsIn(situation: SideSituation): LegalAction[] {
  const { prepared, game, side } = situation;
  if (game.meta.status !== "PLAYING") return [];
  const { ruleSet, rules } = prepared;
  const ofRules = rules.legalActions(game.position, side).map(({ label, example, choices }) => ({
    kind: example.kind,
    category: must(ruleSet.actions[example.kind], `declaration of the action ${example.kind}`).category,
    label,
    example: encodeAction(ruleSet, { owner: "rules", ...example }),
    choices,
  }));
  const ofGame = gameActionsOpen(situation).map(({ kind, label, input }) => ({
    kind,
    category: "META" as const,
    label,
    example: encodeAction(ruleSet, { owner: "game", kind, input }),
  }));
  return [...ofRules, ...ofGame];
}
