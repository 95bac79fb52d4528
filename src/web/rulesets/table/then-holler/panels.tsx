/** The deck, the armies and standing orders. */
import type { ReactElement } from "react";
import {
  HollerScoreDocument,
  type ThenHollerSetStandingOrdersInput,
  type ThenHollerSuit,
} from "../../../generated/graphql";
import { Check, Pick } from "../../../kit/controls";
import { useAsk } from "../../../kit/use-ask";
import { counted, spelledOut } from "../../../kit/words";
import { Roster } from "../parts";
import { useSituation } from "../situation";
import { ScoreHeading } from "../story/ScoreHeading";
import { troublesOf, type View } from "./faces";

const PIPS: Readonly<Record<ThenHollerSuit, string>> = { clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" };

const COURT = [
  ["J", "Jack"],
  ["Q", "Queen"],
  ["K", "King"],
  ["A", "Ace"],
] as const;

export function Deck({ view: { card, turned, cardsLeft, order } }: { view: View }): ReactElement | null {
  if (!card) return null;
  const left = COURT.map(([letter, rank]) =>
    counted(4 - turned.filter((code) => code.startsWith(letter)).length, rank),
  );
  return (
    <div className="table-card small">
      <b
        role="img"
        aria-label={`${card.rank} of ${card.suit}`}
        className={["hearts", "diamonds"].includes(card.suit) ? "red" : undefined}
      >
        {card.code.slice(0, -1)}
        <br />
        {PIPS[card.suit]}
      </b>
      <p>
        {order && <b>{spelledOut(order.side)} order. </b>}
        {counted(cardsLeft, "card")} left, with
        <br />
        {left.join(", ")}
      </p>
    </div>
  );
}

export function Armies({ view }: { view: View }): ReactElement {
  const scores = useAsk(HollerScoreDocument, {}).data?.game?.at.thenHoller?.score ?? [];
  const rows = view.units.map((unit) => ({
    ...unit,
    cells: [`${unit.stands} of ${unit.startingStands}`, unit.fatigue, troublesOf(unit).join(", ")],
  }));
  return (
    <section className="stack">
      <ScoreHeading isDecided={view.stage === "over"} />
      {scores.map(({ side, points, standsLost, startingStands, leadersLost, holdsObjective }) => (
        <p key={side}>
          <b>
            {spelledOut(side)}: {counted(points, "point")}.
          </b>{" "}
          Has lost {standsLost} of {startingStands} stands and {counted(leadersLost, "leader")}.
          {holdsObjective && " Holds the objective."}
        </p>
      ))}
      <Roster headings={["Stands", "FP", "State"]} rows={rows} />
    </section>
  );
}

export function StandingOrders({ view, nameOf }: { view: View; nameOf: (command: string) => string }): ReactElement {
  const { legalActions, viewer, act } = useSituation();
  const orders = view.standingOrders.find(({ side }) => side === viewer);
  const reserves = legalActions.find(({ kind }) => kind === "setStandingOrders")?.thenHoller?.options;
  if (!orders || !reserves) return <p>Standing orders are for a side in play.</p>;
  const set = (setStandingOrders: ThenHollerSetStandingOrdersInput): void =>
    void act({ thenHoller: { setStandingOrders } });
  return (
    <section className="stack">
      <h2>Standing orders</h2>
      <Check checked={orders.passWhenIdle} onChange={(passWhenIdle) => set({ passWhenIdle })}>
        Turn the next card when nothing more can be done with mine
      </Check>
      {reserves.length > 0 && (
        <>
          <Check checked={orders.askForReserve} onChange={(askForReserve) => set({ askForReserve })}>
            Always ask which reserve a card activates
          </Check>
          <Pick
            label="Otherwise, activate first"
            value={orders.reserves[0] ?? reserves[0]}
            options={reserves.map((id) => [id, nameOf(id)])}
            onChange={(first) => set({ reserves: first ? [first] : [] })}
          />
        </>
      )}
    </section>
  );
}
