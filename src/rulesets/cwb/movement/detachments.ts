/** Rule 26.1: detaching guns from a battery, and merging two batteries. */
import { counted, isRefusal, refuse, ruled, type Refusal, type Side } from "../../../kit";
import { worstOf } from "../morale/states";
import { nameById, nameOf } from "../names";
import { isGuns, type Piece } from "../pieces";
import { armyOf, pieceNamed, type Position } from "../position";
import type { CwbDeed, CwbRecorder } from "../recorder";
import { FULL_BATTERY } from "../scenario/roster";
import { totalGunPoints } from "../strength";
import { barRefund } from "./no-refund";

/** Detaching and merging are free, and each detachment leaves its id in the position for good. */
const MOST_DETACHMENTS = 50;

const NO_COST = ruled("26.1", "no cost");

const refuseGuns = (message: string): Refusal => refuse("BAD_DETACHMENT", message, "26.1");

function refuseBattery(one: Piece): Refusal | undefined {
  if (!isGuns(one)) return refuseGuns(`${one.id} is not a battery.`);
  return one.morale === "routed" ? refuseGuns(`${one.id} is routed, and cannot detach or take in guns.`) : undefined;
}

/** No id is used twice, so that a log never means two detachments by one name. */
const detachmentId = ({ command }: Piece, number: number): string => `${command}/d${number}`;

export function refuseDetachment(at: Position, side: Side, battery: Piece, gunPoints: number): Refusal | undefined {
  const refusal = refuseBattery(battery);
  if (refusal) return refusal;
  if (gunPoints !== 2 && gunPoints !== 3) return refuseGuns("A detachment has 2 or 3 gun points.");
  if (gunPoints >= totalGunPoints([battery])) return refuseGuns(`${battery.id} would have no guns left.`);
  return armyOf(at, side).appeared.includes(detachmentId(battery, MOST_DETACHMENTS))
    ? refuseGuns(`${battery.command} has made ${MOST_DETACHMENTS} detachments, which is the most in one battle.`)
    : undefined;
}

const nowHas = (recorder: CwbRecorder, side: Side, battery: Piece, gunPoints: number): string =>
  `${nameOf(recorder, side, battery)} now has ${counted(gunPoints, "gun point")}.`;

export function detachGuns(at: Position, side: Side, id: string, gunPoints: number): CwbDeed | Refusal {
  const battery = pieceNamed(at, side, id);
  if (isRefusal(battery)) return battery;
  const refusal = refuseDetachment(at, side, battery, gunPoints);
  if (refusal) return refusal;
  return (recorder) => {
    let number = 1;
    while (armyOf(recorder, side).appeared.includes(detachmentId(battery, number))) number++;
    const detachment = { ...battery, id: detachmentId(battery, number), gunPoints };
    const left = totalGunPoints([battery]) - gunPoints;
    recorder.confide(
      side,
      "cwb.gunPointsChanged",
      { piece: id, gunPoints: left },
      nowHas(recorder, side, battery, left),
      [NO_COST],
    );
    const summary = `${gunPoints} gun points are detached as ${nameById(recorder, side, detachment.id)}.`;
    recorder.confide(side, "cwb.piecesPlaced", { placed: [detachment], isNews: true }, summary);
  };
}

export function refuseMerger(from: Piece, into: Piece): Refusal | undefined {
  const refusal = refuseBattery(from) ?? refuseBattery(into);
  if (refusal) return refusal;
  if (from.id === into.id || from.hex !== into.hex || from.formation !== into.formation) {
    return refuseGuns("Only two batteries in one hex and one formation can merge.");
  }
  return totalGunPoints([from, into]) <= FULL_BATTERY
    ? undefined
    : refuseGuns(`A battery has at most ${FULL_BATTERY} gun points.`);
}

export function mergeGuns(at: Position, side: Side, fromId: string, intoId: string): CwbDeed | Refusal {
  const [from, into] = [pieceNamed(at, side, fromId), pieceNamed(at, side, intoId)];
  if (isRefusal(from)) return from;
  if (isRefusal(into)) return into;
  const refusal = refuseMerger(from, into);
  if (refusal) return refusal;
  return (recorder) => {
    const morale = worstOf([from.morale, into.morale]);
    const joins = `${nameOf(recorder, side, from)} joins ${nameOf(recorder, side, into)}.`;
    recorder.confide(side, "cwb.piecesRemoved", { pieces: [fromId], removal: "merged" }, joins);
    // Guns that have moved bring their spent points with them, or merging would move them twice.
    const merged = {
      ...into,
      morale,
      spent: Math.max(from.spent, into.spent),
      halted: from.halted || into.halted,
      usedRoad: from.usedRoad || into.usedRoad,
      gunPoints: totalGunPoints([from, into]),
    };
    recorder.confide(side, "cwb.piecesPlaced", { placed: [merged] }, nowHas(recorder, side, into, merged.gunPoints), [
      NO_COST,
    ]);
    if (from.origin !== into.origin) barRefund(recorder, side, [merged]);
  };
}
