/** Rule 17: the moves that put out an extended line and bring it back. */
import { distance } from "../../../geometry";
import { houseRuled, isRefusal, refuse, type Refusal, type Side } from "../../../kit";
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
import type { CwbDeed } from "../recorder";
import { brigadeQuarters, extensionIds, extensionShare, extensionsOf } from "../strength";
import type { Leg } from "./leg";
import { March, refuseMovers } from "./march";
import { makeMove, move } from "./move";

interface Extension {
  readonly piece: Piece;
  readonly march: March;
  readonly leg: Leg;
}

const firstStep = (at: Position, side: Side, part: Piece): March =>
  new March(supposing(at, side, { pieces: [...armyOf(at, side).pieces, part] }), side, [part]);

/** The new part is made in its parent's hex, and pays for its step out of it like any other unit. */
function planExtension(at: Position, side: Side, id: string, hexName: string): Extension | Refusal {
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
  const march = firstStep(at, side, pieceWith(parent, { id: free }));
  const piece = march.movers[0] as Piece;
  const leg = refuseMovers(at, side, [parent]) ?? march.along([hex]);
  return isRefusal(leg) ? leg : (march.refuseEnd(leg) ?? { piece, march, leg });
}

export function extend(at: Position, side: Side, id: string, hex: string): CwbDeed | Refusal {
  const plan = planExtension(at, side, id, hex);
  if (isRefusal(plan)) return plan;
  return (recorder) => {
    const summary = `${nameOf(recorder, side, pieceOf(recorder, side, id))} extends its line.`;
    recorder.confide(side, "cwb.piecesPlaced", { placed: [plan.piece], isNews: true }, summary, [
      houseRuled("17", "strength is shared"),
    ]);
    const joining = unitsAt(recorder, side, plan.leg.hex.name).length > 0;
    makeMove(recorder, plan.march, plan.leg, joining ? undefined : plan.piece.facing);
  };
}

/** Closing up is the extension's own move into its parent's hex. */
function closingMove(at: Position, side: Side, id: string): { pieces: string[]; to: string } | Refusal {
  const extension = pieceNamed(at, side, id);
  if (isRefusal(extension)) return extension;
  if (!isExtension(extension)) return refuse("NOT_AN_EXTENSION", `${id} is not an extended line.`, "17");
  return { pieces: [id], to: pieceOf(at, side, extension.brigade ?? "").hex };
}

export function closeUpByOrder(at: Position, side: Side, id: string): CwbDeed | Refusal {
  const request = closingMove(at, side, id);
  return isRefusal(request) ? request : move(at, side, request);
}
