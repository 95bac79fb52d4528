// Picket Line as a plug-in, with some bots that no service should suffer from.
const { picketLine } = require("../../support/picket-line");

const END_PHASE = { kind: "endPhase", input: {} };

/** A bot that misbehaves once play has begun. */
const inPlay = (misbehave) =>
  function* (seat) {
    yield seat.view().clock === "0:00" ? END_PHASE : misbehave();
  };

function forEver(work) {
  for (const kept = []; ;) work(kept);
}

const bots = {
  /** Its "action" carries its view, for a test to read. */
  *spying(seat) {
    yield { kind: "report", input: seat.view() };
  },
  looping: inPlay(() => forEver(() => undefined)),
  hungry: inPlay(() => forEver((kept) => kept.push(new Array(1e7).fill(0.5)))),
  hoarding: inPlay(() => forEver((kept) => kept.push(new Uint8Array(5e7).fill(1)))),
  wordy: inPlay(() => ({ kind: "fire", input: { target: "c".repeat(5e6) } })),
  throwing: inPlay(() => {
    console.error("The secret plan");
    throw new Error("The secret plan");
  }),
};

module.exports = { ...picketLine, bots: { ...picketLine.bots, ...bots } };
