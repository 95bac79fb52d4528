/** The deployment that the service offers, which a side may then change. */
import { bearing, distance, distanceToNearest, type Hex } from "../../../geometry";
import { enemyOf, memo, must, sideName, sum, type Side } from "../../../kit";
import { remember } from "../booklet/notes";
import { commandOf } from "../command/chain";
import { writeOrder } from "../command/order-log";
import { isOverstacked } from "../movement/stacking";
import { battleFormation, isLeader, isTroops, isUnit, type Piece } from "../pieces";
import { hexOf, least, stackAt, supposing, type Position } from "../position";
import type { OpeningOrder } from "../scenario/files";
import { extensionIds } from "../strength";
import type { CwbRecorder } from "../recorder";
import { hexesOpenTo, zonesOf, type Zone } from "./zones";

export function muster(recorder: CwbRecorder, side: Side): void {
  const roster = recorder.battle.rosters[side];
  const { strengths, estimatedStrengths, stragglers, ammunition, notes } = recorder.battle.scenario[side];
  const lossChart = roster.file.brigades.map(({ id, strength }) => {
    return {
      id,
      casualties: strength - (strengths[id] ?? estimatedStrengths[id] ?? strength),
      stragglers: stragglers[id] ?? 0,
    };
  });
  const data = { commands: [...roster.commands], lossChart, startingAmmunition: ammunition };
  recorder.confide(side, "cwb.mustered", data, `The ${sideName(side)} army takes the field.`);
  for (const [key, value] of Object.entries(notes))
    remember(recorder, { side, key }, value, `At the start, ${key}: ${value}.`);
}

const groundOfUnits = memo((zones: ReadonlyMap<string, Zone>) => {
  const grounds = [...zones.values()].filter(({ counter }) => isUnit(counter)).map(({ ground }) => ground);
  return [...new Set([...new Set(grounds)].flatMap((ground) => (typeof ground === "string" ? [] : ground)))];
});

/** Where the scenario, which both sides have read, puts the enemy. */
const enemyGround = (at: Position, side: Side): readonly Hex[] => groundOfUnits(zonesOf(at, enemyOf(side)));

/** Every piece of a wide zone asks this of every hex in it. */
const gapsTo = memo((ground: readonly Hex[]) => memo((hex: Hex) => Math.min(99, distanceToNearest(hex, ground))));

/** Troops spread out beside their own division, toward the enemy; everything else keeps close behind its troops. */
export function bestHexFor(at: Position, side: Side, zone: Zone): Hex {
  const { counter } = zone;
  const { pieces } = at.state.armies[side];
  const superior = commandOf(at, side, counter.command).superior;
  const kin = pieces.filter(
    (one) =>
      isTroops(one) &&
      !one.excused &&
      (one.command === counter.command || commandOf(at, side, one.command).superior === counter.command),
  );
  const company =
    kin.length > 0
      ? kin
      : pieces.filter((one) => isTroops(one) && commandOf(at, side, one.command).superior === superior);
  const stack = (hex: Hex): Piece[] => stackAt(at, side, hex.name).filter((one) => one.id !== counter.id);
  const spread = (hex: Hex): number => sum(company.map((one) => distance(hex, hexOf(at, one))));
  const front = gapsTo(enemyGround(at, side));
  const score = (hex: Hex): number[] => {
    const alike = stack(hex).filter((one) => isUnit(one) && isTroops(one) === isTroops(counter)).length;
    if (isUnit(counter))
      return [
        Number(isOverstacked(at, side, [counter, ...stack(hex)])),
        alike,
        isTroops(counter) && kin.length > 0 ? spread(hex) : 0,
        front(hex),
      ];
    const escorted = stack(hex).some((one) => isTroops(one) && (!isLeader(counter) || kin.includes(one)));
    return isLeader(counter) || counter.kind === "hq"
      ? [Number(!escorted), spread(hex)]
      : [Number(front(hex) < 4), spread(hex), -front(hex)];
  };
  return must(least(hexesOpenTo(at, side, zone), score), `a hex to set up ${counter.id} in`);
}

export function deploy(recorder: CwbRecorder, side: Side): void {
  const enemy = enemyGround(recorder, side);
  const facingFrom = (hex: Hex): Piece["facing"] => {
    const nearest = least(enemy, (other) => distance(hex, other));
    return nearest && nearest !== hex ? bearing(hex, nearest) : "E";
  };
  const fixed = ({ ground }: Zone): boolean => typeof ground !== "string" && ground.length === 1;
  const order = (zone: Zone): number =>
    (isTroops(zone.counter) ? 0 : isUnit(zone.counter) ? 2 : 4) + (fixed(zone) ? 0 : 1);
  const placed: Piece[] = [];
  for (const zone of [...zonesOf(recorder, side).values()].sort((a, b) => order(a) - order(b))) {
    const { counter, extensions, outOfRadius } = zone;
    const formation = isUnit(counter) ? (zone.formation ?? battleFormation(counter)) : undefined;
    // A corps leader starts with his HQ where the scenario lets him, so that he can touch base.
    const hq = isLeader(counter) ? undefined : placed.find((one) => isLeader(one) && one.command === counter.command);
    const trial = supposing(recorder, side, { pieces: [...placed] });
    const withLeader =
      counter.kind === "hq" && hq && hexesOpenTo(trial, side, zone).find(({ name }) => name === hq.hex);
    const hexes = [withLeader || bestHexFor(trial, side, zone), ...extensions];
    const ids = [counter.id, ...extensionIds(counter.id)];
    hexes.forEach((hex, index) => {
      const spot = { hex: hex.name, origin: hex.name, facing: facingFrom(hex), layer: placed.length };
      placed.push({ ...counter, ...spot, id: must(ids[index], "a third part"), formation, excused: outOfRadius });
    });
  }
  recorder.confide(side, "cwb.piecesPlaced", { placed }, `The ${sideName(side)} army is drawn up.`);
}

/** 10.1i: a scenario's orders are free, and start accepted unless it says otherwise. */
export function giveOpeningOrder(
  recorder: CwbRecorder,
  side: Side,
  { goal = false, status, ...text }: OpeningOrder,
): void {
  writeOrder(recorder, side, text, { source: "scenario", status, goal });
}
