/** Everything here is done at 390 px by a finger: the page gets touch events, and no mouse or key but for the sheet's. */
import type { Locator } from "playwright-core";
import { HexPlayer } from "./support/hex-table";
import { bring, checkFit, eventually, middleOf, stroke } from "./support/phone";
import { PHONE, Stage } from "./support/stage";
import { TablePlayer } from "./support/table-player";
import { Thumb } from "./support/thumb";

const stage = new Stage();

const STONEWALL = "Stwl/J/Lw";
const { width: WIDTH, height: HEIGHT } = PHONE.viewport!;

const boxOf = async (locator: Locator) => (await locator.boundingBox())!;

it("CWB: a whole turn, with a move and a fire, on a map that has the screen", async () => {
  const game = await stage.createGame({ scenario: "august-fury/brawner-farm", seed: "phone" });
  const thumb = await Thumb.sit(stage, game, "confederate");
  const { visitor, page } = thumb;
  const jackson = await HexPlayer.of(stage, game, visitor, PHONE);
  await thumb.passUntil("confederate movement");

  const map = page.getByRole("application");
  const clock = await page.locator(".clock").evaluate((element) => [element.scrollHeight, element.clientHeight]);
  expect(clock[0]).toBe(clock[1]);
  expect((await boxOf(page.getByRole("banner"))).height).toBeLessThan(48);
  expect((await boxOf(map)).height).toBeGreaterThan(0.6 * HEIGHT);

  // The map goes far out to show a whole command, and comes back in for one brigade.
  const counter = async () => (await boxOf(jackson.stack(STONEWALL))).width;
  const legible = await counter();
  await thumb.tab("Units");
  await thumb.tap(/Left Wing$/);
  await eventually("the map has zoomed out", async () => (await counter()) < 0.7 * legible);
  await thumb.tap("Cancel");
  await thumb.tap("Stonewall");
  await eventually("the map has zoomed in", async () => (await counter()) > 0.8 * legible);
  await thumb.tap("Deselect");
  await thumb.tap("Lower the panel");

  // What a mouse learns by hovering, a finger learns by a tap.
  await jackson.click("B20.06");
  await page
    .locator(".cwb-readout")
    .getByText(/Stonewall/)
    .waitFor();
  expect(await jackson.marked(".cwb-costs")).toContain("B23.06");
  // An enemy who is too far off to charge is not silently selected.
  await bring(visitor, () => jackson.pixelOf("B26.07"));
  await jackson.click("B26.07");
  await jackson.bar.getByText(/^Rule 23/).waitFor();
  await bring(visitor, () => jackson.pixelOf("B23.06"));
  await jackson.click("B23.06");
  await checkFit(visitor, "phone-cwb-plan");
  await thumb.tab("Units");
  await thumb.tap("Face SW");
  await thumb.act("Move");
  await visitor.button("Take back").waitFor();
  expect((await boxOf(page.getByRole("region", { name: "The move" }))).height).toBeLessThan(60);
  const { pieces } = (await thumb.view()).armies[0];
  expect(pieces.find(({ id }: any) => id === STONEWALL)).toMatchObject({ hex: "B23.06", facing: "SW" });
  await thumb.tap("Deselect");
  await thumb.tap("Lower the panel");

  await thumb.passUntil("confederate offensiveFire");
  const [target] = await jackson.marked(".cwb-target");
  await thumb.tap("Raise the panel");
  await checkFit(visitor, "phone-cwb-fire-half");
  expect((await boxOf(map)).height).toBeGreaterThan(0.37 * HEIGHT);
  await thumb.tap("Lower the panel");
  await bring(visitor, () => jackson.pixelOf(target!));
  await jackson.click(target!);
  await jackson.bar.getByText(/\d+% chance of a loss/).waitFor();
  expect(await page.locator(".desk-panel").textContent()).toContain("0 or 100 men");
  await thumb.act("Fire");
  expect(await thumb.count("cwb.fired")).toBe(1);
  await checkFit(visitor, "phone-cwb-fired");
  // The sheet's head has no room for the whole line, and it is not the outcome that is cut.
  const { events } = await stage.look(game, "confederate", "events(last: 100) { type summary }");
  const { summary } = events.find(({ type }: any) => type === "cwb.fired");
  const outcome = page.locator(".sheet-head").getByText(summary.split(": ")[1], { exact: true });
  const [words, head] = [await boxOf(outcome), await boxOf(page.locator(".sheet-head"))];
  expect(words.y + words.height).toBeLessThanOrEqual(head.y + head.height);
  expect(await outcome.evaluate((part) => part.scrollWidth - part.clientWidth)).toBe(0);
  expect(await outcome.evaluate((part) => part.scrollHeight - part.clientHeight)).toBeLessThan(4);

  await thumb.passUntil("union movement");
  await stage.act(game, "union", { cwb: { move: { pieces: ["3/1/3v"], to: "B29.02" } } });
  await stage.act(game, "union", { cwb: { move: { pieces: ["3/1/3v"], to: "B29.03" } } });
  await thumb.waitForTheMove();
  await thumb.tab("News");
  await page.getByRole("img", { name: /^The position/ }).waitFor();
  await checkFit(visitor, "phone-dispatch");
  await thumb.tap("Step through it on the map");
  const sightings = page.getByRole("region", { name: "This step" }).getByText(/Patrick/);
  await sightings.first().waitFor();
  expect(await sightings.allInnerTexts()).toEqual([expect.stringContaining("B29.03")]);
  await checkFit(visitor, "phone-step");
  await thumb.tap("Back to the game");
  await thumb.passUntil(2);
  await visitor.sees("Turn 2 of 7");

  await thumb.tab("Units");
  await thumb.tap("Raise the panel");
  for (const tab of await page.getByRole("tab").all()) {
    await tab.tap();
    await checkFit(visitor, `phone-tab-${await tab.innerText()}`);
  }
  await thumb.tap("More");
  await thumb.tap("All actions");
  await checkFit(visitor, "phone-dialog");
  await thumb.tap("Close");
  await thumb.tap("More");
  await thumb.tap("Review");
  await page.locator('[data-type="cwb.fired"] > button').tap();
  await page.locator(".explanation .die").first().waitFor();
  await checkFit(visitor, "phone-review");
  await visitor.checkScreen("phone-review");
});

