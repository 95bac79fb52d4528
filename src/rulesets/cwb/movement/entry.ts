/** Rule 16.6: bringing reinforcements onto the map. */
import { adjacent, bearing, distance, type Hex } from "../../../geometry";
import { houseRuled, isRefusal, must, Refusal, ruled, type Side } from "../../../kernel";
import { amended, type EntryTerms } from "../booklet/booklet-rule";
import { anchorOf, headOver, piecesUnder } from "../command/chain";
import { hasArrived, isUnderWay, missionOf, toGo } from "../command/mission";
import { nameOf } from "../names";
import { battleFormation, isUnit, isWagon, marchFormation, type Formation, type Piece } from "../pieces";
import { armyOf, hexNamed, hexOf, least, stackAt, supposing, survivors, unitsAt, type Position } from "../position";
import { knownEnemy, trueEnemy, type Enemy } from "../sight/enemy";
import { updateSightings } from "../sight/sightings";
import { shareMorale } from "../morale/states";
import type { Reinforcement } from "../state";
import type { Umpire } from "../umpire";
import { waitingPiece } from "./arrivals";
import { gaitOf } from "./ground";
import { allowanceOf, March, type Leg } from "./march";
import { afterMarch, makeMove, planLeg, type MoveRequest } from "./move";

const BLOCKED_ENTRY_WIDTH = 10;

const isFree = (enemy: Enemy, hex: Hex): boolean => !enemy.holds(hex) && !enemy.zoc(hex);

export const edgeWithin = (at: Position, centre: Hex, radius: number): Hex[] =>
  at.battle.map.grid.within(centre, radius).filter((hex) => at.battle.map.onEdge(hex));

export function entryTerms(at: Position, side: Side, group: Reinforcement): EntryTerms {
  const enemy = knownEnemy(at, side);
  const gate = must(at.battle.map.place(group.entry)?.hexes[0], `entry "${group.entry}"`);
  const { lateWithin } = at.battle.arrivals[side].find(({ id }) => id === group.id) ?? {};
  const late = at.state.turn > group.due;
  const further = edgeWithin(at, gate, BLOCKED_ENTRY_WIDTH).filter((hex) => hex !== gate && !isFree(enemy, hex)).length;
  const width = isFree(enemy, gate) ? (late ? lateWithin : undefined) : BLOCKED_ENTRY_WIDTH + further;
  const series = {
    gate,
    edge: width === undefined ? [] : edgeWithin(at, gate, width),
    compulsory: late || lateWithin === undefined,
  };
  const terms =
    at.state.turn < group.due
      ? { gate: undefined, edge: [], compulsory: false }
      : amended<EntryTerms>(at, series, (rule, now) => rule.entryTerms?.(at, side, group, now));
  return {
    ...terms,
    gate: terms.gate && isFree(enemy, terms.gate) ? terms.gate : undefined,
    edge: terms.edge.filter((hex) => isFree(enemy, hex)),
  };
}

export interface EntryRequest extends MoveRequest {
  readonly hex?: string | undefined;
  readonly formation?: Formation | undefined;
}

interface Entry {
  readonly group: Reinforcement;
  readonly placed: Piece[];
  readonly queued: boolean;
  readonly march: March;
}

const refuse = (message: string): Refusal => new Refusal("NO_ENTRY", message, "16.6");

/** As if it came from the next hex inland, by road if one leads there. */
function rateOf(at: Position, one: Piece, hex: Hex): { rate: number; byRoad: boolean } {
  const { best, acrossCountry } = at.battle.ground.costs(gaitOf(one));
  const cheapest = (table: Float32Array): number =>
    Math.min(...adjacent(hex).map((from) => table[from.index * 6 + from.neighbours.indexOf(hex)] ?? Infinity));
  return { rate: cheapest(best), byRoad: (isUnit(one) || isWagon(one)) && cheapest(best) < cheapest(acrossCountry) };
}

