/** Corrections of where units and leaders stand. */
import { distance, snapped, spotName } from "../../../geometry/table";
import { badCorrection, CORRECTED, isRefusal, type Refusal } from "../../../kit";
import { drawnUp, posed } from "../footprint";
import { refuseFormation } from "../movement/drill";
import { placementOf, settle } from "../movement/relocation";
import { refuseGround, refuseOverlap, refusePost } from "../movement/room";
import type { Leader } from "../pieces";
import { findLeader, inWords, isPlaced, notOnTable, unitNamed, type Position } from "../position";
import type { FuryDeed } from "../recorder";
import type { CorrectionOf } from "./declared";

function placeLeader(at: Position, leader: Leader, input: CorrectionOf<"place">): FuryDeed | Refusal {
  const { id, name, moveUsed } = leader;
  if (!leader.position) return notOnTable(leader, "FF-14");
  if ((input.facing ?? input.formation ?? input.mounted) !== undefined)
    return badCorrection(`${name} is a leader: give only \`to\`.`);
  const position = snapped(input.to ?? leader.position);
  if (distance(position, leader.position) === 0 && leader.status === "detached") return () => undefined;
  const refusal = refusePost(at, leader, position);
  if (refusal) return refusal;
  const summary = `The referee puts ${name} at ${spotName(position)}.`;
  const data = { leader: id, position, route: [position], moveUsed };
  return (recorder) => recorder.announce("fire-and-fury.leaderMoved", data, summary, [CORRECTED]);
}

export function correctPlace(at: Position, input: CorrectionOf<"place">): FuryDeed | Refusal {
  const leader = findLeader(at, input.unit);
  if (leader) return placeLeader(at, leader, input);
  const old = unitNamed(at, input.unit);
  if (isRefusal(old)) return old;
  if (!isPlaced(old)) return notOnTable(old, "FF-14");
  const { to = old.pose, facing = old.pose.facing, formation = old.formation, mounted = old.mounted } = input;
  const unit = drawnUp(old, posed(to, facing), formation, mounted);
  const isUnmoved = distance(unit.pose, old.pose) === 0 && unit.pose.facing === old.pose.facing;
  if (isUnmoved && formation === old.formation && mounted === old.mounted) return () => undefined;
  // A contact records where the two met, and the combat is fought from that.
  if (at.state.contacts.some(({ attacker, defender }) => attacker === old.id || defender === old.id))
    return badCorrection(`${old.name} is in a charge. Let it be fought, or rewind.`);
  const refusal = refuseFormation(old, formation, mounted) ?? refuseOverlap(at, unit) ?? refuseGround(at, unit);
  if (refusal) return refusal;
  const summary = `The referee puts ${unit.name} at ${spotName(unit.pose)}: ${inWords(formation)}.`;
  return (recorder) => {
    recorder.announce("fire-and-fury.placed", placementOf(unit), summary, [CORRECTED]);
    settle(recorder, unit);
  };
}
