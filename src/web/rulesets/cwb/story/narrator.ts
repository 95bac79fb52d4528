/** Where one fire, charge or run of moves ends in the log, and the next begins. */
import type { CwbFired, CwbMoved, CwbPiecesRemoved, CwbStacksSeen } from "../../../generated/graphql";
import type { Narrator } from "../../../kit/episodes";
import type { LogLine } from "../../../kit/rule-set-ui";
import { countersIn } from "../roster";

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

/** A stack is seen anew at each hex of a retreat and each turn of a march. One look at how it ended is enough. */
function passingLooks(lines: readonly LogLine[]): LogLine[] {
  const looks = lines.filter(isLook).map((line) => ({ line, stacks: (line.json as Places).stacks ?? [] }));
  const endings = new Map<string, { state: string; line: LogLine }>();
  for (const { line, stacks } of looks) {
    for (const stack of stacks) {
      const { side, hex, formation, facing, morale, lowAmmo } = stack;
      const [name, state] = [`${side} ${countersIn(stack)[0]}`, [hex, formation, facing, morale, lowAmmo].join()];
      if (endings.get(name)?.state !== state) endings.set(name, { state, line });
    }
  }
  const telling = new Set([...endings.values()].map(({ line }) => line));
  return looks.filter(({ line, stacks }) => stacks.length > 0 && !telling.has(line)).map(({ line }) => line);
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
  attackerOf: ({ type, json }) =>
    ["cwb.fired", "cwb.closeCombatBegan"].includes(type) ? (json as CwbFired).side : undefined,
  decides: ({ type }) => type === "cwb.closeCombatDecided",
  needless: passingLooks,
  isHarmless: ({ type, json }) => type === "cwb.fired" && (json as CwbFired).losses === 0,
};
