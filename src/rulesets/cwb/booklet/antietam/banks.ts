/** Which side of Antietam Creek a hex is on. */
import { adjacent, type Hex } from "../../../../geometry";
import { memo } from "../../../../kernel";
import type { Position } from "../../position";
import type { BattleMap } from "../../scenario/battle-map";

const eastBank = memo((map: BattleMap): ReadonlySet<Hex> => {
  const sides = map.features.find(({ id }) => id === "antietam-creek")?.sides ?? [];
  const crosses = (a: Hex, b: Hex): boolean => sides.some((side) => side.includes(a) && side.includes(b));
  // The map gives each hexside of the creek as west/east.
  const bank = new Set(sides.map(([, east]) => east));
  // A Set's iterator also visits what is added along the way.
  for (const hex of bank) for (const next of adjacent(hex)) if (!bank.has(next) && !crosses(hex, next)) bank.add(next);
  return bank;
});

export const isEastOfCreek = ({ battle }: Position, hex: Hex): boolean => eastBank(battle.map).has(hex);
