/** What a whole command's move would cost or risk. */
import type { Side, SideSeat, Warning } from "../../../kit";
import { Rehearsal } from "../planning/rehearsal";
import type { Position } from "../position";
import { warnings } from ".";

type Warner = (at: Position, side: Side, input: unknown, seat: SideSeat) => readonly Warning[];

/** Each action is weighed where the earlier ones leave things: guns that are safe now may unlimber under fire. */
export function warningsAlong(at: Position, { side, seat, actions }: Rehearsal): (Warning & { action: number })[] {
  const again = new Rehearsal(at, side, seat);
  return actions.flatMap((action, index) => {
    const told = (warnings[action.kind] as Warner | undefined)?.(again.at, side, action.input, seat) ?? [];
    again.take(action);
    return told.map((warning) => ({ action: index, ...warning }));
  });
}
