/** The actions that every game has, whatever its rule set. None of them needs the move. */
import { action, enemyOf, isRefusal, Refusal, sideName, type ActionTable, type Fact, type Side } from "../kernel";
import { gameFact, type GameEventData } from "./game-events";
import type { Proceedings } from "./proceedings";

export const gameActions = {
  resign: action("Concede the game.", {}, "META"),
  offerDraw: action("Offer a draw. Unanswered, the offer lapses at the end of the next turn.", {}, "META"),
  acceptDraw: action("Accept the other side's offer of a draw, which ends the game.", {}, "META"),
  declineDraw: action("Decline the other side's offer of a draw.", {}, "META"),
} satisfies ActionTable;

export type GameActionKind = keyof typeof gameActions;

export type Result = Omit<GameEventData<"game.ended">, "diceSecret">;

/** What an action comes to: its events and, if it ends the game, the result. */
export interface Consequences {
  readonly facts: readonly Fact[];
  readonly result?: Result;
}

interface Situation {
  readonly side: Side;
  readonly turn: number;
  readonly proceedings: Proceedings;
}

interface Procedure {
  readonly label: string;
  decide(situation: Situation): Consequences | Refusal;
}

export const sideOfferingDraw = ({ drawOffer }: Proceedings, turn: number): Side | undefined =>
  drawOffer && turn <= drawOffer.openThroughTurn ? drawOffer.side : undefined;

const checkDrawOffered = ({ side, turn, proceedings }: Situation): Refusal | undefined =>
  sideOfferingDraw(proceedings, turn) === enemyOf(side)
    ? undefined
    : new Refusal("NO_DRAW_OFFERED", "The other side has no offer of a draw standing.");

const procedures: Record<GameActionKind, Procedure> = {
  resign: {
    label: "Resign",
    decide: ({ side }) => {
      const winner = enemyOf(side);
      return {
        facts: [gameFact("game.resigned", "public", { side }, `The ${sideName(side)} side resigns.`)],
        result: { ending: "resignation", winner, verdict: `${sideName(winner)} victory by resignation.` },
      };
    },
  },
  offerDraw: {
    label: "Offer a draw",
    decide: ({ side, turn, proceedings }) => {
      if (sideOfferingDraw(proceedings, turn)) {
        return new Refusal("DRAW_ALREADY_OFFERED", "An offer of a draw is already waiting for an answer.");
      }
      const offer = { side, openThroughTurn: turn + 1 };
      return { facts: [gameFact("game.drawOffered", "public", offer, `The ${sideName(side)} side offers a draw.`)] };
    },
  },
  acceptDraw: {
    label: "Accept the draw",
    decide: (situation) => {
      const { side } = situation;
      return (
        checkDrawOffered(situation) ?? {
          facts: [gameFact("game.drawAccepted", "public", { side }, `The ${sideName(side)} side accepts the draw.`)],
          result: { ending: "agreement", verdict: "Drawn by agreement." },
        }
      );
    },
  },
  declineDraw: {
    label: "Decline the draw",
    decide: (situation) => {
      const { side } = situation;
      return (
        checkDrawOffered(situation) ?? {
          facts: [gameFact("game.drawDeclined", "public", { side }, `The ${sideName(side)} side declines the draw.`)],
        }
      );
    },
  },
};

export const decideGameAction = (kind: GameActionKind, situation: Situation): Consequences | Refusal =>
  procedures[kind].decide(situation);

export const gameActionsOpen = (situation: Situation): { kind: string; label: string }[] =>
  Object.entries(procedures)
    .filter(([, procedure]) => !isRefusal(procedure.decide(situation)))
    .map(([kind, { label }]) => ({ kind, label }));
