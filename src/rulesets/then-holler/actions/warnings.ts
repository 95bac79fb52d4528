/** What an order would risk, leave undone or settle for the player. */
import { allowed, isRefusal, listed, net, warn, type Side, type Warning, type Warnings } from "../../../kit";
import { attackKindOf, attacksBy, FATIGUE_OF, type AttackKind } from "../combat/grade";
import { planMarch } from "../movement/march";
import { PUSH_FATIGUE } from "../movement/move";
import { impliedReserve, reservesOnCall } from "../orders";
import { isOverTired, isRegiment, WAVERING, type Piece } from "../pieces";
import { fielded, pieceNamed, type Position } from "../state";
import type { actions, InputOf } from "./declared";

/** Silent if the player has made the choice, by his standing orders or by ordering one of the reserve. */
function choosingReserve(at: Position, side: Side, piece?: Piece): Warning[] {
  const [onCall, chosen] = [reservesOnCall(at), impliedReserve(at, side, piece)];
  if (onCall.length < 2 || !chosen || isRefusal(chosen) || piece?.status === "reserve") return [];
  if (at.state.standingOrders[side].reserves.includes(chosen.id)) return [];
  const others = listed(onCall.filter((each) => each !== chosen).map(({ name }) => name));
  return [warn("RESERVE_CHOSEN", `This card will activate ${chosen.name}, and not ${others}.`, "TH-84")];
}

function tiring(piece: Piece, cost: number): Warning[] {
  if (!isRegiment(piece) || isOverTired(piece)) return [];
  const fatigue = piece.fatigue + cost;
  const risk = `Over ${WAVERING}, a Queen routs it and a King costs it a stand.`;
  return isOverTired({ ...piece, fatigue })
    ? [warn("OVER_TIRED", `${piece.name} will be at ${fatigue} FP. ${risk}`, "TH-62")]
    : [];
}

const ordering =
  <Input extends { unit: string }>(costOf: (at: Position, piece: Piece, input: Input) => number) =>
  (at: Position, side: Side, input: Input): Warning[] => {
    const piece = pieceNamed(at.state, input.unit);
    return isRefusal(piece) ? [] : [...tiring(piece, costOf(at, piece, input)), ...choosingReserve(at, side, piece)];
  };

function costOfMove(at: Position, piece: Piece, input: InputOf<"move">): number {
  const march = isRegiment(piece) ? planMarch(at, piece, input) : undefined;
  if (!march || !allowed(march)) return 0;
  return net(march.costs) + (input.target === undefined ? 0 : FATIGUE_OF[attackKindOf(at, march.unit)]);
}

function endPhase(at: Position, side: Side): Warning[] {
  const { order } = at.state;
  const unit = fielded(at.state).find(({ id }) => id === order?.unit);
  const [attack] = unit ? attacksBy(at, unit) : [];
  const verb: Record<AttackKind, string> = { fire: "fire at", strike: "strike" };
  return [
    ...(order?.push && !order.moved ? [warn("PUSH_UNUSED", "The Push is paid for, and will be wasted.", "TH-32")] : []),
    ...(unit && attack
      ? [warn("FIRE_HELD", `${unit.name} could ${verb[attack.kind]} ${attack.target.name}, and will not.`, "TH-24")]
      : []),
    ...choosingReserve(at, side),
  ];
}

export const warnings: Warnings<Position, typeof actions> = {
  endPhase,
  move: ordering(costOfMove),
  push: ordering(() => PUSH_FATIGUE),
  changeLead: ordering(() => 0),
  fire: ordering(() => FATIGUE_OF.fire),
  strike: ordering(() => FATIGUE_OF.strike),
};
