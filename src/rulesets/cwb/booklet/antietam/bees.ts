/** An optional flavour rule: fire into the Roulette orchard may upset the hives, once in a game. */
import { enemyOf, must, ruled, SIDES, when, type Side } from "../../../../kit";
import { setMorale, withResult } from "../../morale/states";
import { collapseRouted } from "../../movement/extended-line";
import { idsOf, type MoraleState } from "../../pieces";
import { playing, stackAt, unitsAt } from "../../position";
import type { Task } from "../../tasks";
import type { BookletRule } from "../booklet-rule";
import { proclaim, recall, type Note } from "../notes";

const RULE = "Antietam: the Roulette bees";
const ORCHARD = "20.22";

interface Sting {
  /** Two dice, read as tens and units. */
  readonly from: number;
  /** For a target that the fire makes check its morale. */
  readonly rows: number;
  /** For one that it does not. */
  readonly state: MoraleState;
  readonly back: boolean;
}

const STINGS: readonly Sting[] = [
  { from: 31, rows: -1, state: "shaken", back: false },
  { from: 51, rows: -2, state: "shaken", back: true },
  { from: 61, rows: -2, state: "disorganized", back: false },
  { from: 65, rows: -3, state: "disorganized", back: true },
];

/** The hives are upset for both armies at once, so the roll is made in the open. */
const hives = (side: Side): Note => ({ side, key: "Roulette hives" });

export const rouletteBees: BookletRule = {
  checksAfterFire(recorder, { fire, from }, checks) {
    const side = enemyOf(fire.side);
    const units = fire.hex === ORCHARD && playing(recorder, "roulette-bees") ? unitsAt(recorder, side, ORCHARD) : [];
    const [top] = units;
    if (!top || SIDES.some((each) => recall(recorder, hives(each)) === "upset")) return checks;
    const dice = recorder.roll("public", 2);
    const sting = STINGS.findLast((line) => Number(dice.join("")) >= line.from);
    const outcome = sting ? "upset" : "quiet";
    const summary = `The hives in the Roulette orchard are ${outcome}.`;
    proclaim(recorder, hives(side), outcome, summary, [ruled(RULE, outcome, { dice })]);
    if (!sting) return checks;
    if (checks.length > 0) {
      const shifts = when(true, RULE, "stung by bees", sting.rows);
      return checks.map((check): Task => (check.step === "morale" ? { ...check, shifts } : check));
    }
    setMorale(recorder, side, units, withResult(top.morale, sting.state), ruled(RULE, sting.state));
    collapseRouted(recorder, side);
    const pieces = idsOf(stackAt(recorder, side, ORCHARD));
    const cause = must(from[0], "a firer's hex").name;
    return sting.back ? [{ step: "retreat", side, pieces, cause, hexes: 1 }] : [];
  },
};
