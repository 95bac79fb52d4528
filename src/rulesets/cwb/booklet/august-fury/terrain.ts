/** August Fury's terrain notes. */
import { adjacent, type Hex } from "../../../../geometry";
import { when, type Modifier } from "../../../../kit";
import { isShelteredBy, LOW_AMMO } from "../../fire/volley";
import type { Piece } from "../../pieces";
import { playing, type Position } from "../../position";
import type { BattleMap } from "../../scenario/battle-map";
import type { BookletRule } from "../booklet-rule";
import { isOfWing } from "./wings";

const CUT = "August Fury: railroad cut";

const isBank = (map: BattleMap, from: Hex, to: Hex): boolean => map.sideBetween(from, to).protectedBy === "railroad";

export const railroadCut: BookletRule = {
  stepSurcharge: (map, from, to) => (isBank(map, from, to) || isBank(map, to, from) ? 1 : 0),
  fireShifts: ({ battle }, { target, from }, shifts) => [
    ...shifts,
    ...when(isShelteredBy(battle.map, "railroad", target, from), CUT, "all fire crosses the railroad's bank", -1),
  ],
  moraleShifts: ({ battle }, { check, hex }, shifts) => {
    const from = (check.exposure?.from ?? []).map((name) => battle.map.hex(name));
    return [...shifts, ...when(isShelteredBy(battle.map, "railroad", hex, from), CUT, "behind the railroad's bank", 3)];
  },
};

function throwRocks(at: Position, hex: Hex, defenders: readonly Piece[], shifts: Modifier[]): Modifier[] {
  const inTheCut = adjacent(hex).some((next) => isBank(at.battle.map, hex, next));
  const jacksons = defenders.every(({ id, lowAmmo }) => !lowAmmo || isOfWing(at, "Lw", id));
  return playing(at, "give-them-rocks") && inTheCut && jacksons
    ? shifts.filter(({ reason }) => reason !== LOW_AMMO)
    : shifts;
}

/** An optional rule: Jackson's men defend the cut at close quarters as well without cartridges as with them. */
export const giveThemRocks: BookletRule = {
  fireShifts: (at, { fire, firers, from: [hex] }, shifts) =>
    fire.occasion === "closeDefence" && hex ? throwRocks(at, hex, firers, shifts) : shifts,
  moraleShifts: (at, { check, hex, top }, shifts) =>
    check.closeCombat?.role === "defender" ? throwRocks(at, hex, [top], shifts) : shifts,
};

export const townStreets: BookletRule = {
  amendMap(map) {
    for (const hex of map.grid.hexes.filter((each) => map.terrain(each) === "town")) {
      for (const next of adjacent(hex)) map.link(hex, next, "primary");
    }
  },
};
