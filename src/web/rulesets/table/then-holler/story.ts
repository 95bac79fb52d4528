/** How Then Holler's log is cut into episodes, and what each line does to a figure. */
import { HollerObjectiveDocument } from "../../../generated/graphql";
import type * as Api from "../../../generated/graphql";
import type { Narrator } from "../../../kit/episodes";
import type { LogLine } from "../../../kit/rule-set-ui";
import { useAsk } from "../../../kit/use-ask";
import type { Chronicler } from "../story/chronicler";
import type { Effect } from "../story/effects";
import { facesOf } from "./faces";

const nameOf = ({ type }: LogLine): string => type.slice("then-holler.".length);
const unitOf = ({ json }: LogLine): string | undefined => (json as { unit?: string }).unit;

export const narrator: Narrator = {
  opens(line, current) {
    switch (nameOf(line)) {
      case "cardTurned":
        return "aside";
      case "moved":
      case "leaderMoved":
        return "moves";
      case "fired":
      case "struck":
        return "clash";
      case "leaderRisked":
        return (line.json as Api.ThenHollerLeaderRisked).killed ? "clash" : undefined;
      case "commandRolled":
        return current?.kind === "clash" ? "aside" : undefined;
      case "routed":
      case "standLost":
      case "regimentLost":
        return current?.kind === "clash" && current.lines.some((other) => unitOf(other) === unitOf(line))
          ? undefined
          : "clash";
      default:
        return undefined;
    }
  },
  isFate: (line) => ["cardTurned", "deckShuffled"].includes(nameOf(line)),
  showsDice: (line) => nameOf(line) !== "cardTurned",
  decides: (line) => ["fired", "struck"].includes(nameOf(line)),
};

function effectsOf(line: LogLine): Effect[] {
  const [{ json }, id = ""] = [line, unitOf(line)];
  switch (nameOf(line)) {
    case "fired":
    case "struck": {
      const { target, combatGrade } = json as Api.ThenHollerStruck;
      return [{ id: target, fatigue: combatGrade }];
    }
    case "routed":
      return [{ id, words: "routed" }];
    case "standLost":
      return [{ id, stands: 1 }];
    case "regimentLost":
      return (json as Api.ThenHollerRegimentLost).routedOff
        ? [{ id, words: "ran from the field", isGone: true }]
        : [{ id, stands: 1, words: "destroyed", isGone: true }];
    case "leaderRisked": {
      const { leader, killed } = json as Api.ThenHollerLeaderRisked;
      return killed ? [{ id: leader, words: "killed", isGone: true }] : [];
    }
    default:
      return [];
  }
}

export const chronicler: Chronicler = {
  effectsOf,
  facesOf,
  useObjectives() {
    const terms = useAsk(HollerObjectiveDocument, {}).data?.game?.thenHoller?.victoryTerms;
    return terms?.objective ? [{ ...terms.objective, points: terms.objectivePoints ?? 0 }] : [];
  },
};
