/** What a referee can correct. Each states how things should stand, so sending one twice does no more. */
import { snapped, spotName, tablePoint } from "../../../geometry/table";
import {
  action,
  badCorrection,
  CORRECTED,
  counted,
  flag,
  isRefusal,
  unlessRefused,
  smallWhole,
  type Deed,
  type InputOf,
  type Refusal,
} from "../../../kit";
import { idField, placement, regimentId } from "../actions/declared";
import { closedUp, shorthand } from "../formation";
import { displaceLeaders } from "../movement/leaders";
import { refuseOverhang, refuseOverlap } from "../movement/room";
import { isFielded, isRegiment, type Leader, type Piece, type Regiment } from "../pieces";
import type { HollerRecorder } from "../recorder";
import { posted, refusePost } from "../set-up";
import { offTable, pieceNamed, regimentOnly, type Position } from "../state";

export const corrections = {
  regiment: action(
    "Set a regiment's stands, fatigue, order or place, at no cost. What is left out stays as it is. To bring back " +
      "one that is lost, give its stands and where it is to stand.",
    {
      unit: regimentId,
      stands: smallWhole("The stands that it has. With none it is destroyed.").optional(),
      fatigue: smallWhole("Its Fatigue Points.").optional(),
      disordered: flag("Whether it is disordered.").optional(),
      ...placement,
    },
    "META",
  ),
  leader: action(
    "Put a leader elsewhere, which brings back one who was killed; or have him killed.",
    {
      leader: idField("His id."),
      to: tablePoint.describe("Where he should be.").optional(),
      killed: flag("True if he should be dead.").optional(),
    },
    "META",
  ),
};

type Wanted<K extends keyof typeof corrections> = InputOf<typeof corrections, K>;

export const hasEntered = ({ status }: Piece): boolean => status === "onTable" || status === "lost";

/** Whether two values are the same JSON, whatever the order of their fields. */
function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const [first, second] = [new Map(Object.entries(a)), new Map(Object.entries(b))];
  return [...first.keys(), ...second.keys()].every((key) => isSame(first.get(key), second.get(key)));
}

function correctedRegiment(at: Position, old: Regiment, wanted: Wanted<"regiment">): Regiment | Refusal {
  if (!hasEntered(old)) return offTable(old);
  const { stands = old.stands, fatigue = old.fatigue, disordered = old.disordered } = wanted;
  if (stands > old.startingStands) {
    return badCorrection(`${old.name} began with ${counted(old.startingStands, "stand")}.`);
  }
  if (stands === 0 && !wanted.to) {
    const gone: Regiment = { ...old, stands, status: "lost" };
    delete gone.pose;
    delete gone.footprint;
    return gone;
  }
  if (stands === 0 || (!old.pose && !wanted.to)) {
    return badCorrection(`To be on the table, ${old.name} needs both stands and a place.`);
  }
  const unit = posted({ ...old, stands, fatigue, disordered, ...closedUp(old, stands) }, wanted);
  if (isRefusal(unit)) return unit;
  // After a change of lead, a footprint drawn afresh can differ in its last figure.
  if (isSame({ ...unit, footprint: old.footprint }, old)) return old;
  // It may be overhanging the edge after a rout or an entry, and need not move for its other figures to be put right.
  const staysPut = isSame([unit.pose, unit.lead], [old.pose, old.lead]) && unit.frontage <= old.frontage;
  return (staysPut ? undefined : refuseOverhang(at.battle.map, unit)) ?? refuseOverlap(at.state, unit, "TH-2") ?? unit;
}

function correctRegiment(recorder: HollerRecorder, regiment: Regiment): void {
  const { side, id, name, pose, stands, fatigue, disordered } = regiment;
  const figures = `${counted(stands, "stand")} and ${fatigue} FP${disordered ? ", disordered" : ""}`;
  const summary = pose
    ? `${name} is at ${spotName(pose)} in ${shorthand(regiment)}, with ${figures}.`
    : `${name} is destroyed.`;
  recorder.announce("then-holler.regimentCorrected", { side, unit: id, regiment }, summary, [CORRECTED]);
  if (isFielded(regiment)) displaceLeaders(recorder, regiment);
}

export function planRegiment(at: Position, wanted: Wanted<"regiment">): Deed<HollerRecorder> | Refusal {
  const old = regimentOnly(pieceNamed(at.state, wanted.unit), "has a correction of his own", "TH-52");
  if (isRefusal(old)) return old;
  return unlessRefused(correctedRegiment(at, old, wanted), (recorder, regiment) => {
    if (!isSame(old, regiment)) correctRegiment(recorder, regiment);
  });
}

function correctedLeader(at: Position, old: Leader, { to, killed }: Wanted<"leader">): Leader | Refusal {
  if (!hasEntered(old)) return offTable(old);
  if (killed && to) return badCorrection(`${old.name} cannot be both killed and placed.`);
  if (to) return refusePost(at, old, snapped(to), undefined) ?? { ...old, status: "onTable", position: snapped(to) };
  if (killed === false && !old.position) return badCorrection(`Say where ${old.name} should be.`);
  if (!killed) return old;
  const gone: Leader = { ...old, status: "lost" };
  delete gone.position;
  return gone;
}

export function planLeader(at: Position, wanted: Wanted<"leader">): Deed<HollerRecorder> | Refusal {
  const old = pieceNamed(at.state, wanted.leader);
  if (isRefusal(old)) return old;
  if (isRegiment(old)) return badCorrection(`${old.name} is a regiment.`);
  return unlessRefused(correctedLeader(at, old, wanted), (recorder, commander) => {
    if (isSame(old, commander)) return;
    const { side, id, name, position } = commander;
    const summary = position ? `${name} is at ${spotName(position)}.` : `${name} is killed.`;
    recorder.announce("then-holler.leaderCorrected", { side, leader: id, commander }, summary, [CORRECTED]);
  });
}
