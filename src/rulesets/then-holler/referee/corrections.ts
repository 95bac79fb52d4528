/** What a referee can correct. Each states how things should stand, so sending one twice does no more. */
import { snapped, spotName, tablePoint } from "../../../geometry/table";
import {
  action,
  badCorrection,
  CORRECTED,
  counted,
  flag,
  isRefusal,
  refuse,
  type Refusal,
  smallWhole,
  type ActionOf,
} from "../../../kit";
import { idField, placement, regimentId } from "../actions/declared";
import { closedUp, shorthand } from "../formation";
import { displaceLeaders } from "../movement/leaders";
import { refuseOverhang, refuseOverlap } from "../movement/room";
import { isFielded, isRegiment, type Leader, type Piece, type Regiment } from "../pieces";
import { posted, refusePost } from "../set-up";
import { offTable, pieceNamed, regimentOnly, type Position } from "../state";
import type { Umpire } from "../umpire";

export const corrections = {
  regiment: action(
    "Set a regiment's stands, fatigue, order or place, at no cost. What is left out stays as it is. To bring back " +
      "one that is lost, give `stands` and `to`.",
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

export type Correction = ActionOf<typeof corrections>;
type Wanted<K> = Extract<Correction, { kind: K }>["input"];

const hasEntered = ({ status }: Piece): boolean => status === "onTable" || status === "lost";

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

function correctRegiment(umpire: Umpire, wanted: Wanted<"regiment">): Refusal | undefined {
  const old = regimentOnly(pieceNamed(umpire.state, wanted.unit), "has a correction of his own", "TH-52");
  const regiment = isRefusal(old) ? old : correctedRegiment(umpire, old, wanted);
  if (isRefusal(regiment)) return regiment;
  if (isSame(old, regiment)) return undefined;
  const { side, id, name, pose, stands, fatigue, disordered } = regiment;
  const figures = `${counted(stands, "stand")} and ${fatigue} FP${disordered ? ", disordered" : ""}`;
  const summary = pose
    ? `${name} is at ${spotName(pose)} in ${shorthand(regiment)}, with ${figures}.`
    : `${name} is destroyed.`;
  umpire.announce("then-holler.regimentCorrected", { side, unit: id, regiment }, summary, CORRECTED);
  if (isFielded(regiment)) displaceLeaders(umpire, regiment);
  return undefined;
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

function correctLeader(umpire: Umpire, wanted: Wanted<"leader">): Refusal | undefined {
  const old = pieceNamed(umpire.state, wanted.leader);
  if (isRefusal(old)) return old;
  if (isRegiment(old)) return badCorrection(`${old.name} is a regiment.`);
  const commander = correctedLeader(umpire, old, wanted);
  if (isRefusal(commander)) return commander;
  if (isSame(old, commander)) return undefined;
  const { side, id, name, position } = commander;
  const summary = position ? `${name} is at ${spotName(position)}.` : `${name} is killed.`;
  umpire.announce("then-holler.leaderCorrected", { side, leader: id, commander }, summary, CORRECTED);
  return undefined;
}

/** The order in hand goes on. If a correction breaks an army, that tells when the card is done with (TH-77). */
export function correct(umpire: Umpire, { kind, input }: Correction): Refusal | undefined {
  if (umpire.state.pass === 0) {
    return refuse("WRONG_PHASE", "There is nothing to correct until set-up is over.");
  }
  return kind === "regiment" ? correctRegiment(umpire, input) : correctLeader(umpire, input);
}
