// A bot for `adjutant simulate`, which plays any rule set. docs/bots.md explains the seat.
//
//   adjutant simulate august-fury/brawner-farm --union ./bot-module.js
//
// In an ES module, write `export default function* (seat) { ... }`.

/** It is called whenever its side is awaited. Each action that it yields is played before it goes on. */
module.exports = function* (seat) {
  // Standing orders can be set at any time, and do not move the game on.
  const offers = seat.legalActions().filter(({ example }) => example.kind !== "setStandingOrders");
  const find = (kind) => offers.find(({ example }) => example.kind === kind);

  // With seat.random(), unlike Math.random(), the same --seed gives the same game.
  const any = offers[Math.floor(seat.random() * offers.length)];
  const hasDoneEnough = seat.random() < 0.2;

  // It takes every shot that it is offered. Otherwise it does anything legal, until it chooses to end its phase.
  const offer = find("fire") ?? (hasDoneEnough ? find("endPhase") : undefined) ?? any;

  // An offer's example can be played as it stands.
  yield offer.example;
};
