/** The lines on the ground by which the booklet's rules are drawn. */
import { adjacent, type Hex } from "../../../../geometry";
import { memo, must } from "../../../../kernel";
import type { Bound } from "../../command/order";
import type { Position } from "../../position";
import type { BattleMap } from "../../scenario/battle-map";
import { inBounds } from "../../scenario/places";

const TURNPIKE: Bound = { keep: "north", of: "warrenton-turnpike" };
const LEWIS_LANE: Bound = { keep: "east", of: "lewis-lane" };
const FOOT_OF_LEWIS_LANE: Bound = { keep: "east", of: "B38.11" };
const WEST_END_OF_STONE_BRIDGE = "B16.32";

export const isSouthOfTurnpike = ({ battle }: Position, hex: Hex): boolean => !inBounds(battle.map, TURNPIKE, hex);

/** House ruling: where the lane ends, its line runs on due south. */
export const isWestOfLewisLane = ({ battle: { map } }: Position, hex: Hex): boolean =>
  !inBounds(map, hex.row > map.hex(FOOT_OF_LEWIS_LANE.of).row ? FOOT_OF_LEWIS_LANE : LEWIS_LANE, hex);

const westBank = memo((map: BattleMap): ReadonlySet<Hex> => {
  const { sides } = must(
    map.features.find(({ id }) => id === "bull-run"),
    "Bull Run",
  );
  const crosses = (a: Hex, b: Hex): boolean => sides.some((side) => side.includes(a) && side.includes(b));
  const bank = new Set([map.hex(WEST_END_OF_STONE_BRIDGE)]);
  // A Set's iterator also visits what is added along the way.
  for (const hex of bank) for (const next of adjacent(hex)) if (!bank.has(next) && !crosses(hex, next)) bank.add(next);
  return bank;
});

export const isWestOfBullRun = ({ battle }: Position, hex: Hex): boolean => westBank(battle.map).has(hex);
