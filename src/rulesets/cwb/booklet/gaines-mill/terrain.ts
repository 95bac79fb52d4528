/** The swamps, and the river that Lee would not recross. */
import { refuse, when } from "../../../../kit";
import { hexOf } from "../../position";
import type { BookletRule } from "../booklet-rule";
import { isNorthOfRiver, isOnSheetA, isSwamp } from "./landmarks";

export const swampFire: BookletRule = {
  fireShifts(at, { from }, shifts) {
    const bogged = from.some((hex) => isSwamp(at, hex));
    return [...shifts, ...when(bogged, "Gaines Mill 1.1", "a firer is in a swamp", -1)];
  },
};

/** The errata to scenarios 4 and 5. */
export const noCrossingDownstream: BookletRule = {
  refuseDestination(at, side, [first], to) {
    if (side !== "confederate" || !first) return undefined;
    const from = hexOf(at, first);
    if (isNorthOfRiver(at, from) === isNorthOfRiver(at, to) || [from, to].every(isOnSheetA)) return undefined;
    return refuse("OUT_OF_BOUNDS", "No Confederate crosses the Chickahominy on sheet B or C.", "Gaines Mill 6.4");
  },
};
