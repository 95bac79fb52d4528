/** The main path in Firefox, by mouse and then in a phone's window. CI has only Chromium: `npm run test:firefox`. */
import { launchFirefox } from "./support/browsers";
import { HexPlayer } from "./support/hex-table";
import { checkFit, eventually } from "./support/phone";
import { PHONE, Stage, type SeatedGame } from "./support/stage";
import { TablePlayer } from "./support/table-player";
import type { Visitor } from "./support/visitor";

const stage = new Stage(launchFirefox);

const STONEWALL = "Stwl/J/Lw";

/** The game that a visitor has open, without its tokens, which only his browser has. */
async function gameOf({ page }: Visitor): Promise<SeatedGame> {
  await page.getByRole("application").waitFor();
  return { id: /games\/([^/?]+)/.exec(page.url())![1]!, tokens: {} };
}

/** Presses a button that acts, goes ahead if he is warned, and waits for the game to move on. */
async function act(visitor: Visitor, game: SeatedGame, name: string | RegExp): Promise<void> {
  const cursor = async () => (await stage.look(game, "spectator", "cursor")).cursor;
  await visitor.settled();
  const before = await cursor();
  await visitor.press(name);
  await eventually(`${name} acted`, async () => {
    if (await visitor.button("Go ahead").isVisible()) await visitor.press("Go ahead");
    return (await cursor()) > before;
  });
  await visitor.settled();
}

it("a game is made in the lobby, and a friend takes the other seat", async () => {
  const host = await (await stage.visitor()).open();
  await host.page.getByRole("radio", { name: "A friend" }).check();
  await host.page.getByLabel("Your name").fill("Hatch");
  await host.checkScreen("firefox-lobby");
  await host.press("Start the game");
  const friend = await (await stage.visitor()).open(await host.page.getByLabel("Confederate invitation").inputValue());
  await friend.press("Take the seat");
  await Promise.all([friend.sees("You are Confederate"), host.sees("You are Union")]);
});

it("against the bot: a move, a fire, the end of the turn, the bot's turn, and a review", async () => {
  const visitor = await (await stage.visitor()).open();
  const { page } = visitor;
  await page.getByRole("radio", { name: "Confederate" }).check();
  await visitor.press("Start the game");
  const game = await gameOf(visitor);
  const jackson = await HexPlayer.of(stage, game, visitor);
  const bots = async (): Promise<any[]> =>
    (await stage.look(game, "spectator", "view { json }")).view.json.stacks.filter(({ side }: any) => side === "union");

  await act(visitor, game, /^End: Set/i);
  await act(visitor, game, "End: Confederate Command Phase");
  await jackson.move(STONEWALL, "B23.06");
  await act(visitor, game, "End: Confederate Movement Phase");

  // The guns on the ridge can reach the turnpike, whatever the bot's fire has done to the brigade.
  await visitor.button("End: Confederate offensive fire").waitFor();
  await page.getByRole("table", { name: "Targets" }).getByRole("button").first().click();
  await page.getByRole("table", { name: "Odds" }).waitFor();
  await visitor.checkScreen("firefox-fire");
  await act(visitor, game, "Fire");
  const { events } = await stage.look(game, "spectator", "events(first: 2000) { type summary }");
  const shot = events.findLast(({ type }: any) => type === "cwb.fired");
  const before = await bots();
  await visitor.sees(shot.summary);
  await act(visitor, game, "End: Confederate offensive fire");

  await act(visitor, game, "End: Confederate defensive fire");
  await visitor.sees("Turn 2 of 7");
  const after = await bots();
  expect(after).not.toEqual(before);
  for (const { top, hex } of after) await jackson.stack(top, hex).waitFor({ state: "attached" });
  await visitor.checkScreen("firefox-bot");

  await visitor.press("Review");
  await page.getByRole("button", { name: shot.summary }).first().click();
  await page.locator(".explanation .die").first().waitFor();
  await visitor.sees("Turn 1 of 7");
  await visitor.checkScreen("firefox-review");
  await visitor.press("Back to the game");
  await visitor.sees("Turn 2 of 7");

  const widthOf = async () => (await page.locator('[data-layer="ground"]').boundingBox())!.width;
  const width = await widthOf();
  await page.mouse.move(500, 400);
  await page.mouse.wheel(0, -200);
  await eventually("the wheel zooms", async () => (await widthOf()) > 1.2 * width);

  await page.setViewportSize(PHONE.viewport!);
  await visitor.press("Raise the panel");
  await checkFit(visitor, "firefox-phone");
});

it("a regiment moves and fires on the table", async () => {
  const game = await stage.createGame({ scenario: "then-holler/matthews-hill", seed: "table" });
  while ((await stage.look(game, "union", "awaiting")).awaiting[0] !== "union") {
    await stage.act(game, "confederate", { thenHoller: { endPhase: true } });
  }
  const union = new TablePlayer(await stage.sit(game, "union"), { width: 36, depth: 36 });
  await union.visitor.press("1st Rhode Island");
  await union.pointAt(14.6, 28.5);
  await union.visitor.page.getByLabel("Frontage").selectOption("6");
  await union.visitor.sees("Facing 175°");
  await union.visitor.checkScreen("firefox-table");
  await act(union.visitor, game, /^Move, and fire at Company B of the 4th/);
  const { units } = (await stage.look(game, "union", "view { json }")).view.json;
  expect(units.find(({ id }: any) => id === "B/4 SC").fatigue).toBeGreaterThan(0);
});
