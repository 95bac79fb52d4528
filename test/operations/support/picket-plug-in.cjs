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
  looping: inPlay(() => forEver(() => undefined)),
  hungry: inPlay(() => forEver((kept) => kept.push(new Array(1e7).fill(0.5)))),
  hoarding: inPlay(() => forEver((kept) => kept.push(new Uint8Array(5e7).fill(1)))),
  quitting: inPlay(() => process.exit(3)),
  throwing: inPlay(() => {
    console.error("The secret plan");
    throw new Error("The secret plan");
  }),
};

module.exports = { ...picketLine, bots: { ...picketLine.bots, ...bots } };
