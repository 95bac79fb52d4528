/** Scenario 1: six brigades stay out of the attack until their commander wins initiative. */
import { distanceToNearest, type Hex } from "../../../../geometry";
import { houseRuled, refuse } from "../../../../kit";
import { hexOf } from "../../position";
import { knownEnemy } from "../../sight/enemy";
import type { BookletRule } from "../booklet-rule";
import { recall, remember, type Note } from "../notes";

const RULE = "Gaines Mill 6.1";
const SIDE = "confederate";
const RESERVES: Readonly<Record<string, readonly string[]>> = {
  AH: ["B-AH", "G-AH"],
  DH: ["A-DH", "C-DH", "G-DH", "Ro-DH"],
};
/** House ruling: to be in reserve is to keep beyond musket range. */
const MUSKET_RANGE = 2;

const commitment = (division: string): Note => ({ side: SIDE, key: `reserves of ${division}` });

export const mechanicsvilleReserves: BookletRule = {
  refuseDestination(at, side, pieces, to) {
    const isHeld = (brigade = ""): boolean =>
      Object.entries(RESERVES).some(([division, ids]) => ids.includes(brigade) && !recall(at, commitment(division)));
    const held = side === SIDE ? pieces.find(({ brigade }) => isHeld(brigade)) : undefined;
    if (!held) return undefined;
    const range = (hex: Hex): number => distanceToNearest(hex, knownEnemy(at, side).units);
    if (range(to) > Math.min(MUSKET_RANGE, range(hexOf(at, held)))) return undefined;
    return refuse("IN_RESERVE", `${held.brigade} is in reserve until its commander wins initiative.`, RULE);
  },

  afterInitiative(recorder, side, { id, leader }, passed) {
    if (side !== SIDE || !passed || !(id in RESERVES) || recall(recorder, commitment(id))) return;
    remember(recorder, commitment(id), "committed", `${leader} commits the reserves of ${id}.`, [
      houseRuled(RULE, "any successful roll commits them"),
    ]);
  },
};
