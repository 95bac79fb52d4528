import { enemyOf, SIDES, type Side } from "../../src/kernel";
import { catalogue } from "../cwb/support/shipped";
import { playAll } from "./matches";

const entry = catalogue.find(({ id }) => id === "august-fury/brawner-farm")!;

/** npm names the script that it is running. */
const [GAMES, LONGER_GAMES] = process.env.npm_lifecycle_event === "soak:bots" ? [100, 40] : [12, 4];

test.each(SIDES)(
  `tactical clearly beats random as the %s, over ${GAMES} games of Brawner Farm`,
  (side) => {
    const bots: any = { [side]: "tactical", [enemyOf(side)]: "random" };
    const games = playAll(
      Array.from({ length: GAMES }, (_, seed) => ({ scenario: entry.id, seed: `duel ${seed}`, bots })),
    );
    const winners = games.map(({ winner }) => winner);
    const [won, lost] = [side, enemyOf(side)].map((winner) => winners.filter((each) => each === winner).length);
    const lostBy = (each: Side) => games.reduce((total, { casualties }) => total + casualties[each], 0);
    expect(lostBy(enemyOf(side))).toBeGreaterThan(2 * lostBy(side));
    expect(won).toBeGreaterThan(4 * lost);
    // The Union's order is to march or to stand, so it can wreck only the brigades that come to it. Its test is below.
    if (side === "confederate") expect(won).toBeGreaterThan(GAMES / 3);
  },
  300_000,
);

test(`tactical as the Union takes both objectives from random in three quarters of ${LONGER_GAMES} games of the Cornfield`, () => {
  const bots = { union: "tactical", confederate: "random" };
  const games = playAll(
    Array.from({ length: LONGER_GAMES }, (_, seed) => ({ scenario: "antietam/cornfield", seed: `duel ${seed}`, bots })),
  );
  expect(games.filter(({ winner }) => winner === "union").length).toBeGreaterThanOrEqual(0.75 * LONGER_GAMES);
  expect(games.filter(({ winner }) => winner === "confederate")).toEqual([]);
}, 600_000);
