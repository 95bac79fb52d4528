/** Three of the optional flavour rules. The fourth is in bees.ts. */
import { houseRuled, ruled, when } from "../../../../kit";
import { setMorale, withResult } from "../../morale/states";
import { parentOf } from "../../pieces";
import { playing, turnOf, unitsAt, type Position } from "../../position";
import { knownEnemy } from "../../sight/enemy";
import { partsOf } from "../../strength";
import type { BookletRule } from "../booklet-rule";
import type { Shot } from "../hooks";
import { proclaim, recall, remember, type Note } from "../notes";

const BREAKFAST = "Antietam: Hood's breakfast";
const HOODS_DIVISION = "H-1";
const HOODS_BRIGADE = "H-H-1";
const LAST_CALL = "1862-09-17 07:30";
const CALLED_OUT: Note = { side: "confederate", key: "Hood's breakfast" };

export const hoodsBreakfast: BookletRule = {
  onAcceptance(recorder, side, { command, kind }) {
    if (side !== CALLED_OUT.side || command !== HOODS_DIVISION || kind !== "complex") return;
    if (!playing(recorder, "hoods-breakfast") || turnOf(recorder).time > LAST_CALL || recall(recorder, CALLED_OUT))
      return;
    remember(recorder, CALLED_OUT, "spoilt", "Hood's Texans are called from their breakfast.", [
      ruled(BREAKFAST, "a complex order by 7:30am"),
    ]);
    const why = houseRuled(BREAKFAST, "a result of blood lust, for the whole stack");
    for (const { hex, morale } of partsOf(recorder, side, HOODS_BRIGADE)) {
      setMorale(recorder, side, unitsAt(recorder, side, hex), withResult(morale, "bloodLust"), why);
    }
  },
};

const WHISKEY = "Antietam: the 51st Pennsylvania's whiskey";
const FERRERO = "2-2-9";
const [EAST_END, WEST_END] = ["35.24", "36.23"];

export const whiskey: BookletRule = {
  moraleShifts(at, { check: { side, closeCombat }, hex, top }, shifts) {
    if (side !== "union" || top.brigade !== FERRERO || !playing(at, "whiskey")) return shifts;
    const storming = closeCombat?.role === "attacker" && closeCombat.approach === EAST_END && hex.name === WEST_END;
    const facing = !closeCombat && hex.name === EAST_END && knownEnemy(at, side).holds(at.battle.map.hex(WEST_END));
    return [
      ...shifts,
      ...when(storming, WHISKEY, "storming the bridge", 6),
      ...when(facing, WHISKEY, "facing the enemy across the bridge", 1),
    ];
  },
};

const UNIFORMS = "Antietam: A. P. Hill's blue uniforms";
const HILLS_DIVISION = "aH-2";

const recognised = (brigade: string): Note => ({ side: "union", key: `${brigade} recognised` });

/** House ruling: only the top brigade of a stack is fired at, so one beneath it keeps its disguise. */
function mistakenBrigade(at: Position, { fire, firers }: Shot): string | undefined {
  if (fire.side !== "union" || !playing(at, "blue-uniforms")) return undefined;
  if (!firers.some(({ kind }) => kind === "infantry")) return undefined;
  const top = knownEnemy(at, fire.side).at(at.battle.map.hex(fire.hex))?.top;
  const brigade = top && parentOf(top);
  if (brigade === undefined || recall(at, recognised(brigade))) return undefined;
  return at.battle.rosters.confederate.brigades.get(brigade)?.command === HILLS_DIVISION ? brigade : undefined;
}

export const blueUniforms: BookletRule = {
  fireShifts: (at, shot, shifts) => [
    ...shifts,
    ...when(mistakenBrigade(at, shot) !== undefined, UNIFORMS, "the target is taken for friends", -2),
  ],
  afterFire(recorder, shot) {
    const brigade = mistakenBrigade(recorder, shot);
    if (brigade === undefined) return;
    proclaim(recorder, recognised(brigade), "yes", `The men in blue at ${shot.fire.hex} are seen to be Confederates.`, [
      houseRuled(UNIFORMS, "once for each brigade, when it is on top"),
    ]);
  },
};