/** The pieces as they stand in the entry hex, having paid for their place in the queue. */
export function planEntry(at: Position, side: Side, request: EntryRequest, forced = false): Entry | Refusal {
  const { reinforcements, entered, pieces: onMap } = armyOf(at, side);
  const ids = [...new Set(request.pieces)];
  const group = reinforcements.find(({ pieces }) => ids.every((id) => pieces.includes(id)));
  if (!group)
    return refuse(
      `${ids.join(", ")} ${ids.length > 1 ? "are not waiting to enter together" : "is not waiting to enter"}.`,
    );
  const waiting = ids.map((id) => must(waitingPiece(at, side, id), `reinforcement ${id}`));
  const inQueue = waiting.filter((one) => isUnit(one) || isWagon(one));
  if (inQueue.length > 1) return refuse("Units and wagons enter one at a time.");

  const terms = entryTerms(at, side, group);
  const hex =
    request.hex === undefined
      ? (terms.gate ?? least(terms.edge, (edge) => distance(edge, at.battle.map.place(group.entry)?.hexes[0] ?? edge)))
      : hexNamed(at, request.hex);
  if (isRefusal(hex)) return hex;
  if (!hex || (hex !== terms.gate && !terms.edge.includes(hex)))
    return refuse(`They cannot enter ${hex ? `at ${hex.name}` : "anywhere"} this turn.`);
  const unit = waiting.find(isUnit);
  const formation = request.formation ?? terms.formation ?? unit?.formation;
  const allowed = unit ? [marchFormation(unit), ...(unit.kind === "artillery" ? [] : [battleFormation(unit)])] : [];
  const required = unit?.kind === "artillery" ? undefined : terms.formation;
  const drawnUp = unit?.kind === "artillery" ? (request.formation ?? "limbered") : formation;
  if (unit && drawnUp && (!allowed.includes(drawnUp) || (required && (required === "line") !== (drawnUp === "line")))) {
    return refuse(`${unit.id} cannot enter in ${drawnUp}.`);
  }

  const queued = inQueue.length > 0 && !terms.edge.includes(hex);
  const facing =
    stackAt(at, side, hex.name)[0]?.facing ??
    bearing(hex, at.battle.map.grid.hexes[at.battle.map.grid.hexes.length >> 1] ?? hex);
  const placed = waiting.map((fresh, index): Piece => {
    const one = isUnit(fresh) ? { ...fresh, formation: drawnUp === "column" ? marchFormation(fresh) : drawnUp } : fresh;
    const { rate, byRoad } = rateOf(at, one, hex);
    const place = queued && inQueue.includes(fresh) ? (entered[group.entry] ?? 0) + 1 : 1;
    return {
      ...one,
      hex: hex.name,
      origin: hex.name,
      facing,
      layer: 50 + index,
      spent: rate * place,
      usedRoad: byRoad,
      movedOn: at.state.turn,
    };
  });
  const late = placed.find((one) => one.spent > allowanceOf(one));
  if (late)
    return refuse(
      late.spent === Infinity
        ? `${late.id} cannot enter off the road.`
        : `${late.id} is too far back in the queue to enter this turn.`,
    );
  const march = new March(supposing(at, side, { pieces: [...onMap, ...placed] }), side, placed, {
    offRoad: request.offRoad,
    forced,
  });
  return { group, placed, queued, march };
}

/** Where they end: on along a path, or in the entry hex if there is room to stay. */
export function planEntryLeg(at: Position, entry: Entry, request: Pick<EntryRequest, "to" | "path">): Leg | Refusal {
  const { march } = entry;
  const stays =
    request.path === undefined && (request.to === undefined || hexNamed(at, request.to) === march.start.hex);
  return stays ? (march.refuseRoom(march.start) ?? march.start) : planLeg(at, march, request);
}