it("the map is dragged and pinched, and keeps what was tapped clear of a sheet that a finger or a key moves", async () => {
  const game = await stage.createGame({ scenario: "august-fury/brawner-farm", seed: "phone" });
  const thumb = await Thumb.sit(stage, game, "confederate");
  const { visitor, page } = thumb;
  const jackson = await HexPlayer.of(stage, game, visitor, PHONE);
  const [map, head, panel] = [page.getByRole("application"), page.locator(".sheet-head"), page.locator(".desk-panel")];
  const stack = jackson.stack(STONEWALL);
  const rests = (height: string) => page.locator(`.desk[data-sheet="${height}"]`).waitFor();

  const [middle, before] = [await middleOf(map), await boxOf(stack)];
  const beside = (x: number, y = 0) => ({ x: middle.x + x, y: middle.y + y });
  await stroke(visitor, [beside(-60), beside(-90)], [beside(60), beside(90)]);
  expect((await boxOf(stack)).width / before.width).toBeCloseTo(1.5, 1);

  const { y, height } = await boxOf(map);
  const low = { x: WIDTH / 2, y: y + height - 50 };
  await stroke(visitor, [await middleOf(stack), low]);
  expect(Math.abs((await middleOf(stack)).y - low.y)).toBeLessThan(2);
  expect(await page.locator(".cwb-selected [data-hex]").count()).toBe(0);

  await jackson.click("B20.06");
  await jackson.marked(".cwb-selected");
  const grip = await middleOf(head);
  await stroke(visitor, [grip, { x: grip.x, y: grip.y - 150 }]);
  await rests("half");
  expect((await boxOf(head)).y).toBeLessThan(low.y);
  await eventually("the stack is above the sheet", async () => {
    const window = await boxOf(map);
    return (await middleOf(stack)).y < window.y + window.height - 16;
  });
  expect((await boxOf(panel)).height).toBeGreaterThan(180);

  await visitor.button("Raise the panel").press("ArrowUp");
  await rests("full");
  expect((await boxOf(panel)).height).toBeGreaterThan(0.7 * HEIGHT);
  await thumb.tap("Deselect");
  await thumb.tap("Forno");
  await rests("half");
  await visitor.button("Lower the panel").press("Enter");
  await rests("peek");
  expect(await panel.isVisible()).toBe(false);

  await page.setViewportSize({ width: 750, height: 340 });
  expect((await boxOf(map)).width).toBeGreaterThan(600);
  await checkFit(visitor, "phone-sideways");
  await thumb.tab("Orders");
  const [left, right] = [await boxOf(map), await boxOf(panel)];
  expect(left.x + left.width).toBeLessThanOrEqual(right.x);
  expect(Math.min(left.height, right.height)).toBeGreaterThan(180);
  await checkFit(visitor, "phone-sideways-half");

  for (const width of [1024, 1440]) {
    await page.setViewportSize({ width, height: 800 });
    await head.waitFor({ state: "detached" });
    const tops = await page.getByRole("tab").evaluateAll((tabs) => tabs.map((tab) => tab.getBoundingClientRect().top));
    expect([tops.length, new Set(tops).size]).toEqual([9, 1]);
    await checkFit(visitor, `tabs-${width}`);
  }
});

