/** The laws, by mail. `npm run soak:scenarios` plays every other seed so. */
import { playAll } from "./matches";

const scenario = "august-fury/brawner-farm";
const both = (bot: string) => ({ union: bot, confederate: bot });

test("each rule set keeps every law by mail, and awaits a side only in its own turn", () => {
  const changes = { first: "1862-12-13 13:00", last: "13:00", options: {} };
  const matches = [
    { scenario, bots: both("random"), options: ["double-blind"], laws: 0.05 },
    { scenario, bots: { union: "tactical", confederate: "random" }, laws: 0.05 },
    { scenario: "fire-and-fury/fredericksburg", changes, bots: both("tactical"), laws: 0.005 },
    { scenario: "then-holler/stone-vs-iron", bots: both("random"), laws: 0.02 },
  ];
  const games = playAll(matches.map((match) => ({ ...match, seed: "mail", pace: "MAIL" })));
  for (const { summary } of games) expect(summary).toMatch(/victory|draw/);
  expect(games[0].actions).toEqual(expect.arrayContaining(["fireAtWill", "setStandingOrders"]));
  expect(games[1].events).toEqual(expect.arrayContaining(["cwb.targetChosen", "cwb.fireHeld"]));
}, 300_000);
