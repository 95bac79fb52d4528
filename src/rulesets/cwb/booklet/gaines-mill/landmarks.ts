/** The lines on the ground by which the booklet's rules are drawn. */
import type { Hex } from "../../../../geometry";
import { memo } from "../../../../kit";
import type { Position } from "../../position";
import type { BattleMap } from "../../scenario/battle-map";
import { isOnBank } from "../../scenario/places";

export const isNorthOfRiver = ({ battle }: Position, hex: Hex): boolean =>
  isOnBank(battle.map, { of: "chickahominy", side: "left" }, hex);

export const isOnSheetA = ({ name }: Hex): boolean => name.startsWith("A");

export const isSwamp = ({ battle }: Position, hex: Hex): boolean =>
  ["swamp", "woodedSwamp"].includes(battle.map.terrain(hex));

const lastRowOf = memo((map: BattleMap) => map.grid.hexes.filter(({ row }) => row === map.file.rows));

export const southEdge = ({ battle }: Position): Hex[] => lastRowOf(battle.map);

/** The south edge of sheets B and C, beyond which the rest of McClellan's army lies. */
export const armysEdge = (at: Position): Hex[] => southEdge(at).filter((hex) => !isOnSheetA(hex));
