import { Game as AugustFury } from "./august-fury/support";
import { Game as GainesMill } from "./gaines-mill/support";
import { ShippedGame } from "./support/shipped-game";

test("an objective that the booklet gives only as a hex is named by the landmark there, or the nearest", () => {
  const { objectives } = new GainesMill(5).ask("union", "victoryTerms");
  expect(objectives.slice(0, 2)).toMatchObject([
    { name: expect.stringMatching(/^B35\.01 near \w/), hexes: ["B35.01"] },
    { name: "Walnut Grove Church at B32.09", hexes: ["B32.09"] },
  ]);
});

test("an award reads as a sentence", () => {
  expect(new AugustFury(2).ask("union", "victoryTerms").conditions[0]).toMatch(
    /^The Confederate side scores 15 points if .* the Union army holds any ground on the right bank of Bull Run\.$/,
  );
});

test("an event that must fall between two times is told once, with both", () => {
  expect(new ShippedGame("shiloh/hornets-nest").ask("union", "victoryTerms").conditions[1]).toBe(
    'The Confederate side scores 4 points if "Lew Wallace came" happens after 12:00pm and by 12:30pm, 6 April 1862.',
  );
});
