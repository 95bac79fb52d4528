import { enemyOf, Refusal, sideName, type Side } from "../../kernel";
import { gameFact } from "../game-events";
import type { Proceedings } from "../proceedings";
import { turnOf, type Decided, type SideSituation } from "./situation";

export const sideOfferingDraw = ({ drawOffer }: Proceedings, turn: number): Side | undefined =>
  drawOffer && turn <= drawOffer.openThroughTurn ? drawOffer.side : undefined;

const checkDrawOffered = (situation: SideSituation): Refusal | undefined =>
  sideOfferingDraw(situation.state.proceedings, turnOf(situation)) === enemyOf(situation.side)
    ? undefined
    : new Refusal("NO_DRAW_OFFERED", "The other side has no offer of a draw standing.");

export function offerDraw(situation: SideSituation): Decided {
  const { side, state } = situation;
  const turn = turnOf(situation);
  if (sideOfferingDraw(state.proceedings, turn)) {
    return new Refusal("DRAW_ALREADY_OFFERED", "An offer of a draw is already waiting for an answer.");
  }
  const offer = { side, openThroughTurn: turn + 1 };
  return { facts: [gameFact("game.drawOffered", "public", offer, `The ${sideName(side)} side offers a draw.`)] };
}

export function acceptDraw(situation: SideSituation): Decided {
  const { side } = situation;
  return (
    checkDrawOffered(situation) ?? {
      facts: [gameFact("game.drawAccepted", "public", { side }, `The ${sideName(side)} side accepts the draw.`)],
      result: { ending: "agreement", verdict: "Drawn by agreement." },
    }
  );
}

export function declineDraw(situation: SideSituation): Decided {
  const { side } = situation;
  return (
    checkDrawOffered(situation) ?? {
      facts: [gameFact("game.drawDeclined", "public", { side }, `The ${sideName(side)} side declines the draw.`)],
    }
  );
}
