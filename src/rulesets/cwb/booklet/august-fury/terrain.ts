/** August Fury's terrain notes. */
import { adjacent, type Hex } from "../../../../geometry";
import { when } from "../../../../kernel";
import { isShelteredBy } from "../../fire/volley";
import type { BattleMap } from "../../scenario/battle-map";
import type { BookletRule } from "../booklet-rule";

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

export const townStreets: BookletRule = {
  amendMap(map) {
    for (const hex of map.grid.hexes.filter((each) => map.terrain(each) === "town")) {
      for (const next of adjacent(hex)) map.link(hex, next, "primary");
    }
  },
};
