import { enemyOf, SIDES } from "../../src/kernel";
import { catalogue } from "../cwb/support/shipped";
import { playApart } from "./apart";
import { botGame, rulesFor } from "../../src/testing";

const entry = catalogue.find(({ id }) => id === "august-fury/brawner-farm")!;

/** npm names the script that it is running. */
const GAMES = process.env.npm_lifecycle_event === "soak:bots" ? 100 : 12;

test.each(SIDES)(
  `tactical clearly beats random as the %s, over ${GAMES} games of Brawner Farm`,
  async (side) => {
    const bots: any = { [side]: "tactical", [enemyOf(side)]: "random" };
    const games = await playApart(
      Array.from({ length: GAMES }, (_, seed) => ({ scenario: entry.id, seed: `duel ${seed}`, bots })),
    );
    const winners = games.map(({ winner }) => winner);
    const [won, lost] = [side, enemyOf(side)].map((winner) => winners.filter((each) => each === winner).length);
    expect(won).toBeGreaterThan(GAMES / 3);
    expect(won).toBeGreaterThan(4 * lost);
  },
  300_000,
);

test("tactical forms line, closes, turns flanks, concentrates fire and pulls wrecked brigades out", () => {
  const events: any[] = [];
  const wreckedMoves: boolean[] = [];
  for (const seed of ["a", "b", "c"]) {
    for (const { events: fresh, side, action, before, after } of botGame({
      entry,
      seed,
      bots: { union: "tactical", confederate: "tactical" },
    })) {
      events.push(...fresh);
      const id = (action?.input as any)?.pieces?.[0];
      if (
        action?.kind !== "move" ||
        !events.some(({ type, data }) => type === "cwb.brigadeWrecked" && data.brigade === id)
      )
        continue;
      const rules = rulesFor(entry);
      const gap = (state) => {
        const { armies, stacks }: any = rules.view(state, side!);
        const from = armies[0].pieces.find((one) => one.id === id)?.hex;
        const enemies = stacks.filter((stack) => stack.side !== side && stack.top);
        return Math.min(...enemies.map(({ hex: to }) => (rules.ask(state, side!, "sight", { from, to }) as any).range));
      };
      const line = (rules.view(before, side!) as any).armies[0].lossChart.find((each) => each.id === id);
      if (line.wrecked && gap(before) <= 2) wreckedMoves.push(gap(after) > gap(before));
    }
  }
  const some = (type: string, test: (data: any) => boolean) =>
    events.some((event) => event.type === `cwb.${type}` && test(event.data));
  expect(some("formationChanged", ({ formation, spent }) => formation === "line" && spent > 0)).toBe(true);
  expect(some("fired", ({ range, occasion }) => range === 1 && occasion === "aimed")).toBe(true);
  expect(some("fired", ({ flank, side }) => flank && side === "confederate")).toBe(true);
  expect(some("fired", ({ from }) => from.length >= 3)).toBe(true);
  expect(wreckedMoves.length).toBeGreaterThan(0);
  expect(wreckedMoves.filter(Boolean).length / wreckedMoves.length).toBeGreaterThan(0.8);
});
