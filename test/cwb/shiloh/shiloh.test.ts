import { holds } from "../support/map-constraints";
import { ShippedGame } from "../support/shipped-game";

const shiloh = () => new ShippedGame("shiloh/hornets-nest");
const roll = (game: ShippedGame, time: string, ...dice: number[]) =>
  game
    .leap(`06 ${time}`, "union", "command")
    .roll(...dice)
    .endPhase();
const hasCome = (game: ShippedGame) => game.waiting("union").includes("L. Wallace");
const cost = (game: ShippedGame, viewer: "union" | "confederate" = "union") =>
  game.ask(viewer, "score").lines.find(({ reason }) => /Wallace/.test(reason))?.points ?? 0;

test("the scenario runs from noon to dusk, and says that it is ours", () => {
  const { turns, scenario } = shiloh().battle;
  expect([turns.length, turns.some(({ night }) => night)]).toEqual([15, false]);
  expect(scenario.title).toMatch(/our own/);
});

test("roads link both entries and the Confederate train to the church", () => {
  expect(holds(shiloh().battle.map, { type: "route", hexes: "1.12 4.22 24.12 17.06" })).toBe(true);
});

describe("lew-wallaces-arrival", () => {
  test.each([
    ["12:00", 65, 66, 4],
    ["12:30", 64, 65, 4],
    ["13:00", 63, 64, 4],
    ["13:30", 62, 63, 3],
    ["14:00", 61, 62, 3],
    ["14:30", 56, 61, 3],
    ["15:00", 55, 56, 2],
    ["15:30", 54, 55, 2],
    ["16:00", 53, 54, 2],
    ["16:30", 52, 53, 1],
    ["17:00", 51, 52, 1],
    ["17:30", 46, 51, 1],
    ["18:00", 45, 46, 0],
    ["18:30", 44, 45, 0],
  ])("at %s, %i fails and %i brings him for %i points", (time, fails, passes, points) => {
    const [late, early] = [fails, passes].map((dice) => roll(shiloh(), time, Math.floor(dice / 10), dice % 10));
    expect([hasCome(late), cost(late), hasCome(early), cost(early)]).toEqual([false, 0, true, points]);
  });

  test("at 7:00pm he comes by entry F with no roll and no cost", () => {
    const game = roll(shiloh(), "19:00");
    expect([game.army("union").reinforcements[0].entry, hasCome(game), cost(game)]).toEqual(["entry F", true, 0]);
  });

  test("he rolls no more once he has come", () => {
    expect(cost(roll(roll(shiloh(), "12:00", 6, 6), "15:00"))).toBe(4);
  });

  test("the Confederates cannot tell a good roll from a bad one", () => {
    const [good, bad] = [6, 1].map((die) => roll(shiloh(), "12:00", die, die).knownTo("confederate"));
    expect(good).toEqual(bad);
  });
});
