/** Rule 16.6: bringing reinforcements onto the map. */
import { adjacent, DIRECTIONS, distance, neighbour, turned, type Direction, type Hex } from "../../../geometry";
import { isRefusal, refuse, ruled, type Refusal, type Side } from "../../../kit";
import type { EntryTerms } from "../booklet/hooks";
import { shareMorale } from "../morale/states";
import { nameOf } from "../names";
import { isTroops, isUnit, isWagon, marchFormation, type Formation, type Piece } from "../pieces";
import { armyOf, hexNamed, least, stackAt, supposing, type Position } from "../position";
import type { CwbDeed, CwbRecorder } from "../recorder";
import { trueEnemy } from "../sight/enemy";
import type { Reinforcement } from "../state";
import { reinforcementNamed } from "./arrivals";
import { MET_THE_ENEMY } from "./contact";
import { entryHexOf, entryTerms, isBlocked } from "./entry-terms";
import { gaitOf } from "./ground";
import type { Leg } from "./leg";
import { allowanceOf, March } from "./march";
import { doneForHim } from "./march-for-player";
import { afterMarch, makeMove, planLeg, type MoveRequest } from "./move";
import { barRefund } from "./no-refund";

export interface EntryRequest extends MoveRequest {
  readonly hex?: string | undefined;
  readonly formation?: Formation | undefined;
}

interface Entry {
  readonly group: Reinforcement;
  readonly placed: Piece[];
  /** The name of the queue that they are in, if `queued`. */
  readonly queue: string;
  readonly queued: boolean;
  readonly march: March;
}

const deny = (message: string): Refusal => refuse("NO_ENTRY", message, "16.6");

/** Leaders and HQs take no room on the road. */
const takesRoom = (one: Piece): boolean => isUnit(one) || isWagon(one);

/** As if it came from the next hex inland, by road if one leads there. */
function rateOf(at: Position, one: Piece, hex: Hex): { rate: number; byRoad: boolean } {
  const { best, acrossCountry } = at.battle.ground.costs(gaitOf(one));
  const cheapest = (table: Float32Array): number =>
    Math.min(...adjacent(hex).map((from) => table[from.index * 6 + from.neighbours.indexOf(hex)] ?? Infinity));
  return { rate: cheapest(best), byRoad: takesRoom(one) && cheapest(best) < cheapest(acrossCountry) };
}

function drawUp(one: Piece, { drawnUp }: EntryTerms, wanted: Formation | undefined): Piece | Refusal {
  if (!isUnit(one)) return one;
  const march = marchFormation(one);
  const allowed: Formation[] = !isTroops(one) || drawnUp === "march" ? [march] : drawnUp ? ["line"] : [march, "line"];
  const formation = wanted === undefined ? allowed[0] : allowed.find((each) => each === wanted);
  return formation ? { ...one, formation } : deny(`${one.id} may enter only as ${allowed.join(" or ")}.`);
}

/** By default the entry hex, or else the nearest on the edge that they can all get into. */
function chooseHex(
  at: Position,
  side: Side,
  group: Reinforcement,
  { gate, otherGates = [], edge }: EntryTerms,
  pieces: readonly Piece[],
  name: string | undefined,
): Hex | Refusal {
  const because = (hex: Hex): string => (isBlocked(at, side, hex) ? ": the enemy blocks the way" : "");
  if (name === undefined) {
    const open = edge.filter((hex) => pieces.every((one) => rateOf(at, one, hex).rate < Infinity));
    const nearest = gate ?? otherGates[0] ?? least(open, (hex) => distance(hex, entryHexOf(at, group)));
    return nearest ?? deny(`They cannot enter anywhere this turn${because(entryHexOf(at, group))}.`);
  }
  const hex = hexNamed(at, name);
  return isRefusal(hex) || hex === gate || otherGates.includes(hex) || edge.includes(hex)
    ? hex
    : deny(`They cannot enter at ${hex.name} this turn${because(hex)}.`);
}

/** That of the stack they join, or else straight in from the edge. */
const facingAt = (at: Position, side: Side, hex: Hex): Direction =>
  stackAt(at, side, hex.name)[0]?.facing ??
  DIRECTIONS.find((toward) => neighbour(hex, toward) && !neighbour(hex, turned(toward, 3))) ??
  "E";

