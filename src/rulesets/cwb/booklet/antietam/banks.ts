/** Which side of Antietam Creek a hex is on. */
import type { Hex } from "../../../../geometry";
import { memo } from "../../../../kit";
import type { Position } from "../../position";
import type { BattleMap } from "../../scenario/battle-map";
import { bankFrom } from "../banks";

const eastBank = memo((map: BattleMap): ReadonlySet<Hex> => {
  const sides = map.features.find(({ id }) => id === "antietam-creek")?.sides ?? [];
  // The map gives each hexside of the creek as west/east.
  const shore = sides.map(([, east]) => east);
  return bankFrom(shore, sides);
});

export const isEastOfCreek = ({ battle }: Position, hex: Hex): boolean => eastBank(battle.map).has(hex);
