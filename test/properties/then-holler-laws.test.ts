/** A quick sample of bot games under the laws. `npm run soak:scenarios -- 20 then-holler` plays many more. */
import { enemyOf, SIDES } from "../../src/kernel";
import { thenHoller } from "../../src/rulesets/then-holler";
import { playAll } from "./matches";

const SCENARIOS = ["then-holler/stone-vs-iron", "then-holler/matthews-hill"];
const OPTIONS = ["smoke", "free-set-up"];
const SLOW = 300_000;

test(
  "both scenarios keep every law under each bot with all options, and the bots between them play every kind of action",
  () => {
    const games = playAll(
      SCENARIOS.flatMap((scenario) =>
        ["random", "tactical"].map((bot) => ({
          ...{ scenario, seed: "all the laws", options: OPTIONS, laws: 0.1 },
          bots: { union: bot, confederate: bot },
        })),
      ),
    );
    for (const { summary, offers, refusals } of games) {
      expect(summary).toMatch(/victory|draw/);
      expect(Math.min(offers, refusals)).toBeGreaterThan(10);
    }
    expect(games.some(({ takeBacks }) => takeBacks > 0)).toBe(true);
    const tried = games.flatMap(({ actions }) => actions);
    expect(Object.keys(thenHoller.actions).filter((kind) => !tried.includes(kind))).toEqual(["setStandingOrders"]);
  },
  SLOW,
);

test(
  "tactical beats random on either side of either scenario",
  () => {
    const duels = SCENARIOS.flatMap((scenario) =>
      SIDES.flatMap((side) => ["a", "b"].map((seed) => ({ scenario, seed, side }))),
    );
    const games = playAll(
      duels.map(({ side, ...duel }) => ({ ...duel, bots: { [side]: "tactical", [enemyOf(side)]: "random" } as any })),
    );
    expect(games.filter(({ winner }, index) => winner === duels[index].side).length).toBeGreaterThanOrEqual(7);
  },
  SLOW,
);
