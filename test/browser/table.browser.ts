import { Stage, TABLET, type SeatedGame } from "./support/stage";
import { TablePlayer } from "./support/table-player";

const stage = new Stage();

const viewOf = async (game: SeatedGame) => (await stage.look(game, "union", "view { json }")).view.json;
const unitOf = async (game: SeatedGame, id: string) => (await viewOf(game)).units.find((unit: any) => unit.id === id);

async function passCardsUntil(game: SeatedGame, side: string) {
  for (;;) {
    const { awaiting } = await stage.look(game, side, "awaiting");
    if (awaiting.includes(side)) return;
    await stage.act(game, awaiting[0], { thenHoller: { endPhase: true } });
  }
}

it("Then Holler: each side gives an order, one by mouse and one by keys on a tablet", async () => {
  const game = await stage.createGame({ scenario: "then-holler/matthews-hill", seed: "table", options: ["smoke"] });
  await passCardsUntil(game, "union");
  const union = new TablePlayer(await stage.sit(game, "union"), { width: 36, depth: 36 });
  await union.visitor.press("1st Rhode Island");
  await union.pointAt(14, 20);
  await union.visitor.sees("Rule TH-");
  await union.pointAt(14.6, 28.5);
  await union.visitor.page.getByLabel("Frontage").selectOption("6");
  await union.visitor.sees("Facing 175°");
  await union.visitor.press("Turn right 15°");
  await union.visitor.page.getByLabel("Lead company, from its left").selectOption("6");
  await union.visitor.sees(/^4 FP on Company B of the 4th South Carolina/);
  await union.visitor.checkScreen("holler-plan");
  await union.order(/^Move, and fire at Company B of the 4th South Carolina/);
  // The designer's example: Frontage 6, less 1 for range and 1 for the slope.
  expect([(await unitOf(game, "B/4 SC")).fatigue, (await unitOf(game, "1 RI")).frontage]).toEqual([4, 6]);

  await passCardsUntil(game, "confederate");
  const rebel = await stage.sit(game, "confederate", TABLET);
  const before = (await unitOf(game, "A/4 SC")).pose;
  await rebel.page.getByRole("application").focus();
  for (const key of ["n", "ArrowDown", "ArrowDown", "Enter"]) await rebel.page.keyboard.press(key);
  await rebel.button("Make the move").waitFor();
  await rebel.checkScreen("holler-tablet");
  await rebel.press("Make the move");
  await rebel.settled();
  expect((await unitOf(game, "A/4 SC")).pose.y).toBeCloseTo(before.y - 2);
  await union.visitor.tab("Armies");
  await union.visitor.press("Legend");
  await union.visitor.sees("Holds the objective");
  await union.visitor.checkScreen("holler-legend");
});

it("Fire and Fury: a brigade rolls and moves, a battery is aimed, and the turn passes", async () => {
  const game = await stage.createGame({ scenario: "fire-and-fury/fredericksburg", seed: "table" });
  const union = new TablePlayer(await stage.sit(game, "union"), { width: 144, depth: 72 });
  const { visitor } = union;
  await visitor.press("Show the whole map");
  await visitor.checkScreen("fury-whole");
  const { id, pose } = (await viewOf(game)).units.find((unit: any) => unit.id === "meade_sinclair");
  await union.pointAt(pose.x + 1.5, pose.y + 0.4);
  await visitor.sees("Well handled");
  await union.order("Roll on the maneuver table");
  await union.pointAt(pose.x, pose.y - 5);
  await visitor.button("Make the move").waitFor();

  await visitor.checkScreen("fury-plan");
  await union.order("Make the move");
  expect((await unitOf(game, id)).pose.y).toBeCloseTo(pose.y - 5, 0);

  while ((await viewOf(game)).phase !== "offensiveFire") await union.order(/^End: /);
  await visitor.press("Deselect");
  await visitor.page.getByRole("group", { name: "Units that can act" }).getByRole("button").first().click();
  await visitor.page
    .getByRole("button", { name: /^Aim at/ })
    .first()
    .click();
  await visitor.page.getByLabel("Let unaimed stands fire at will").uncheck();
  await visitor.sees("1 target, and the chance");
  await visitor.checkScreen("fury-fire");
  const { cursor } = await stage.look(game, "union", "cursor");
  await union.order("Open fire");
  const { events, awaiting } = await stage.look(game, "union", `awaiting events(after: ${cursor}) { type }`);
  expect(events.filter(({ type }: any) => type === "fire-and-fury.fired")).toHaveLength(1);
  expect(awaiting).toEqual(["confederate"]);
});
