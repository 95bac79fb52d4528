import { enemyOf, refuse, type Refusal, sideName, type Side } from "../../kernel";
import { gameEvent } from "../events/declared";
import type { GameMeta } from "../meta";
import { turnOf, type Decided, type SideSituation } from "./situation";

export const sideOfferingDraw = ({ drawOffer }: GameMeta, turn: number): Side | undefined =>
  drawOffer && turn <= drawOffer.openThroughTurn ? drawOffer.side : undefined;

const checkDrawOffered = (situation: SideSituation): Refusal | undefined =>
  sideOfferingDraw(situation.game.meta, turnOf(situation)) === enemyOf(situation.side)
    ? undefined
    : refuse("NO_DRAW_OFFERED", "The other side has no offer of a draw standing.");

export function offerDraw(situation: SideSituation): Decided {
  const { side, game } = situation;
  const turn = turnOf(situation);
  if (sideOfferingDraw(game.meta, turn)) {
    return refuse("DRAW_ALREADY_OFFERED", "An offer of a draw is already waiting for an answer.");
  }
  const offer = { side, openThroughTurn: turn + 1 };
  return { events: [gameEvent("game.drawOffered", "public", offer, `The ${sideName(side)} side offers a draw.`)] };
}

export function acceptDraw(situation: SideSituation): Decided {
  const { side } = situation;
  return (
    checkDrawOffered(situation) ?? {
      events: [gameEvent("game.drawAccepted", "public", { side }, `The ${sideName(side)} side accepts the draw.`)],
      result: { ending: "agreement", verdict: "Drawn by agreement." },
    }
  );
}

export function declineDraw(situation: SideSituation): Decided {
  const { side } = situation;
  return (
    checkDrawOffered(situation) ?? {
      events: [gameEvent("game.drawDeclined", "public", { side }, `The ${sideName(side)} side declines the draw.`)],
    }
  );
}
