/** Where an army that has panicked may go. */
import type { Hex } from "../../../geometry";
import { refuse, type Refusal, type Side } from "../../../kit";
import { armyOf, type Position } from "../position";
import type { OrderText } from "./order";

export const PANIC = "panic";

export const hasPanicked = (at: Position, side: Side): boolean => armyOf(at, side).notes[PANIC] !== undefined;

export const exitHex = ({ battle }: Position, name: string): Hex | undefined =>
  battle.map.place(name)?.hexes.find((hex) => battle.map.onEdge(hex));

export function panicExits(at: Position, side: Side, command?: string): string[] {
  const table = at.battle.booklet.panic?.[side];
  const lastResort =
    command !== undefined && (table?.lastResort.command ?? command) === command ? table?.lastResort.exits : [];
  return [...(table?.exits ?? []), ...(lastResort ?? [])].filter((name) => exitHex(at, name));
}

/** House ruling: after a panic, the only order is to leave by another of its exits. */
export function refuseInPanic(at: Position, side: Side, { command, steps, goals }: OrderText): Refusal | undefined {
  if (!hasPanicked(at, side)) return undefined;
  const exits = panicExits(at, side, command);
  const leaves = steps.every(
    ({ task, objective = "" }) => task === "exit" && exits.some((name) => exitHex(at, name) === exitHex(at, objective)),
  );
  return leaves && !goals?.length
    ? undefined
    : refuse("PANICKED", `The army has panicked, and may only exit by ${exits.join(" or ")}.`, PANIC);
}