it("Then Holler: a whole pass through the deck, with a move and a fire", async () => {
  const game = await stage.createGame({ scenario: "then-holler/matthews-hill", seed: "table" });
  const thumb = await Thumb.sit(stage, game, "union");
  const { visitor, page } = thumb;
  const table = new TablePlayer(visitor, { width: 36, depth: 36 }, PHONE);
  await thumb.waitForTheMove();
  const [card, map] = [await boxOf(page.locator(".table-card")), await boxOf(page.getByRole("application"))];
  expect(card.y + card.height).toBeLessThanOrEqual(map.y);

  await thumb.tab("Unit");
  await thumb.tap("1st Rhode Island");
  await page.getByLabel("Frontage").selectOption("6");
  await thumb.tap("Lower the panel");
  await thumb.tap("Show the whole map");
  await table.pointAt(14.6, 28.5);
  await thumb.seesWithoutScrolling("Make the move");
  await checkFit(visitor, "phone-holler-plan");
  await thumb.act(/^Move, and fire at Company B of the 4th South Carolina/);
  const { units } = await thumb.view();
  const unit = (id: string) => units.find((each: any) => each.id === id);
  expect(unit("1 RI").pose.y).toBeCloseTo(28.5, 0);
  // The designer's example: Frontage 6, less 1 for range and 1 for the slope.
  expect(unit("B/4 SC").fatigue).toBe(4);
  await checkFit(visitor, "phone-holler-fired");
  await thumb.passUntil(2);
  await visitor.sees("Turn 2 of 3");
});

it("Fire and Fury: a whole turn, with a move and a fire, by a finger that misses the stands a little", async () => {
  const game = await stage.createGame({ scenario: "fire-and-fury/fredericksburg", seed: "table" });
  const thumb = await Thumb.sit(stage, game, "union");
  const { visitor, page } = thumb;
  const table = new TablePlayer(visitor, { width: 144, depth: 72 }, PHONE);
  const sinclair = async () => (await thumb.view()).units.find(({ id }: any) => id === "meade_sinclair");
  const { pose } = await sinclair();

  await bring(visitor, () => table.pixelOf(pose.x, pose.y));
  await table.pointAt(pose.x, pose.y - 0.6);
  await page.getByRole("heading", { name: /Sinclair/ }).waitFor();
  await thumb.act("Roll on the maneuver table");
  await bring(visitor, () => table.pixelOf(pose.x, pose.y - 5));
  await table.pointAt(pose.x, pose.y - 5);
  await thumb.seesWithoutScrolling("Make the move");
  await checkFit(visitor, "phone-fury-plan");
  await thumb.act("Make the move");
  expect((await sinclair()).pose.y).toBeCloseTo(pose.y - 5, 0);
  await thumb.tap("Lower the panel");

  await thumb.passUntil("union offensiveFire");
  await visitor.button("Open fire").waitFor();
  await checkFit(visitor, "phone-fury-fire");
  await thumb.tap("Raise the panel");
  await checkFit(visitor, "phone-fury-fire-half");
  expect((await boxOf(page.getByRole("application"))).height).toBeGreaterThan(0.37 * HEIGHT);
  await thumb.seesWithoutScrolling("Open fire");
  await thumb.act("Open fire");
  expect(await thumb.count("fire-and-fury.fired")).toBeGreaterThan(0);
  await thumb.passUntil(2);
  await visitor.sees("Turn 2 of 21");
});

it("the lobby, an invitation, the order editor and the analytics fit", async () => {
  const visitor = await (await stage.visitor(PHONE)).open();
  const { page } = visitor;
  await page.getByRole("combobox", { name: "Scenario" }).selectOption("shiloh/hornets-nest");
  await page.getByRole("radio", { name: "A friend" }).tap();
  await checkFit(visitor, "phone-lobby");
  await visitor.button("Start the game").tap();
  const link = await page.getByLabel("Confederate invitation").inputValue();
  await checkFit(visitor, "phone-waiting");
  await visitor.open(link);
  await visitor.sees("The Hornets' Nest");
  await visitor.button("Take the seat").waitFor();
  await checkFit(visitor, "phone-invitation");

  const game = await stage.createGame({ scenario: "shiloh/hornets-nest", seed: "orders" });
  const thumb = new Thumb(stage, game, "union", visitor);
  await thumb.skipTo("union command");
  await visitor.take(game, "union");
  await thumb.tab("Orders");
  await thumb.tap("Raise the panel");
  await page.getByRole("group", { name: "Hurlbut" }).getByRole("button", { name: "Send an order" }).tap();
  await visitor.sees("Tap the order’s objective.");
  await page.getByRole("application").tap();
  await thumb.tap("Raise the panel");
  await page.getByText("Route, bounds, timing and conditions").tap();
  for (const name of ["+ Waypoint", "+ Condition", "+ Step"]) await visitor.button(name).first().tap();
  await checkFit(visitor, "phone-order");
  await thumb.tap("Discard");
  await thumb.skipTo(2);

  await stage.act(game, "union", { resign: true });
  await thumb.tab("Game");
  await thumb.tap("Check the dice");
  await page.getByRole("dialog").getByRole("table").first().waitFor();
  await checkFit(visitor, "phone-dice");
  await visitor.open("#/analytics");
  await page.getByRole("region", { name: "Results" }).waitFor();
  await checkFit(visitor, "phone-analytics");
});
