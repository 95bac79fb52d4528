import { setTimeout as pause } from "node:timers/promises";
import type { Locator } from "playwright-core";
import { until } from "../support/until";
import { PHONE, Stage, type SeatedGame } from "./support/stage";
import type { Visitor } from "./support/visitor";

const stage = new Stage();

const SIDES = ["union", "confederate"];
const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

const labelsOn = ({ page }: Visitor): Promise<{ side: string; about: string; rows: string[] }[]> =>
  page.locator(".pan-zoom .toll").evaluateAll((all) =>
    all.map((one) => ({
      side: one.getAttribute("data-side") ?? "",
      about: one.getAttribute("data-about") ?? "",
      rows: [...one.querySelectorAll(":scope > text")].map((text: any) => text.textContent),
    })),
  );

const figureIn = (rows: string[], pattern: RegExp) => sum(rows.map((row) => Number(pattern.exec(row)?.[1] ?? 0)));

const diceIn = (part: Locator) =>
  part.getByRole("img").evaluateAll((all) => all.map((die) => die.getAttribute("aria-label")));

async function isInSight({ page }: Visitor, part: Locator): Promise<boolean> {
  const [map, box] = [(await page.getByRole("application").boundingBox())!, (await part.boundingBox())!];
  return (
    box.x >= map.x &&
    box.y >= map.y &&
    box.x + box.width <= map.x + map.width &&
    box.y + box.height <= map.y + map.height
  );
}

const awaited = (game: SeatedGame, seat: string) =>
  until(async () => (await pause(50), await stage.look(game, seat, "awaiting")).awaiting.includes(seat));

it("CWB: after a bot's turn the labels are the losses taken, and each clash can be stepped to", async () => {
  const [scenario, seat] = ["antietam/bloody-lane", "confederate"];
  const game = await stage.createGame({ scenario, seed: "s", pace: "MAIL", bots: [{ side: "union" }] });
  await stage.act(game, seat, { cwb: { endPhase: true } });
  await awaited(game, seat);
  const viewAt = async (at = "") => (await stage.look(game, seat, `view${at} { json }`)).view.json;
  const { lastMoveCursor } = await stage.look(game, seat, "lastMoveCursor");
  const [before, after] = [await viewAt(`(at: ${lastMoveCursor})`), await viewAt()];

  const player = await stage.sit(game, seat);
  const { page } = player;
  await page.getByRole("tabpanel", { name: "News" }).waitFor();
  await page.locator(".cwb-star").first().waitFor();
  const labels = await labelsOn(player);
  const MEN = /^−(\d+)$/;
  for (const side of SIDES) {
    const lost = 100 * (after.casualties[side] - before.casualties[side]);
    expect(lost).toBeGreaterThan(0);
    expect(sum(labels.filter((label) => label.side === side).map(({ rows }) => figureIn(rows, MEN)))).toBe(lost);
  }
  // Each of his own brigades has its loss on a hex where it now stands.
  const [[was], [army]] = [before.armies, after.armies];
  for (const { id, casualties } of army.lossChart) {
    const lost = 100 * (casualties - was.lossChart.find((line: any) => line.id === id).casualties);
    const hexes = army.pieces.filter(({ brigade }: any) => brigade === id).map(({ hex }: any) => hex);
    const shown = labels.filter(({ side, about }) => side === seat && hexes.includes(about));
    expect([id, sum(shown.map(({ rows }) => figureIn(rows, MEN)))]).toEqual([id, lost]);
  }
  const gunsOf = ({ pieces }: any) => sum(pieces.map(({ gunPoints = 0 }: any) => gunPoints));
  const gunsLost = gunsOf(was) - gunsOf(army);
  expect(sum(labels.map(({ rows }) => figureIn(rows, /^−(\d+) gun/)))).toBe(gunsLost);
  const gone = was.pieces.filter(
    ({ id, gunPoints }: any) => gunPoints && !army.pieces.some((one: any) => one.id === id),
  );
  expect(gone).toHaveLength(1);
  const adrift = labels.filter(
    ({ side, about }) => !after.stacks.some((one: any) => one.side === side && one.hex === about),
  );
  expect(adrift).toEqual([
    { side: seat, about: gone[0].hex, rows: expect.arrayContaining([`${gone[0].id} destroyed`]) },
  ]);

  await player.press("What happened");
  const step = page.getByRole("region", { name: "This step" });
  for (await player.settled(); !(await step.innerText()).includes("is destroyed"); await player.settled()) {
    expect(await player.button("Next").getAttribute("aria-disabled")).toBe("false");
    await page.keyboard.press("ArrowRight");
  }
  expect(await isInSight(player, page.locator(".pan-zoom .grave"))).toBe(true);
  await player.checkScreen("story-step");
  await player.button("Back to the game").dblclick();
  await player.tab("Losses");
  await player.sees(`Guns: ${gunsLost} of ${gunsOf(was)} gun points lost`);
  expect((await viewAt()).phase).toBe(after.phase);

  await stage.act(game, seat, { resign: true });
  const score = page.getByRole("tabpanel", { name: "Score" });
  await score
    .getByText(/^Union, wrecked/)
    .first()
    .waitFor();
  await score.getByText("On the field when play stopped").waitFor();
  const wrecked = army.lossChart.filter((line: any) => line.wrecked);
  expect(wrecked.length).toBeGreaterThan(0);
  for (const { name, casualties, wreckedAt } of wrecked) {
    const way = casualties >= wreckedAt ? "by casualties" : "with stragglers";
    expect(await score.getByText(`Confederate, wrecked ${way}`).innerText()).toContain(name);
  }
  await player.checkScreen("story-score");
});

