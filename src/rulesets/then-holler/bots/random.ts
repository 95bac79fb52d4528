/** Plays any legal action, and varies its moves and targets, to shake out faults. */
import { snapped, toward } from "../../../geometry/table";
import { pick, type Offer } from "../../../kit";
import type { Choices, HollerAction, InputOf } from "../actions/declared";
import type { HollerSeat } from "./seat";

const TRIES = 4;

function wander(seat: HollerSeat, example: InputOf<"move">, { options }: Choices): InputOf<"move"> {
  const { unit, to } = example;
  for (let tries = 0; to && tries < TRIES; tries++) {
    const frontage = options.length > 0 ? Number(pick(seat, options)) : undefined;
    const move = {
      ...{ unit, to: snapped(toward(to, seat.random() * 360, seat.random() * 5)) },
      ...(frontage && { frontage, lead: 1 + Math.floor(seat.random() * frontage) }),
      ...(seat.random() < 0.3 && { facing: Math.floor(seat.random() * 360) }),
    };
    if (seat.mustAsk("previewMove", move).move) return move;
  }
  return example;
}

function varied(seat: HollerSeat, { example, choices }: Offer<HollerAction, Choices>): HollerAction {
  const { kind, input } = example;
  if (kind === "move") return { kind, input: wander(seat, input, choices) };
  if (kind === "fire" || kind === "strike") return { kind, input: { ...input, target: pick(seat, choices.targets) } };
  return example;
}

export function* randomBot(seat: HollerSeat): Generator<HollerAction> {
  const offers = seat.legalActions().filter(({ example }) => example.kind !== "setStandingOrders");
  yield varied(seat, pick(seat, offers));
}
