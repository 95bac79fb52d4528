/** The property laws with random splits of command. `npm run soak:scenarios` plays every scenario so. */
import { playAll } from "../properties/matches";

test("Brawner Farm keeps every law with random splits of command, which change in play", () => {
  const game = (bot: string, options: string[]) => ({
    ...{ scenario: "august-fury/brawner-farm", seed: `split ${bot}`, options, split: true, laws: 0.05 },
    bots: { union: bot, confederate: bot },
  });
  for (const { summary, events, offers, refusals } of playAll([
    game("random", []),
    game("tactical", ["double-blind"]),
  ])) {
    expect(summary).toMatch(/victory|draw/);
    expect(events).toContain("cwb.seatFinished");
    expect(Math.min(offers, refusals)).toBeGreaterThan(20);
  }
}, 300_000);
