import { listed, sideName, SIDES } from "../../../kit";
import type { Piece } from "../pieces";
import type { Position } from "../state";
import { scoreOf } from "../victory";

/** How each army has fared. */
export function report(at: Position): string[] {
  const { regiments, leaders, result } = at.state;
  const armies = SIDES.map((side) => {
    const { standsLost, startingStands, holdsObjective } = scoreOf(at, side);
    const lost = (what: string, pieces: readonly Piece[]): string[] => {
      const names = pieces.filter((each) => each.side === side && each.status === "lost").map(({ name }) => name);
      return names.length > 0 ? [`${what}: ${listed(names)}`] : [];
    };
    const events = [
      `${standsLost} of ${startingStands} stands lost`,
      ...lost("destroyed or fled", regiments),
      ...lost("leaders killed", leaders),
      ...(holdsObjective ? [`holds ${at.battle.objective?.area.name}`] : []),
    ];
    return `${sideName(side)}: ${events.join("; ")}.`;
  });
  return [...armies, ...(result?.breakdown ?? [])];
}
