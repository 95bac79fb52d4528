/** Courageous gestures (FF-112 to FF-115). */
import { ruledOn } from "../../../kit";
import { gestureFor, type GestureFate } from "../charts";
import { loseOfficer, officerWith } from "../command/fallen";
import { attachedTo, idsOf, inWords, type Placed, type Position } from "../position";
import type { FuryRecorder } from "../recorder";
import { leadOf } from "./melee";

/** The officers with one side's units who may make a gesture now. */
export function whoMayGesture(at: Position, units: readonly Placed[]): string[] {
  const { battle, state } = at;
  if (!battle.rules.includes("courageousGestures") || state.gestured[leadOf(units).side] === state.turn) return [];
  return units.flatMap((unit) => [
    ...idsOf(attachedTo(at, unit).filter(({ gestured, replacedIn }) => !gestured && replacedIn === undefined)),
    ...(unit.commander && !unit.commander.gestured && !unit.commander.lost ? [unit.id] : []),
  ]);
}

const TOLD: Readonly<Record<GestureFate, string>> = {
  killed: "is shot dead",
  mortallyWounded: "falls mortally wounded",
  wounded: "is wounded",
  injured: "is injured",
  relieved: "is relieved of command for it",
  slightlyHit: "is only grazed",
  unhurt: "is not touched",
};

/** Gives what it adds to his side's total. */
export function makeGesture(recorder: FuryRecorder, officer: string): number {
  const { name, side } = officerWith(recorder, officer);
  const die = recorder.die(20);
  const { modifier, fate, lost, basis } = gestureFor(die);
  const effect =
    modifier === 0 ? "" : `: his men are ${modifier > 0 ? `heartened (+${modifier})` : `dismayed (${modifier})`}`;
  recorder.announce(
    "fire-and-fury.gestureMade",
    { side, officer, gestureFate: fate, gestureModifier: modifier },
    `${name} rides out before his men, and ${TOLD[fate]}${effect}.`,
    [ruledOn(basis, "FF-114", inWords(fate), { table: "gesture", dice: [die] })],
  );
  if (lost) loseOfficer(recorder, officer, "is lost to his command", ruledOn("house", "FF-115", "lost"));
  return modifier;
}
