/** The plan of each action. Offers and decisions both come from here. */
import {
  isRefusal,
  must,
  refuse,
  sideName,
  unlessRefused,
  type Deed,
  type Plan,
  type Plans,
  type Refusal,
  type Side,
} from "../../../kit";
import { endOrder } from "../cards/sequence";
import { attack } from "../combat/attack";
import { enemyNamed } from "../combat/contact";
import { attackKindOf, planAttack, type AttackKind } from "../combat/grade";
import { planRide, ride } from "../movement/leaders";
import { planMarch } from "../movement/march";
import { changeLead, ledBy, march, push } from "../movement/move";
import { activate, impliedReserve, orderable, reserveNamed } from "../orders";
import { isFielded, isRegiment, type FieldedRegiment, type Piece, type Regiment } from "../pieces";
import type { HollerRecorder } from "../recorder";
import { nextSetUp, place, planPlacing } from "../set-up";
import { awaiting, fielded, offTable, regimentOnly, sameId, type Position, type State } from "../state";
import type { actions, HollerAction, InputOf } from "./declared";

type HollerDeed = Deed<HollerRecorder>;

/** The first step of an order settles which reserve its card activates. */
function ordering(at: Position, side: Side, piece: Piece | undefined, deed: HollerDeed): HollerDeed | Refusal {
  const reserve = impliedReserve(at, side, piece);
  if (isRefusal(reserve)) return reserve;
  return (recorder) => {
    if (reserve) activate(recorder, reserve);
    deed(recorder);
  };
}

const refuseMoved = ({ order }: State, { name }: Piece): Refusal | undefined =>
  order?.moved ? refuse("ALREADY_MOVED", `${name} has made its one move on this card.`, "TH-24") : undefined;

function attacking(
  at: Position,
  unit: FieldedRegiment,
  target: string,
  kind = attackKindOf(at, unit),
): HollerDeed | Refusal {
  const enemy = enemyNamed(at.state, unit, target, kind);
  const planned = isRefusal(enemy) ? enemy : planAttack(at, unit, enemy, kind);
  if (isRefusal(planned)) return planned;
  return (recorder) => {
    // A move may have tired it since the attack was planned.
    const tired = fielded(recorder.state).find(({ id }) => id === unit.id);
    attack(recorder, must(tired, "the attacker"), planned);
    endOrder(recorder);
  };
}

const attackPlanner =
  (kind: AttackKind): Plan<Position, HollerRecorder, InputOf<AttackKind>> =>
  (at, side, input) => {
    const unit = regimentOnly(orderable(at, side, input.unit), "does not fight", "TH-52");
    if (isRefusal(unit)) return unit;
    const deed = isFielded(unit) ? attacking(at, unit, input.target, kind) : offTable(unit);
    return isRefusal(deed) ? deed : ordering(at, side, unit, deed);
  };

function marching(at: Position, unit: Regiment, input: InputOf<"move">): HollerDeed | Refusal {
  const planned = planMarch(at, unit, input);
  if (isRefusal(planned)) return planned;
  const then = input.target === undefined ? undefined : attacking(at, planned.unit, input.target);
  if (isRefusal(then)) return then;
  return (recorder) => {
    march(recorder, unit, planned);
    then?.(recorder);
  };
}

function moving(at: Position, piece: Piece, input: InputOf<"move">): HollerDeed | Refusal {
  if (isRegiment(piece)) return marching(at, piece, input);
  if (input.target !== undefined) {
    return refuse("NOT_A_REGIMENT", `${piece.name} is a leader, and does not fight.`, "TH-52");
  }
  return unlessRefused(planRide(at, piece, input), (recorder, route) => ride(recorder, piece, route));
}

export const plans: Plans<Position, HollerRecorder, typeof actions> = {
  endPhase: (at, side) => (at.state.settingUp ? nextSetUp : ordering(at, side, undefined, endOrder)),
  place: (at, side, input) => unlessRefused(planPlacing(at, side, input.unit, input), place),
  activate: (at, _side, { command }) => unlessRefused(reserveNamed(at, command), activate),
  changeLead: (at, side, input) => {
    const unit = regimentOnly(orderable(at, side, input.unit), "has no companies", "TH-52");
    if (isRefusal(unit)) return unit;
    if (at.state.order?.unit !== undefined) {
      return refuse("ORDER_BEGUN", "The lead can change only at the start of an order.", "TH-13");
    }
    const led = ledBy(at, unit, input.lead);
    if (isRefusal(led)) return led;
    if (led.lead === unit.lead) return refuse("NO_CHANGE", "That company has the lead already.", "TH-13");
    return ordering(at, side, unit, (recorder) => changeLead(recorder, led));
  },
  push: (at, side, input) => {
    const unit = regimentOnly(orderable(at, side, input.unit), "has no FP to pay with", "TH-52");
    if (isRefusal(unit)) return unit;
    if (at.state.order?.push) return refuse("ALREADY_PUSHED", "There is one Push to an order.", "TH-32");
    return refuseMoved(at.state, unit) ?? ordering(at, side, unit, (recorder) => push(recorder, unit));
  },
  move: (at, side, input) => {
    const piece = orderable(at, side, input.unit);
    if (isRefusal(piece)) return piece;
    const deed = refuseMoved(at.state, piece) ?? moving(at, piece, input);
    return isRefusal(deed) ? deed : ordering(at, side, piece, deed);
  },
  fire: attackPlanner("fire"),
  strike: attackPlanner("strike"),
  setStandingOrders: ({ battle, state }, side, wishes) => {
    const old = state.standingOrders[side];
    const { askForReserve = old.askForReserve, passWhenIdle = old.passWhenIdle } = wishes;
    const reserves: string[] = [];
    for (const id of wishes.reserves ?? old.reserves) {
      const command = battle.commands.find((each) => each.side === side && sameId(each.id, id));
      if (!command?.reinforcement?.card) {
        return refuse("NOT_A_RESERVE", `${JSON.stringify(id)} is not a ${sideName(side)} reserve.`, "TH-84");
      }
      reserves.push(command.id);
    }
    const data = { side, instructions: { reserves, askForReserve, passWhenIdle } };
    return (recorder) =>
      recorder.record("then-holler.standingOrdersSet", side, data, "The standing orders are changed.");
  },
};

export function refuseTiming({ state }: Position, side: Side, { kind }: HollerAction): Refusal | undefined {
  if (state.result) return refuse("GAME_OVER", "The battle is over.", "TH-77");
  if (kind === "setStandingOrders") return undefined;
  if (!awaiting(state).includes(side)) {
    return state.settingUp
      ? refuse("NOT_YOUR_TURN", "The other side is setting up.", "TH-75")
      : refuse("NOT_YOUR_TURN", "This card is not yours to give an order on.", "TH-20");
  }
  if (kind === "endPhase" || (kind === "place") === (state.settingUp !== undefined)) return undefined;
  const message = state.settingUp ? "No card is turned until set-up is over." : "Set-up is over.";
  return refuse("WRONG_PHASE", message, "TH-75");
}
