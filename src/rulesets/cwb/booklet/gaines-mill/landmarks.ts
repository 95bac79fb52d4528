/** The lines on the ground by which the booklet's rules are drawn. */
import type { Hex } from "../../../../geometry";
import type { Position } from "../../position";
import { isOnBank } from "../../scenario/places";

export const isNorthOfRiver = ({ battle }: Position, hex: Hex): boolean =>
  isOnBank(battle.map, { of: "chickahominy", side: "left" }, hex);

export const isOnSheetA = ({ name }: Hex): boolean => name.startsWith("A");

export const isSwamp = ({ battle }: Position, hex: Hex): boolean =>
  ["swamp", "woodedSwamp"].includes(battle.map.terrain(hex));

export const southEdge = ({ battle: { map } }: Position): Hex[] =>
  map.grid.hexes.filter(({ row }) => row === map.file.rows);

/** The south edge of sheets B and C, beyond which the rest of McClellan's army lies. */
export const armysEdge = (at: Position): Hex[] => southEdge(at).filter((hex) => !isOnSheetA(hex));
