/** How Fire and Fury's log is cut into episodes, and what each line does to a figure. */
import { FuryObjectivesDocument } from "../../../generated/graphql";
import type * as Api from "../../../generated/graphql";
import type { Episode, Narrator } from "../../../kit/episodes";
import type { LogLine } from "../../../kit/rule-set-ui";
import { useAsk } from "../../../kit/use-ask";
import type { Chronicler } from "../story/chronicler";
import type { Effect } from "../story/effects";
import { facesOf, inWords } from "./faces";

const nameOf = ({ type }: LogLine): string => type.slice("fire-and-fury.".length);

/** A combat goes on through its gestures, and through each round of a desperate struggle. */
function isUndecided(current: Episode | undefined): boolean {
  const lines = current?.kind === "clash" ? current.lines : [];
  const round = lines.findLast((line) => nameOf(line) === "chargeFought");
  if (!round) return lines.some((line) => ["gestureMade", "choiceOffered"].includes(nameOf(line)));
  return (
    (round.json as Api.FireAndFuryChargeFought).chargeResult === "desperateStruggle" &&
    !lines.some((line) => nameOf(line) === "combatEnded")
  );
}

export const narrator: Narrator = {
  opens(line, current) {
    switch (nameOf(line)) {
      case "fired":
        return "clash";
      case "choiceOffered":
        if ((line.json as Api.FireAndFuryChoiceOffered).awaitedChoice.kind !== "gesture") return undefined;
        return isUndecided(current) ? undefined : "clash";
      case "gestureMade":
      case "chargeFought":
        return isUndecided(current) ? undefined : "clash";
      case "maneuvered":
        return "moves";
      case "moved": {
        // A brigade's move stays with its roll.
        const { unit } = line.json as Api.FireAndFuryMoved;
        const isSame =
          current?.kind === "moves" && current.lines.some(({ json }) => (json as { unit?: string }).unit === unit);
        return isSame ? undefined : "moves";
      }
      case "leaderMoved":
      case "leaderAttached":
        return current?.kind === "clash" ? undefined : "moves";
      case "retreated":
      case "advanced":
      case "standsLost":
      case "unitLost":
        return current && current.kind !== "aside" ? undefined : "clash";
      case "fireHeld":
        return "aside";
      default:
        return undefined;
    }
  },
  attackerOf: (line) =>
    ["fired", "chargeFought"].includes(nameOf(line)) ? (line.json as Api.FireAndFuryFired).side : undefined,
  decides: (line) => ["chargeFought", "orderDropped"].includes(nameOf(line)),
  // Whatever a fire does is a line of its own.
  isHarmless: (line) => nameOf(line) === "fired",
};

const BEATEN: Readonly<Record<Api.FireAndFuryChargeResult, readonly [attacker: string, defender: string]>> = {
  chargeRepulsed: ["repulsed", "holds"],
  attackFalters: ["falters", "holds"],
  assaultChecked: ["checked", "holds"],
  desperateStruggle: ["struggles", "struggles"],
  hardPressed: ["wins", "hard pressed"],
  drivenBack: ["wins", "driven back"],
  sweptFromTheField: ["wins", "swept away"],
};

function effectsOf(line: LogLine): Effect[] {
  const { json, rolls } = line;
  const { unit: id } = json as { unit: string };
  switch (nameOf(line)) {
    case "fired":
      return [{ id: (json as Api.FireAndFuryFired).target }];
    case "chargeFought": {
      const { attackers, defenders, chargeResult } = json as Api.FireAndFuryChargeFought;
      // Each side's lead unit has its own die.
      return [attackers, defenders].flatMap((ids, index) =>
        ids
          .slice(0, 1)
          .map((lead) => ({ id: lead, words: BEATEN[chargeResult][index], rolls: rolls.slice(index, index + 1) })),
      );
    }
    case "maneuvered":
      return [{ id, words: inWords((json as Api.FireAndFuryManeuvered).maneuverResult), isPassing: true }];
    case "orderDropped":
      return [{ id, words: "order dropped", isPassing: true }];
    case "standsLost":
      return [{ id, stands: (json as Api.FireAndFuryStandsLost).losses }];
    case "unitLost":
      return [{ id, words: inWords((json as Api.FireAndFuryUnitLost).unitFate), isGone: true }];
    case "leaderLost":
      return [{ id: (json as Api.FireAndFuryLeaderLost).officer, words: "commander lost", rolls: [] }];
    case "disordered":
    case "silenced":
    case "damaged":
      return [{ id, words: nameOf(line) }];
    default:
      return [];
  }
}

export const chronicler: Chronicler = {
  effectsOf,
  facesOf,
  useObjectives: () => useAsk(FuryObjectivesDocument, {}).data?.game?.fireAndFury?.victoryTerms?.objectives ?? [],
};