/** The pieces as they stand in the entry hex, having paid for their place in the queue. */
export function planEntry(at: Position, side: Side, request: EntryRequest, forced = false): Entry | Refusal {
  const { reinforcements, entered, pieces: onMap } = armyOf(at, side);
  const ids = [...new Set(request.pieces)];
  const group = reinforcements.find(({ pieces }) => ids.every((id) => pieces.includes(id)));
  if (!group) {
    return deny(
      `${ids.join(", ")} ${ids.length > 1 ? "are not waiting to enter together" : "is not waiting to enter"}.`,
    );
  }
  const terms = entryTerms(at, side, group);
  const drawn = ids.map((id) => drawUp(reinforcementNamed(at, side, id), terms, request.formation));
  const waiting = drawn.find(isRefusal) ?? (drawn as Piece[]);
  if (isRefusal(waiting)) return waiting;
  if (waiting.filter(takesRoom).length > 1) return deny("Units and wagons enter one at a time.");
  const hex = chooseHex(at, side, group, terms, waiting, request.hex);
  if (isRefusal(hex)) return hex;

  const queued = waiting.some(takesRoom) && !terms.edge.includes(hex);
  const queue = hex !== terms.gate && terms.otherGates?.includes(hex) ? hex.name : group.entry;
  const spot = { hex: hex.name, origin: hex.name, facing: facingAt(at, side, hex), movedOn: at.state.turn };
  const bottom = (stackAt(at, side, hex.name).at(-1)?.layer ?? -1) + 1;
  const placed = waiting.map((one, index): Piece => {
    const { rate, byRoad } = rateOf(at, one, hex);
    const place = queued && takesRoom(one) ? (entered[queue] ?? 0) + 1 : 1;
    const cost =
      terms.formingUp?.includes(hex) && rate < Infinity
        ? { spent: 0, usedRoad: false }
        : { spent: rate * place, usedRoad: byRoad };
    return { ...one, ...spot, layer: bottom + index, ...cost };
  });
  const late = placed.find((one) => one.spent > allowanceOf(one));
  if (late?.spent === Infinity) return deny(`${late.id} cannot enter off the road.`);
  if (late) return deny(`${late.id} is too far back in the queue to enter this turn.`);
  const trial = supposing(at, side, { pieces: [...onMap, ...placed] });
  return { group, placed, queue, queued, march: new March(trial, side, placed, { offRoad: request.offRoad, forced }) };
}

/** Where they end: on along a path, or in the entry hex if there is room to stay. */
export function planEntryLeg(at: Position, entry: Entry, request: Pick<EntryRequest, "to" | "path">): Leg | Refusal {
  const { march } = entry;
  const stays =
    request.path === undefined && (request.to === undefined || hexNamed(at, request.to) === march.start.hex);
  return stays ? (march.refuseRoom(march.start) ?? march.start) : planLeg(at, march, request);
}

/** Double-blind: they now wait at that hex, from which they can see who is in their way. */
function findHeld(recorder: CwbRecorder, side: Side, { id, due, pieces }: Reinforcement, hex: Hex): void {
  const data = { arrival: id, entry: hex.name, due, pieces: [...pieces] };
  recorder.confide(side, "cwb.reinforcementsDue", data, `The enemy is found to bar the way at ${hex.name}.`, [
    MET_THE_ENEMY,
  ]);
}

/** False if an unseen enemy kept them off the map. */
export function comeOn(recorder: CwbRecorder, side: Side, entry: Entry, leg: Leg, byService: boolean): boolean {
  const { group, placed, queue, queued, march } = entry;
  const { hex } = march.start;
  const enemy = trueEnemy(recorder, side);
  const hasUnit = placed.some(isUnit);
  if (enemy.zoc(hex) || (hasUnit ? enemy.holds(hex) : enemy.at(hex))) {
    findHeld(recorder, side, group, hex);
    return false;
  }
  const summary = `${nameOf(recorder, side, ...placed)} ${placed.length > 1 ? "enter" : "enters"} at ${hex.name}.`;
  recorder.confide(side, "cwb.entered", { entry: queue, placed, queued }, summary, [
    ruled("16.6", `${Math.max(...placed.map(({ spent }) => spent))} MP to enter`),
    ...(byService ? [doneForHim("16.6")] : []),
  ]);
  barRefund(recorder, side, placed);
  for (const rule of recorder.battle.rules) rule.onEntry?.(recorder, side, group, placed);
  afterMarch(recorder, side, placed, [hex]);
  if (leg.before) makeMove(recorder, march, leg);
  else if (hasUnit) shareMorale(recorder, side, hex.name);
  // The enemy sees the march from the edge of the map, which may itself count toward victory.
  const { marched } = recorder;
  if (hasUnit && marched) recorder.marched = { side, path: [...new Set([hex.name, ...marched.path])] };
  return true;
}

export function enter(at: Position, side: Side, request: EntryRequest): CwbDeed | Refusal {
  const entry = planEntry(at, side, request);
  if (isRefusal(entry)) return entry;
  const leg = planEntryLeg(at, entry, request);
  if (isRefusal(leg)) return leg;
  return (recorder) => void comeOn(recorder, side, entry, leg, false);
}
