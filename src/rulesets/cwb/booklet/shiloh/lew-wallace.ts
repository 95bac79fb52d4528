/** The flavour rule for April's Harvest: Lew Wallace may find the field early, and the Union pays for it. */
import { ruled, spoken } from "../../../../kit";
import { turnOf } from "../../position";
import type { BookletRule } from "../booklet-rule";
import { recall, remember, type Note } from "../notes";

const RULE = "April's Harvest: Lew Wallace's arrival";
const SIDE = "union";
const ARRIVAL = "lew-wallace";

/** By turn: the least roll that brings him, read as tens and units, and what the Confederates then score. */
const CHANCES: Readonly<Record<string, { readonly needs: number; readonly points: number }>> = {
  "1862-04-06 12:00": { needs: 66, points: 4 },
  "1862-04-06 12:30": { needs: 65, points: 4 },
  "1862-04-06 13:00": { needs: 64, points: 4 },
  "1862-04-06 13:30": { needs: 63, points: 3 },
  "1862-04-06 14:00": { needs: 62, points: 3 },
  "1862-04-06 14:30": { needs: 61, points: 3 },
  "1862-04-06 15:00": { needs: 56, points: 2 },
  "1862-04-06 15:30": { needs: 55, points: 2 },
  "1862-04-06 16:00": { needs: 54, points: 2 },
  "1862-04-06 16:30": { needs: 53, points: 1 },
  "1862-04-06 17:00": { needs: 52, points: 1 },
  "1862-04-06 17:30": { needs: 51, points: 1 },
  "1862-04-06 18:00": { needs: 46, points: 0 },
  "1862-04-06 18:30": { needs: 45, points: 0 },
};

/** The time at which he made his roll. Without it he comes at his arrival's own time. */
const CAME: Note = { side: SIDE, key: "Lew Wallace came" };
const FAILED: Note = { side: SIDE, key: "Lew Wallace last failed" };

export const lewWallacesArrival: BookletRule = {
  onPhase(recorder) {
    const { phase, phasing } = recorder.state;
    const { time } = turnOf(recorder);
    const chance = CHANCES[time];
    if (phase !== "movement" || phasing !== SIDE || !chance || recall(recorder, CAME) !== undefined) return;
    const dice = recorder.roll(SIDE, 2);
    const why = [ruled(RULE, `needs ${chance.needs}`, { dice })];
    if (Number(dice.join("")) >= chance.needs) remember(recorder, CAME, time, "Lew Wallace has found the field.", why);
    else remember(recorder, FAILED, time, "Lew Wallace is still on the road.", why);
  },

  arrivalTime: (at, side, { id }, time) => (side === SIDE && id === ARRIVAL ? (recall(at, CAME) ?? time) : time),

  victoryPoints(at, { knows }) {
    const came = knows(SIDE) ? recall(at, CAME) : undefined;
    const points = came === undefined ? 0 : (CHANCES[came]?.points ?? 0);
    return came && points > 0 ? [{ side: "confederate", points, reason: `Lew Wallace came at ${spoken(came)}` }] : [];
  },
};
