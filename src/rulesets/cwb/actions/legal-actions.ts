import { allowed, type Side } from "../../../kit";
import { refuseDemand } from "../command/panic";
import { armyOf, type Position } from "../position";
import { awaiting, phaseName } from "../sequence";
import { entryOffers, reformingOffers } from "./arrival-offers";
import { commandOffers } from "./command-offers";
import { offer, type CwbOffer } from "./offer";
import { offersFor, pieceKinds } from "./piece-offers";

function playOffers(at: Position, side: Side): CwbOffer[] {
  const { choice, pieces } = armyOf(at, side);
  const { phase } = at.state;
  if (choice?.kind === "looseCannon") {
    return [
      offer(
        "orderLooseCannon",
        choice.question,
        { task: "await" },
        { pieces: choice.pieces, options: ["await", "move", "attack"] },
      ),
    ];
  }
  if (choice) {
    const { id, question, options } = choice;
    return options.map((option) =>
      offer("answer", `${question} ${option}`, { option, choice: id }, { pieces: choice.pieces, options }),
    );
  }
  const kinds = pieceKinds(at, side);
  return [
    offer("endPhase", `End: ${phaseName(at.state)}`, {}),
    ...commandOffers(at, side),
    ...(phase === "movement" ? [...entryOffers(at, side), ...reformingOffers(at, side)] : []),
    ...pieces.flatMap((one) => offersFor(at, side, one, kinds)),
    ...(phase !== "setUp" && allowed(refuseDemand(at, side)) ? [offer("demandPanic", "Make a panic demand", {})] : []),
  ];
}

export function legalActions(at: Position, side: Side): CwbOffer[] {
  const { commands, standingOrders } = armyOf(at, side);
  if (at.state.phase === "over" || commands.length === 0) return [];
  const standing = offer("setStandingOrders", "Set standing orders", standingOrders);
  return [...(awaiting(at.state).includes(side) ? playOffers(at, side) : []), standing];
}
