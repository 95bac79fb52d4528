/** Turns cards until one of them needs a player, or the battle is over (TH-20 to TH-23, TH-77). */
import { counted, must, ruledOn, sideName } from "../../../kit";
import { cardName, cardsLeft, DECK, sideOrdering } from "../deck";
import { hasMoreToDo, reservesFor } from "../orders";
import type { HollerRecorder } from "../recorder";
import type { Order, State } from "../state";
import { decideBattle, isBroken } from "../victory";
import { leadersAct } from "./command";
import { recover, takeCasualties } from "./fatigue";
import { routAll } from "./rout";

const EFFECTS: Readonly<Record<string, { readonly meaning: string; resolve(recorder: HollerRecorder): void }>> = {
  Jack: { meaning: "the leaders act", resolve: leadersAct },
  Queen: { meaning: "regiments over 5 FP rout", resolve: routAll },
  King: { meaning: "regiments over 5 FP take casualties", resolve: takeCasualties },
  Ace: { meaning: "every regiment recovers", resolve: recover },
};

function shuffle(recorder: HollerRecorder): void {
  const pass = recorder.state.pass + 1;
  recorder.announce(
    "then-holler.deckShuffled",
    { pass },
    `The deck is shuffled for pass ${pass} of ${recorder.battle.passes}.`,
    [ruledOn("house", "TH-21", counted(DECK.length, "card"))],
  );
}

function turnCard(recorder: HollerRecorder): void {
  const left = cardsLeft(recorder.state.turned);
  const die = recorder.die(left.length);
  const card = must(left[die - 1], "a card");
  const ordering = sideOrdering(card);
  const effect = EFFECTS[card.rank];
  const activates = ordering !== undefined && reservesFor(recorder, ordering, card).length > 0;
  const meaning = ordering ? `a ${sideName(ordering)} order` : must(effect, "a card's effect").meaning;
  recorder.announce(
    "then-holler.cardTurned",
    { card, ...(ordering && { ordering }), activates },
    `The ${cardName(card)}: ${meaning}${activates ? ", and a reserve comes up" : ""}.`,
    [ruledOn("published", "TH-20", meaning, { dice: [die] })],
  );
  effect?.resolve(recorder);
}

export function endOrder(recorder: HollerRecorder, unused = "lets the card go by"): void {
  const { side, unit } = must(recorder.state.order, "an order");
  recorder.announce(
    "then-holler.orderEnded",
    { side, ...(unit === undefined && { unused: true }) },
    unit === undefined ? `The ${sideName(side)} player ${unused}.` : "The order is complete.",
    [unit === undefined ? ruledOn("house", "TH-23", "the card is spent") : ruledOn("published", "TH-24", "complete")],
  );
}

/** By mail a side may keep a card that it has used, but is never sent for on one that it cannot use. */
const waitsWhenIdle = ({ standingOrders, pace }: State, { side, unit }: Order): boolean =>
  !standingOrders[side].passWhenIdle && (pace !== "MAIL" || unit !== undefined);

export function playOn(recorder: HollerRecorder): void {
  while (!recorder.state.result) {
    const { order, pass, turned } = recorder.state;
    if (order && (waitsWhenIdle(recorder.state, order) || hasMoreToDo(recorder, order))) return;
    const isSpent = turned.length === DECK.length;
    if (order) endOrder(recorder, "has no one to order");
    else if (isBroken(recorder.state) || (isSpent && pass >= recorder.battle.passes)) decideBattle(recorder);
    else if (isSpent || pass === 0) shuffle(recorder);
    else turnCard(recorder);
  }
}