function comeOn(
  umpire: Umpire,
  side: Side,
  { group, placed, queued, march }: Entry,
  leg: Leg,
  byService: boolean,
): void {
  const hex = march.start.hex;
  if (trueEnemy(umpire, side).holds(hex) || (!placed.some(isUnit) && trueEnemy(umpire, side).at(hex))) {
    // Double-blind: they find it held, and the phase's end will bring them on where they can come.
    const data = { arrival: group.id, entry: hex.name, due: group.due, pieces: [...group.pieces] };
    return umpire.confide(side, "cwb.reinforcementsDue", data, `The enemy is found to hold ${hex.name}.`, [
      houseRuled("9.0", "halted by an unseen enemy"),
    ]);
  }
  const why = [
    ruled("16.6", `${Math.max(...placed.map(({ spent }) => spent))} MP to enter`),
    ...(byService ? [houseRuled("16.6", "done for the player")] : []),
  ];
  umpire.confide(
    side,
    "cwb.entered",
    { entry: group.entry, placed, queued },
    `${nameOf(umpire, side, ...placed)} ${placed.length > 1 ? "enter" : "enters"} at ${hex.name}.`,
    why,
  );
  for (const rule of umpire.battle.rules) rule.onEntry?.(umpire, side, group, placed);
  if (
    survivors(
      umpire,
      side,
      placed.map(({ id }) => id),
    ).length < placed.length
  )
    return;
  afterMarch(umpire, side, placed, [hex]);
  if (leg.before) makeMove(umpire, march, leg);
  else if (unitsAt(umpire, side, hex.name).length > 0) shareMorale(umpire, side, hex.name);
}

export function enter(umpire: Umpire, side: Side, request: EntryRequest): Refusal | undefined {
  const entry = planEntry(umpire, side, request);
  if (isRefusal(entry)) return entry;
  const leg = planEntryLeg(umpire, entry, request);
  if (isRefusal(leg)) return leg;
  comeOn(umpire, side, entry, leg, false);
  return undefined;
}

/** How far a hex is from where a newcomer ought to be. Troops go on along their order; the rest keep up with them. */
function remoteness(at: Position, side: Side, one: Piece, gate: Hex): (hex: Hex) => number {
  const head = headOver(at, side, one);
  const mission = missionOf(at, side, head);
  const troops = piecesUnder(at, side, head).filter((other) => isUnit(other) && other.movedOn === at.state.turn);
  const own = troops.filter(({ command }) => command === one.command);
  const company = own.length > 0 ? own : troops;
  const middle = company[company.length >> 1];
  if (!isUnit(one) && middle) return (hex) => distance(hex, hexOf(at, middle));
  if (isUnderWay(mission)) {
    const left = toGo(at, mission);
    return (hex) => (hasArrived(mission, hex) ? 0 : left(hex));
  }
  const anchor = anchorOf(at, side, head);
  const field = at.battle.ground.toward([anchor ? hexOf(at, anchor) : gate]);
  return (hex) => field.at(hex);
}

/** Everything that must enter this turn and still can, the troops first. */
export function bringOnReinforcements(umpire: Umpire, side: Side): void {
  for (const { id: arrival } of armyOf(umpire, side).reinforcements) {
    const current = (): Reinforcement | undefined =>
      armyOf(umpire, side).reinforcements.find(({ id }) => id === arrival);
    const group = current();
    if (!group || !entryTerms(umpire, side, group).compulsory) continue;
    const rank = (id: string): number =>
      ["infantry", "cavalry", "artillery", "wagon", "train", "leader", "hq"].indexOf(
        waitingPiece(umpire, side, id)?.kind ?? "",
      );
    for (const id of group.pieces.toSorted((a, b) => rank(a) - rank(b))) {
      const entry = planEntry(umpire, side, { pieces: [id] }, true);
      if (isRefusal(entry)) continue;
      const { march, placed } = entry;
      const far = remoteness(umpire, side, placed[0] as Piece, march.start.hex);
      const ends = [...(march.refuseRoom(march.start) ? [] : [march.start]), ...march.destinations()].filter(
        ({ halted }) => !halted,
      );
      const leg = least(ends, (end) => [far(end.hex), end.paid[0] ?? 0]);
      if (leg) comeOn(umpire, side, entry, leg, true);
      updateSightings(umpire);
    }
  }
}
