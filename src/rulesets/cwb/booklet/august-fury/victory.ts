/** The two awards for cutting off an army's retreat. The rest of the victory points are tables in booklet.yaml. */
import { columnOf } from "../../../../geometry";
import { placeNamed } from "../../scenario/places";
import type { BookletRule } from "../booklet-rule";
import { isWestOfBullRun } from "./landmarks";

const CUT_OFF = 15;
const BRIDGE_ALONE = 5;

export const gapRoads: BookletRule = {
  victoryPoints({ battle }, { holder, units }) {
    const gates = ["entry A", "entry B"].flatMap((name) => battle.map.place(name)?.hexes ?? []);
    const held = gates.length > 0 && gates.every((hex) => holder(hex) === "union");
    const trapped = units("confederate").some((hex) => gates.every((gate) => columnOf(hex) > columnOf(gate)));
    const reason = "it holds entries A and B, with Confederates east of them";
    return held && trapped ? [{ side: "union", points: CUT_OFF, reason }] : [];
  },
};

export const stoneBridge: BookletRule = {
  victoryPoints(at, { holder, units }) {
    if (!placeNamed(at.battle.map, "stone-bridge").hexes.some((hex) => holder(hex) === "confederate")) return [];
    const trapped = units("union").some((hex) => isWestOfBullRun(at, hex));
    const reason = `it holds the Stone Bridge, with ${trapped ? "" : "no "}Union troops west of Bull Run`;
    return [{ side: "confederate", points: trapped ? CUT_OFF : BRIDGE_ALONE, reason }];
  },
};
