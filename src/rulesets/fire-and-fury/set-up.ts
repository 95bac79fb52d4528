/** Putting the armies on the table, and the free set-up (FF-124). */
import { covers, distance, snapped, spotName, within, type Point, type Zone } from "../../geometry/table";
import { isRefusal, type Pace, refuse, type Refusal, ruledOn, SIDES, type Side, withPace } from "../../kit";
import type { InputOf } from "./actions/declared";
import { brigadesUnder } from "./command/fallen";
import { refuseLateness } from "./command/leaders";
import { bodyOf, drawnUp, posed } from "./footprint";
import { refuseFormation } from "./movement/drill";
import { placementOf } from "./movement/relocation";
import { refuseHalt } from "./movement/room";
import { FREE_SET_UP } from "./options";
import type { Leader, Unit } from "./pieces";
import { findLeader, inWords, isPlaced, leaderNamed, notOnTable, spotOf, startOf, unitNamed } from "./position";
import type { Placed, Position } from "./position";
import type { Army, Battery, Brigade } from "./scenario";
import { beginPhase, beginPlayerTurn } from "./sequence";
import type { FuryRecorder } from "./recorder";

const WHEREABOUTS = { placed: "onTable", arrives: "expected", offTable: "offTable" } as const;

function mustered(piece: Brigade | Battery): Unit {
  const { id, side, name, chain, start } = piece;
  const common = {
    ...{ id, side, name, chain: [...chain], whereabouts: WHEREABOUTS[start.kind] },
    ...(start.kind === "placed" && { pose: posed(start.pose, start.pose.facing) }),
    ...{ horseArtillery: false, mounted: false, disordered: false, lowOnAmmunition: false, crossedWorks: false },
    ...{ damaged: false, silencedFor: 0, lostToFire: 0 },
  };
  if (piece.kind === "battery") {
    const formation = piece.limbered ? "limbered" : "unlimbered";
    return { ...common, arm: "artillery", formation, stands: 1, guns: piece.guns, horseArtillery: piece.horse };
  }
  const {
    arm,
    formation,
    mounted,
    stands,
    wornAt,
    spentAt,
    exceptional,
    commander = `the commander of ${name}`,
  } = piece;
  return {
    ...{ ...common, arm, formation, mounted, stands, rating: { stands, wornAt, spentAt } },
    commander: { name: commander, exceptional, lost: false, gestured: false },
  };
}

const appointed = ({ id, side, name, level, chain, exceptional, start }: Army["leaders"][number]): Leader => ({
  ...{ id, side, name, level, chain: [...chain], exceptional, moveUsed: 0, gestured: false },
  ...(start.kind === "placed" ? { status: "detached", position: snapped(start.pose) } : { status: "expected" }),
});

export function deploy(recorder: FuryRecorder, options: readonly string[], pace?: Pace): void {
  const armies = SIDES.map((side) => recorder.battle.armies[side]);
  const troops = armies.flatMap(({ brigades, batteries }) => [...brigades, ...batteries].map(mustered));
  const generals = armies.flatMap(({ leaders }) => leaders.map(appointed));
  const summary = "The armies take the field.";
  recorder.announce("fire-and-fury.deployed", { options: [...options], ...withPace(pace), troops, generals }, summary);
  if (options.includes(FREE_SET_UP)) beginPhase(recorder, "setUp", "confederate");
  else beginPlayerTurn(recorder, "union", 1);
}

/** A unit's own zone; for a leader, those of all the units under him. */
export function zonesFor(at: Position, id: string): Zone[] {
  const zones = at.state.units
    .filter((unit) => unit.id === id || unit.chain.includes(id))
    .map((unit) => startOf(at, unit.id))
    .flatMap((start) => (start.kind === "placed" && start.zone ? [start.zone] : []));
  return [...new Set(zones)];
}

function refuseOutside(at: Position, { id, name }: Unit | Leader, points: readonly Point[]): Refusal | undefined {
  const zones = zonesFor(at, id);
  if (zones.some((zone) => points.every((point) => covers(zone, point)))) return undefined;
  // A zone's name is its author's id for it, which no player is shown.
  const isLeader = at.state.leaders.some((leader) => leader.id === id);
  const where = isLeader ? "in the set-up zone of one of his units" : "wholly inside its own set-up zone";
  return refuse(
    "OUTSIDE_ZONE",
    `${name} must set up ${zones.length > 0 ? where : "where the scenario says"}.`,
    "FF-124",
  );
}

export type Placing = { readonly unit: Placed } | { readonly leader: Leader; readonly position: Point };

/** FF-86: a replacement who has just appeared may be put at any brigade of his command. */
function refuseReplacement(at: Position, leader: Leader, position: Point): Refusal | undefined {
  if (leader.replacedIn !== at.state.turn || leader.status !== "detached" || leader.moveUsed > 0)
    return refuse("CANNOT_PLACE", `${leader.name} is not a replacement who has just appeared.`, "FF-86");
  return brigadesUnder(at, leader).some(({ pose }) => within(distance(pose, position), 0))
    ? refuseLateness(at, leader)
    : refuse("CANNOT_PLACE", `${leader.name} must appear at the position of a brigade of his command.`, "FF-86");
}

export function planPlacing(at: Position, side: Side, input: InputOf<"place">): Placing | Refusal {
  const position = snapped(input.to);
  const isSettingUp = at.state.phase === "setUp";
  if (findLeader(at, input.unit)) {
    const leader = leaderNamed(at, input.unit, side);
    if (isRefusal(leader)) return leader;
    if (!leader.position) return notOnTable(leader, "FF-124");
    return (
      (isSettingUp ? refuseOutside(at, leader, [position]) : refuseReplacement(at, leader, position)) ?? {
        leader,
        position,
      }
    );
  }
  const old = unitNamed(at, input.unit, side);
  if (isRefusal(old)) return old;
  if (!isSettingUp) return refuse("CANNOT_PLACE", "Units are placed only in a free set-up.", "FF-124");
  if (!isPlaced(old)) return notOnTable(old, "FF-124");
  const { facing = old.pose.facing, formation = old.formation, mounted = old.mounted } = input;
  const unit = drawnUp(old, posed(position, facing), formation, mounted);
  return (
    refuseFormation(old, formation, mounted) ??
    refuseOutside(at, unit, bodyOf(unit).blocks.flat()) ??
    refuseHalt(at, unit, false) ?? { unit }
  );
}

export function place(recorder: FuryRecorder, placing: Placing): void {
  const rulings = [ruledOn("house", recorder.state.phase === "setUp" ? "FF-124" : "FF-86", "placed")];
  if ("unit" in placing) {
    const { unit } = placing;
    const summary = `${unit.name} is drawn up at ${spotName(unit.pose)}: ${inWords(unit.formation)}.`;
    return recorder.announce("fire-and-fury.placed", placementOf(unit), summary, rulings);
  }
  const { leader, position } = placing;
  const data = { leader: leader.id, position, route: [spotOf(position)], moveUsed: leader.moveUsed };
  recorder.announce("fire-and-fury.leaderMoved", data, `${leader.name} takes post at ${spotName(position)}.`, rulings);
}