it("Fire and Fury: a roll is shown with its die where it was made, and so is a step's fire", async () => {
  const game = await stage.createGame({ scenario: "fire-and-fury/fredericksburg", seed: "story" });
  const lastDice = async () => {
    const { events, lastMoveCursor } = await stage.look(
      game,
      "union",
      "lastMoveCursor events(last: 200) { cursor type rolls { value } }",
    );
    const start = events.findLast((one: any) => one.type === "game.actionTaken" && one.cursor <= lastMoveCursor).cursor;
    return events
      .filter(({ cursor }: any) => cursor > start)
      .flatMap(({ rolls }: any) => rolls.map(({ value }: any) => `Rolled ${value}`));
  };
  const player = await stage.sit(game, "union");
  await player.sees(/^★ Marye's Heights: \d+ Union points/);
  await stage.act(game, "union", { fireAndFury: { maneuver: { unit: "meade_sinclair" } } });
  const result = player.page.getByRole("region", { name: "What came of your move" });
  await result.getByRole("button").click();
  await result.getByText(/^Maneuver table/).waitFor();
  expect(await diceIn(result.getByRole("button").first())).toEqual(await lastDice());
  expect(await player.page.locator('.toll[data-about="meade_sinclair"] .die-face').count()).toBe(1);

  const viewNow = async () => await stage.look(game, "union", "awaiting view { json }");
  for (let now = await viewNow(); now.view.json.phase !== "offensiveFire"; now = await viewNow())
    await stage.act(game, now.awaiting[0], { fireAndFury: { endPhase: true } });
  // The enemy's standing fire comes with the end of the phase, and is news to the player who ended it.
  const passed = (await stage.look(game, "union", "events(last: 200) { type summary }")).events;
  const { summary } = passed.find(({ type }: any) => type === "fire-and-fury.fired");
  await player.button("Open fire").waitFor();
  await player.settled();
  expect(await result.count()).toBe(0);
  await player.press("What happened");
  await player.page.getByRole("region", { name: "This step" }).getByText(summary).waitFor();
  await player.press("Back to the game");

  const events = await stage.act(game, "union", { fireAndFury: { fire: { atWill: true } } });
  await player.page
    .locator(".clock")
    .getByText(/Confederate maneuver/)
    .waitFor();
  await player.settled();
  expect(await diceIn(result)).toEqual(await lastDice());
  const fires = events.filter(({ type }) => type === "fire-and-fury.fired");
  expect((await labelsOn(player)).filter(({ side }) => side === "confederate")).toHaveLength(fires.length);
  await player.checkScreen("story-own-fire");

  // To the side that was fired on, a run of fires that did nothing is one step.
  const enemy = await stage.sit(game, "confederate");
  await enemy.press("What happened");
  const steps: string[][] = [];
  for (let isLast = false; !isLast; await enemy.page.keyboard.press("ArrowRight")) {
    await enemy.settled();
    steps.push(await enemy.page.getByRole("region", { name: "This step" }).getByRole("listitem").allInnerTexts());
    isLast = (await enemy.button("Next").getAttribute("aria-disabled")) === "true";
  }
  const isFire = (line: string) => / fires? on /.test(line);
  expect(steps.flat().filter(isFire).length).toBeGreaterThanOrEqual(fires.length);
  const shared = steps.filter((lines) => lines.filter(isFire).length > 1);
  expect(shared.length).toBeGreaterThan(0);
  expect(shared.flat().filter((line) => !isFire(line))).toEqual([]);
});

it("Then Holler, on a phone: a regiment that is destroyed is stepped to, and the score opens at the end", async () => {
  const seat = "confederate";
  const game = await stage.createGame({ scenario: "then-holler/stone-vs-iron", seed: "s", bots: [{ side: "union" }] });
  let lost: any;
  // The second card that he lets go by turns up a Jack, whose rolls are no result of his.
  for (let passes = 0; passes < 2; passes++) {
    await awaited(game, seat);
    await stage.act(game, seat, { thenHoller: { endPhase: true } });
  }
  const early = await stage.sit(game, seat);
  await early.button("What happened").waitFor();
  expect(await early.page.getByRole("region", { name: "What came of your move" }).count()).toBe(0);
  await early.page.close();

  for (await awaited(game, seat); !lost;) {
    await stage.act(game, seat, { thenHoller: { endPhase: true } });
    await awaited(game, seat);
    const { lastMoveCursor } = await stage.look(game, seat, "lastMoveCursor");
    const { events } = await stage.look(game, seat, `events(after: ${lastMoveCursor}) { type json }`);
    lost = events.find(({ type }: any) => type === "then-holler.regimentLost")?.json;
  }
  const player = await stage.sit(game, seat, PHONE);
  const { page } = player;
  await player.sees(/^★ Brawner ridge: 4 points/);
  await player.button("Step through it on the map").tap();
  const label = page.locator(`.toll[data-about="${lost.unit}"]`);
  const step = page.getByRole("region", { name: "This step" });
  for (await player.settled(); !/is destroyed|runs from/.test(await step.innerText()); await player.settled())
    await player.button("Next").tap();
  await label.waitFor();
  await until(() => isInSight(player, label));
  await player.checkScreen("story-phone");
  await player.button("Back to the game").tap();
  await player.tab("Log");
  const log = await page.getByRole("list", { name: "Log" }).innerText();
  expect(log).toMatch(/ to a spot \d+" [a-z-]+ of \w/);
  expect(log).not.toMatch(/\([\d.]+, [\d.]+\)/);
  await stage.act(game, seat, { resign: true });
  await page
    .getByRole("tabpanel", { name: "Armies" })
    .getByText(/resign/)
    .waitFor();
});
