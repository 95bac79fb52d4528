import { setTimeout as pause } from "node:timers/promises";
import { Stage, TABLET, type SeatedGame } from "./support/stage";
import type { Visitor } from "./support/visitor";

const stage = new Stage();

const EVENTS = "events(first: 5000) { id cursor type summary rulings { rule dice } }";

let game: SeatedGame;
const lookAs = async (viewer: string, fields: string) =>
  (await stage.node.http(`{ game(id: "${game.id}", as: "${viewer}") { ${fields} } }`)).data.game;

beforeAll(async () => {
  const bots = ["union", "confederate"].map((side) => ({ side, kind: "tactical" }));
  game = await stage.createGame({ scenario: "august-fury/brawner-farm", seed: "review", bots });
  while ((await stage.look(game, "spectator", "status")).status !== "FINISHED") await pause(250);
});

async function showsClockAt(visitor: Visitor, viewer: string, cursor: number): Promise<void> {
  const { view } = await lookAs(viewer, `view(at: ${cursor}) { clock }`);
  await visitor.page.locator(".clock").getByText(view.clock).waitFor();
  await visitor.settled();
  expect(await visitor.page.getByRole("slider").inputValue()).toBe(String(cursor));
}

it("a finished game is scrubbed, a fire explained and linked to, and the game forked there", async () => {
  const { events, timeline, outcome } = await lookAs("referee", `${EVENTS} timeline { cursor } outcome { summary }`);
  const shot = events.find(({ type, cursor }: any) => type === "cwb.fired" && cursor > events.length / 2);
  const watcher = await (await stage.visitor()).open(`#/games/${game.id}`);
  await watcher.sees(outcome.summary);
  await watcher.page.getByRole("application").waitFor();
  await watcher.checkScreen("finished");
  await watcher.press("Review");
  await showsClockAt(watcher, "referee", events.length);

  const slider = watcher.page.getByRole("slider", { name: "Timeline" });
  await slider.fill(String(shot.cursor));
  await showsClockAt(watcher, "referee", shot.cursor);
  await slider.press("PageDown");
  await showsClockAt(watcher, "referee", timeline.find(({ cursor }: any) => cursor > shot.cursor).cursor);
  await watcher.press("Previous phase");
  await showsClockAt(watcher, "referee", timeline.findLast(({ cursor }: any) => cursor <= shot.cursor).cursor);

  await watcher.page.locator('.future[data-type="cwb.fired"] > button', { hasText: shot.summary }).first().click();
  const ruling = watcher.page
    .getByRole("region", { name: "Explanation" })
    .locator(".ruling", { hasText: "Fire table" })
    .first();
  const { rule, dice } = shot.rulings.find((each: any) => each.dice.length > 0);
  await ruling.getByText(`Rule ${rule}`).waitFor();
  const shown = await ruling.getByRole("img").evaluateAll((all) => all.map((die) => die.getAttribute("aria-label")));
  expect(shown).toEqual(dice.map((value: number) => `Rolled ${value}`));
  await watcher.settled();
  await watcher.checkScreen("review");

  await watcher.press("Link");
  const link = await watcher.page.getByLabel("Address").inputValue();
  await watcher.page.keyboard.press("Escape");
  await watcher.page.getByRole("combobox", { name: "Seen by" }).selectOption("spectator");
  const { at } = await lookAs("spectator", `at(when: { event: "${shot.id}" }) { cursor }`);
  await showsClockAt(watcher, "spectator", at.cursor);
  expect(await watcher.page.locator(".secret").count()).toBe(0);

  const friend = await (await stage.visitor(TABLET)).open(link);
  await showsClockAt(friend, "referee", shot.cursor);
  await friend.checkScreen("review-tablet");
  await friend.press("Fork from before this");
  await friend.checkScreen("fork-tablet");
  await friend.page.getByRole("radio", { name: "A friend" }).check();
  await friend.press("Start the fork");
  await friend.page.getByRole("link", { name: "take the Confederate seat yourself" }).click();
  await friend.press("Take the seat");
  await friend.sees("You are Confederate");
  const before = await lookAs("referee", `at(when: { before: "${shot.id}" }) { view { clock } }`);
  expect(await friend.page.locator(".clock").innerText()).toContain(before.at.view.clock);
});

it("analytics chart the game, on a map that pans and zooms without being redrawn", async () => {
  const { analytics } = (await stage.node.http("{ analytics { casualtiesByPlace { casualties } } }")).data;
  const { outcome } = await lookAs("referee", "outcome { winner }");
  const reader = await (await stage.visitor(TABLET)).open("#/analytics");
  const { page } = reader;
  await page.locator(".landmark").first().waitFor();
  await page.getByRole("row", { name: new RegExp(`^${outcome.winner ?? "drawn"} 100%`, "i") }).waitFor();
  expect(await page.locator(".spot").count()).toBe(
    analytics.casualtiesByPlace.filter((each: any) => each.casualties).length,
  );
  await reader.checkScreen("analytics-tablet");

  const map = page.getByRole("application");
  await map.scrollIntoViewIfNeeded();
  const boxOf = async () => (await page.locator(".spot").first().boundingBox())!;
  const [{ x, y }, start] = [(await map.boundingBox())!, await boxOf()];
  await page.evaluate(`window.redrawn = 0;
    new MutationObserver(() => redrawn++).observe(document.querySelector(".pan-zoom-sheet > svg"),
      { subtree: true, attributes: true, childList: true })`);
  await page.mouse.move(x + 200, y + 200);
  await page.mouse.down();
  await page.mouse.move(x + 250, y + 200, { steps: 5 });
  await page.mouse.up();
  await map.press("ArrowUp");
  expect(await boxOf()).toMatchObject({ x: expect.closeTo(start.x + 50, 0), y: expect.closeTo(start.y + 80, 0) });
  expect(await page.evaluate("redrawn")).toBe(0);

  const touch = await page.context().newCDPSession(page);
  const fingers = (apart: number) => [0, 1].map((id) => ({ id, x: x + 200 + id * apart, y: y + 200 }));
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(100) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(200) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  expect((await boxOf()).height / start.height).toBeCloseTo(2, 1);

  await page.getByRole("combobox", { name: "Played by" }).selectOption("humans");
  await reader.sees("No finished game fits that choice.");
});

it("the game's turns are charted, a unit followed, and a turn's chance leads to its moment", async () => {
  const { course } = await lookAs("referee", 'course { positions(unit: "4/1/3v") { place } }');
  const reader = await (await stage.visitor()).open(`#/games/${game.id}/turns`);
  const { page } = reader;
  await page.getByRole("combobox", { name: "Unit" }).selectOption("union 4/1/3v");
  await page.getByRole("row", { name: new RegExp(`^Set-up ${course.positions[0].place} `) }).waitFor();
  await reader.press("Estimate the chances");
  await page.getByText("tactical played each position out").waitFor({ timeout: 120_000 });
  await reader.checkScreen("turns");
  const { chances } = (await lookAs("referee", "course { chances { byTurn { turn } } }")).course;
  const chart = page.getByRole("region", { name: "Chance of winning" });
  expect(await chart.locator("circle").count()).toBe(2 * chances.byTurn.length);
  await chart.getByText("The figures").click();
  await chart.getByRole("link", { name: "Turn 2" }).click();
  await reader.sees("Turn 3 of 7");
}, 180_000);
