/** Corrections of where units and leaders stand. */
import { distance, snapped, spotName } from "../../../geometry/table";
import { badCorrection, CORRECTED, isRefusal, type Refusal } from "../../../kit";
import { drawnUp, posed } from "../footprint";
import { refuseFormation } from "../movement/drill";
import { placementOf, settle } from "../movement/relocation";
import { refuseGround, refuseOverlap, refusePost } from "../movement/room";
import type { Leader } from "../pieces";
import { findLeader, inWords, isPlaced, notOnTable, unitNamed } from "../position";
import type { Umpire } from "../umpire";
import type { CorrectionOf } from "./declared";

function placeLeader(umpire: Umpire, leader: Leader, input: CorrectionOf<"place">): Refusal | undefined {
  const { id, name, moveUsed } = leader;
  if (!leader.position) return notOnTable(leader, "FF-14");
  if ((input.facing ?? input.formation ?? input.mounted) !== undefined)
    return badCorrection(`${name} is a leader: give only \`to\`.`);
  const position = snapped(input.to ?? leader.position);
  if (distance(position, leader.position) === 0 && leader.status === "detached") return undefined;
  const refusal = refusePost(umpire, leader, position);
  if (refusal) return refusal;
  const summary = `The referee puts ${name} at ${spotName(position)}.`;
  umpire.announce("fire-and-fury.leaderMoved", { leader: id, position, route: [position], moveUsed }, summary, [
    CORRECTED,
  ]);
  return undefined;
}

export function correctPlace(umpire: Umpire, input: CorrectionOf<"place">): Refusal | undefined {
  const leader = findLeader(umpire, input.unit);
  if (leader) return placeLeader(umpire, leader, input);
  const old = unitNamed(umpire, input.unit);
  if (isRefusal(old)) return old;
  if (!isPlaced(old)) return notOnTable(old, "FF-14");
  const { to = old.pose, facing = old.pose.facing, formation = old.formation, mounted = old.mounted } = input;
  const unit = drawnUp(old, posed(to, facing), formation, mounted);
  const isUnmoved = distance(unit.pose, old.pose) === 0 && unit.pose.facing === old.pose.facing;
  if (isUnmoved && formation === old.formation && mounted === old.mounted) return undefined;
  // A contact records where the two met, and the combat is fought from that.
  if (umpire.state.contacts.some(({ attacker, defender }) => attacker === old.id || defender === old.id))
    return badCorrection(`${old.name} is in a charge. Let it be fought, or rewind.`);
  const refusal = refuseFormation(old, formation, mounted) ?? refuseOverlap(umpire, unit) ?? refuseGround(umpire, unit);
  if (refusal) return refusal;
  const summary = `The referee puts ${unit.name} at ${spotName(unit.pose)}: ${inWords(formation)}.`;
  umpire.announce("fire-and-fury.placed", placementOf(unit), summary, [CORRECTED]);
  settle(umpire, unit);
  return undefined;
}
