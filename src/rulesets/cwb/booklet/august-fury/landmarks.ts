/** The lines on the ground by which the booklet's rules are drawn. */
import type { Hex } from "../../../../geometry";
import { memo, must } from "../../../../kit";
import type { Bound } from "../../command/order";
import type { Position } from "../../position";
import type { BattleMap } from "../../scenario/battle-map";
import { inBounds } from "../../scenario/places";
import { bankFrom } from "../banks";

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
  return bankFrom([map.hex(WEST_END_OF_STONE_BRIDGE)], sides);
});

export const isWestOfBullRun = ({ battle }: Position, hex: Hex): boolean => westBank(battle.map).has(hex);
