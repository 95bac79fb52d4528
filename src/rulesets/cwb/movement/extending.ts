/** Rule 17: the moves that put out an extended line and bring it back. */
import { distance } from "../../../geometry";
import { houseRuled, isRefusal, refuse, type Refusal, type Side } from "../../../kit";
import { reuse } from "../caches";
import { pieceWith } from "../copies";
import { nameOf } from "../names";
import { isExtension, type Piece } from "../pieces";
import {
  armyOf,
  findPiece,
  hexNamed,
  hexOf,
  pieceNamed,
  pieceOf,
  supposing,
  unitsAt,
  type Position,
} from "../position";
import { brigadeQuarters, extensionIds, extensionShare, extensionsOf } from "../strength";
import type { Umpire } from "../umpire";
import { March, refuseMovers, type Leg } from "./march";
import { makeMove, move } from "./move";

interface Extension {
  readonly piece: Piece;
  readonly march: March;
  readonly leg: Leg;
}

const firstStep = (at: Position, side: Side, part: Piece): March =>
  new March(supposing(at, side, { pieces: [...armyOf(at, side).pieces, part] }), side, [part]);

/** Listing a brigade's legal actions tries all six hexes, and they share one march. */
const firstSteps = reuse<Position, Map<Piece, March>>();

/** The new part is made in its parent's hex, and pays for its step out of it like any other unit. */
export function planExtension(at: Position, side: Side, id: string, hexName: string): Extension | Refusal {
  const [parent, hex] = [pieceNamed(at, side, id), hexNamed(at, hexName)];
  if (isRefusal(parent)) return parent;
  if (isRefusal(hex)) return hex;
  const deny = (why: string): Refusal => refuse("CANNOT_EXTEND", `${id} ${why}.`, "17.1");
  if (parent.formation !== "line" || isExtension(parent)) return deny("is not a brigade in line");
  const free = extensionIds(id).find((candidate) => !findPiece(at, side, candidate));
  if (!free) return deny("already has two extended lines");
  if (extensionShare(brigadeQuarters(at, side, id), extensionsOf(at, side, id).length + 1) === 0) {
    return deny("is too weak to keep a C in every hex");
  }
  if (distance(hexOf(at, parent), hex) !== 1) return deny(`is not next to ${hex.name}`);
  const known = firstSteps(at, [at.state], () => new Map());
  const march = known.get(parent) ?? firstStep(at, side, pieceWith(parent, { id: free }));
  known.set(parent, march);
  const piece = march.movers[0] as Piece;
  const leg = refuseMovers(at, side, [parent]) ?? march.along([hex]);
  return isRefusal(leg) ? leg : (march.refuseEnd(leg) ?? { piece, march, leg });
}

export function extend(umpire: Umpire, side: Side, id: string, hex: string): Refusal | undefined {
  const plan = planExtension(umpire, side, id, hex);
  if (isRefusal(plan)) return plan;
  const summary = `${nameOf(umpire, side, pieceOf(umpire, side, id))} extends its line.`;
  umpire.confide(side, "cwb.piecesPlaced", { placed: [plan.piece] }, summary, [houseRuled("17", "strength is shared")]);
  const joining = unitsAt(umpire, side, plan.leg.hex.name).length > 0;
  makeMove(umpire, plan.march, plan.leg, joining ? undefined : plan.piece.facing);
  return undefined;
}

/** Closing up is the extension's own move into its parent's hex. */
export function closingMove(at: Position, side: Side, id: string): { pieces: string[]; to: string } | Refusal {
  const extension = pieceNamed(at, side, id);
  if (isRefusal(extension)) return extension;
  if (!isExtension(extension)) return refuse("NOT_AN_EXTENSION", `${id} is not an extended line.`, "17");
  return { pieces: [id], to: pieceOf(at, side, extension.brigade ?? "").hex };
}

export function closeUpByOrder(umpire: Umpire, side: Side, id: string): Refusal | undefined {
  const request = closingMove(umpire, side, id);
  return isRefusal(request) ? request : move(umpire, side, request);
}
