/** Where one fire, charge or run of moves ends in the log, and the next begins. */
import type { CwbFired, CwbMoved, CwbPiecesRemoved, CwbStacksSeen } from "../../../generated/graphql";
import type { Narrator } from "../../../kit/episodes";
import type { LogLine } from "../../../kit/rule-set-ui";

/** All that a viewer learns of the enemy's moves is how his stacks look afterwards. */
export const isLook = ({ type }: LogLine): boolean => type === "cwb.stacksSeen" || type === "cwb.stacksSighted";

interface Places {
  readonly hex?: string;
  readonly approach?: string;
  readonly from?: readonly string[];
  readonly path?: readonly string[];
  readonly vacated?: readonly string[];
  readonly stacks?: CwbStacksSeen["stacks"];
  readonly placed?: readonly { readonly hex: string }[];
}

export function hexesOf({ json }: LogLine): string[] {
  const { hex, approach, from = [], path = [], vacated = [], stacks = [], placed = [] } = json as Places;
  const named = [hex, approach].filter((one) => one !== undefined);
  return [...named, ...from, ...path, ...vacated, ...[...stacks, ...placed].map((one) => one.hex)];
}

export const narrator: Narrator = {
  opens(line, current) {
    const inClash = current?.kind === "clash";
    if (isLook(line)) {
      if (line.bookkeeping) return undefined;
      const fought = new Set(inClash ? current.lines.flatMap(hexesOf) : []);
      return hexesOf(line).some((hex) => fought.has(hex)) ? undefined : "moves";
    }
    switch (line.type) {
      case "cwb.closeCombatBegan":
        return "clash";
      case "cwb.fired":
        // At no range it is part of a close combat.
        return (line.json as CwbFired).range > 0 || !inClash ? "clash" : undefined;
      case "cwb.moved":
        return (line.json as CwbMoved).manner === "march" || !inClash ? "moves" : undefined;
      case "cwb.entered":
        return "moves";
      case "cwb.piecesRemoved":
        return (line.json as CwbPiecesRemoved).removal === "destroyed" && !inClash ? "clash" : undefined;
      case "cwb.destructionSeen":
      case "cwb.casualtiesTaken":
        return inClash ? undefined : "clash";
      default:
        return undefined;
    }
  },
  decides: ({ type }) => type === "cwb.closeCombatDecided",
};
