/** A few turns of each under the laws: `tactical` first charges in its third. `npm run soak:scenarios` plays the whole day. */
import { playAll } from "./matches";

/** The armies start where they did at dawn, and the reinforcements begin to arrive at once. */
const endingAt = (last: string) => ({ first: "1862-12-13 13:00", last, options: { freeSetUp: true } });

test.each([
  ["tactical", "14:00", [], ["move", "maneuver", "charge", "fire", "answer"]],
  ["random", "13:30", ["free-set-up"], ["place", "attach", "move", "charge", "fire"]],
])(
  "Fredericksburg keeps every law under the %s bot",
  (bot, last, options, actions) => {
    const bots = { union: bot, confederate: bot };
    const scenario = "fire-and-fury/fredericksburg";
    const [game] = playAll([{ scenario, changes: endingAt(last), seed: "laws", bots, options, laws: 0.01 }]);
    expect(game.summary).toMatch(/victory|draw/);
    expect(game.actions).toEqual(expect.arrayContaining(actions));
    expect(Math.min(game.offers, game.refusals)).toBeGreaterThan(0);
  },
  300_000,
);
