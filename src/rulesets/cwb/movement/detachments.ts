/** Rules 17 and 26.1: making one counter two, and two counters one. */
import { distance } from "../../../geometry";
import { houseRuled, isRefusal, Refusal, ruled, type Side } from "../../../kernel";
import { nameOf } from "../names";
import { isExtension, isGuns, type Piece } from "../pieces";
import { armyOf, findPiece, hexNamed, hexOf, pieceNamed, pieceOf, supposing, type Position } from "../position";
import { brigadeQuarters, extensionIds, extensionShare, extensionsOf } from "../strength";
import type { Umpire } from "../umpire";
import { March, refuseMovers, type Leg } from "./march";
import { makeMove, move } from "./move";

interface Extension {
  readonly piece: Piece;
  readonly march: March;
  readonly leg: Leg;
}

/** The new part is made in its parent's hex, and pays for its step out of it like any other unit. */
export function planExtension(at: Position, side: Side, id: string, hexName: string): Extension | Refusal {
  const [parent, hex] = [pieceNamed(at, side, id), hexNamed(at, hexName)];
  if (isRefusal(parent)) return parent;
  if (isRefusal(hex)) return hex;
  const refuse = (why: string): Refusal => new Refusal("CANNOT_EXTEND", `${id} ${why}.`, "17.1");
  if (parent.formation !== "line" || isExtension(parent)) return refuse("is not a brigade in line");
  const free = extensionIds(id).find((candidate) => !findPiece(at, side, candidate));
  if (!free) return refuse("already has two extended lines");
  if (extensionShare(brigadeQuarters(at, side, id), extensionsOf(at, side, id).length + 1) === 0) {
    return refuse("is too weak to keep a C in every hex");
  }
  if (distance(hexOf(at, parent), hex) !== 1) return refuse(`is not next to ${hex.name}`);
  const piece = { ...parent, id: free };
  const march = new March(supposing(at, side, { pieces: [...armyOf(at, side).pieces, piece] }), side, [piece]);
  const leg = refuseMovers(at, side, [parent]) ?? march.along([hex]);
  return isRefusal(leg) ? leg : (march.refuseEnd(leg) ?? { piece, march, leg });
}

export function extend(umpire: Umpire, side: Side, id: string, hex: string): Refusal | undefined {
  const plan = planExtension(umpire, side, id, hex);
  if (isRefusal(plan)) return plan;
  const summary = `${nameOf(umpire, side, pieceOf(umpire, side, id))} extends its line.`;
  umpire.confide(side, "cwb.piecesPlaced", { placed: [plan.piece] }, summary, [houseRuled("17", "strength is shared")]);
  const joining = armyOf(umpire, side).pieces.some((one) => one.hex === plan.leg.hex.name && one.formation);
  makeMove(umpire, plan.march, plan.leg, joining ? undefined : plan.piece.facing);
  return undefined;
}

/** Closing up is the extension's own move into its parent's hex. */
export function closingMove(at: Position, side: Side, id: string): { pieces: string[]; to: string } | Refusal {
  const extension = pieceNamed(at, side, id);
  if (isRefusal(extension)) return extension;
  if (!isExtension(extension)) return new Refusal("NOT_AN_EXTENSION", `${id} is not an extended line.`, "17");
  return { pieces: [id], to: pieceOf(at, side, extension.brigade ?? "").hex };
}

export function closeUpByOrder(umpire: Umpire, side: Side, id: string): Refusal | undefined {
  const request = closingMove(umpire, side, id);
  return isRefusal(request) ? request : move(umpire, side, request);
}

const refuseGuns = (message: string): Refusal => new Refusal("BAD_DETACHMENT", message, "26.1");

export function refuseDetachment(battery: Piece, gunPoints: number): Refusal | undefined {
  if (!isGuns(battery) || battery.morale === "routed") return refuseGuns(`${battery.id} is not a battery in hand.`);
  if (gunPoints !== 2 && gunPoints !== 3) return refuseGuns("A detachment has 2 or 3 gun points.");
  return gunPoints < (battery.gunPoints ?? 0) ? undefined : refuseGuns(`${battery.id} would have no guns left.`);
}

function setGunPoints(umpire: Umpire, side: Side, battery: Piece, gunPoints: number): void {
  const summary = `${nameOf(umpire, side, battery)} now has ${gunPoints} gun points.`;
  umpire.confide(side, "cwb.gunPointsChanged", { piece: battery.id, gunPoints }, summary, [ruled("26.1", "no cost")]);
}

export function detachGuns(umpire: Umpire, side: Side, id: string, gunPoints: number): Refusal | undefined {
  const battery = pieceNamed(umpire, side, id);
  if (isRefusal(battery)) return battery;
  const refusal = refuseDetachment(battery, gunPoints);
  if (refusal) return refusal;
  const { pieces, exited } = armyOf(umpire, side);
  let number = 1;
  while ([...pieces, ...exited].some((one) => one.id === `${battery.command}/d${number}`)) number++;
  const placed = [{ ...battery, id: `${battery.command}/d${number}`, gunPoints }];
  setGunPoints(umpire, side, battery, (battery.gunPoints ?? 0) - gunPoints);
  umpire.confide(side, "cwb.piecesPlaced", { placed }, `${gunPoints} gun points are detached as ${placed[0]?.id}.`);
  return undefined;
}

export function refuseMerger(from: Piece, into: Piece): Refusal | undefined {
  if (from === into || !isGuns(from) || !isGuns(into) || from.hex !== into.hex || from.formation !== into.formation) {
    return refuseGuns("Only two batteries in one hex and one formation can merge.");
  }
  return (from.gunPoints ?? 0) + (into.gunPoints ?? 0) <= 5
    ? undefined
    : refuseGuns("A battery has at most 5 gun points.");
}

export function mergeGuns(umpire: Umpire, side: Side, fromId: string, intoId: string): Refusal | undefined {
  const [from, into] = [pieceNamed(umpire, side, fromId), pieceNamed(umpire, side, intoId)];
  if (isRefusal(from)) return from;
  if (isRefusal(into)) return into;
  const refusal = refuseMerger(from, into);
  if (refusal) return refusal;
  umpire.confide(side, "cwb.piecesRemoved", { pieces: [fromId], removal: "merged" }, `${fromId} joins ${intoId}.`);
  // Guns that have moved bring their spent points with them.
  const slower = {
    spent: Math.max(from.spent, into.spent),
    halted: from.halted || into.halted,
    usedRoad: from.usedRoad || into.usedRoad,
  };
  const merged = { ...into, ...slower, gunPoints: (from.gunPoints ?? 0) + (into.gunPoints ?? 0) };
  umpire.confide(side, "cwb.piecesPlaced", { placed: [merged] }, `${intoId} now has ${merged.gunPoints} gun points.`, [
    ruled("26.1", "no cost"),
  ]);
  return undefined;
}
