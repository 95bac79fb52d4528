import { HexPlayer } from "./support/hex-table";
import { Stage, TABLET, type SeatedGame } from "./support/stage";

const stage = new Stage();

const END = /^End: /;
const [STONEWALL, IN_THE_WOODS, SULLIVAN, GIBBON] = ["Stwl/J/Lw", "3/J/Lw", "1/1/3v", "4/1/3v"];

const viewOf = async (game: SeatedGame, seat: string) => (await stage.look(game, seat, "view { json }")).view.json;
const pieceOf = async (game: SeatedGame, side: string, id: string) =>
  (await viewOf(game, side)).armies[0].pieces.find((piece: any) => piece.id === id);

/** Ends phases over the API until the view is as wanted. */
async function skipTo(game: SeatedGame, wanted: (view: any) => boolean, seat = "union") {
  for (let phases = 0; phases < 100; phases++) {
    const { awaiting, view } = await stage.look(game, seat, "awaiting view { json }");
    if (wanted(view.json)) return;
    await stage.act(game, awaiting[0], { cwb: { endPhase: true } });
  }
  throw new Error("The game never came to that");
}

const objectsIn = (value: any): any[] =>
  value && typeof value === "object" ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

/** Which of one side's secrets are in a page's traffic, by kind. */
async function secretsIn({ visitor }: HexPlayer, game: SeatedGame, side: string) {
  const { events, view } = await stage.look(game, "referee", "events(first: 1000) { id audience } view { json }");
  const { pieces, orders } = view.json.armies.find((army: any) => army.side === side);
  const traffic = visitor.received.join("\n");
  const objects = visitor.received.flatMap((text) => objectsIn(text && JSON.parse(text)));
  const about = objects.filter((object) => pieces.some(({ id }: any) => id === object.id));
  return {
    events: events.some(({ id, audience }: any) => [side, "referee"].includes(audience) && traffic.includes(id)),
    orders: orders.some(({ text }: any) => traffic.includes(text)),
    positions: about.some((object) => "hex" in object),
    strengths: about.some((object) => "strength" in object || "fireLevel" in object),
  };
}

it("two players play Brawner Farm double-blind by clicking, and neither page gets the other's secrets", async () => {
  const input = { scenario: "august-fury/brawner-farm", options: ["double-blind"], referee: true, seed: "brawner" };
  const game = await stage.createGame(input);
  const [jackson, hatch] = await Promise.all([
    HexPlayer.sit(stage, game, "confederate"),
    HexPlayer.sit(stage, game, "union", TABLET),
  ]);

  // The third click on a stack picks up its third counter, the wagon.
  await jackson.click("B19.08", "B19.08", "B19.08", "B18.09");
  await jackson.stack("Lw Supply", "B18.09").waitFor();
  await jackson.do(END);
  await hatch.do(END);

  await jackson.do("End: Confederate Command Phase");
  await jackson.move(STONEWALL, "B23.06");
  await hatch.stack(STONEWALL, "B23.06").waitFor();
  await jackson.move(IN_THE_WOODS, "B19.06");
  await jackson.click("B29.06");
  await jackson.bar.getByText(/Rule 1[06]\./).waitFor();

  await jackson.do(END);
  await hatch.do("End: Union defensive fire");

  expect(await jackson.marked(".cwb-target")).toContain("B27.06");
  await jackson.click("B27.06");
  await jackson.page.getByRole("table", { name: "Odds" }).waitFor();
  await jackson.visitor.sees("the target is in column");
  await jackson.visitor.checkScreen("cwb-fire");
  await jackson.do("Fire");
  await hatch.page.locator(".cwb-arrow.cwb-fired").first().waitFor({ state: "attached" });
  await jackson.do(END);

  await hatch.do("End: Union Command Phase");
  await hatch.click("B25.10");
  await hatch.do("Form line");
  await hatch.click("B24.08");
  await hatch.visitor.press("Face NW");
  await hatch.visitor.checkScreen("cwb-tablet");
  await hatch.do("Move");
  expect(await pieceOf(game, "union", SULLIVAN)).toMatchObject({ hex: "B24.08", formation: "line", facing: "NW" });
  await hatch.do(END);

  await jackson.visitor.sees("Click a ringed enemy");
  await jackson.marked(".cwb-target");
  await jackson.click("B24.08", "B24.08");
  await jackson.visitor.sees(/fire.* B24\.08/);
  await jackson.do("End: Confederate defensive fire");
  await hatch.do("End: Union offensive fire");

  // Back in the woods, he leaves a marker on the other page.
  await jackson.do("End: Confederate Command Phase");
  const { fog } = (await stage.look(game, "union", "cwb { fog }")).cwb;
  const { reach } = (await stage.look(game, "confederate", `cwb { reach(pieces: ["${STONEWALL}"]) { hex } }`)).cwb;
  const held = (await viewOf(game, "confederate")).stacks.map(({ hex }: any) => hex);
  await jackson.move(STONEWALL, reach.find(({ hex }: any) => fog.includes(hex) && !held.includes(hex)).hex);
  await hatch.page.locator(".cwb-last-seen", { hasText: "Stonewall" }).waitFor();
  await hatch.page.locator(".cwb-fog").waitFor();
  expect(await hatch.stack(STONEWALL).count()).toBe(0);
  await hatch.visitor.tab("Losses");
  await hatch.page.getByRole("rowheader", { name: "Gibbon" }).waitFor();
  await hatch.visitor.checkScreen("cwb-losses");
  await hatch.visitor.tab("Score");
  await hatch.visitor.sees("If the battle ended now: draw");
  await hatch.visitor.sees("What the Union army still needs");

  const all = (found: boolean) => ({ events: found, orders: found, positions: found, strengths: found });
  expect(await secretsIn(hatch, game, "confederate")).toEqual(all(false));
  expect(await secretsIn(jackson, game, "union")).toEqual(all(false));
  // The same search finds each side's own, so it could have failed.
  expect(await secretsIn(hatch, game, "union")).toEqual(all(true));
  expect(await secretsIn(jackson, game, "confederate")).toEqual(all(true));
  const sawTop = ({ visitor }: HexPlayer, id: string) =>
    visitor.received.some((text) => text.includes(`"top":"${id}"`));
  expect([sawTop(hatch, STONEWALL), sawTop(hatch, IN_THE_WOODS)]).toEqual([true, false]);
  expect(sawTop(jackson, GIBBON)).toBe(true);
});

it("an order is written by pointing at the map, sent, and accepted", async () => {
  const game = await stage.createGame({ scenario: "shiloh/hornets-nest", seed: "orders" });
  await skipTo(game, ({ phasing, phase }) => phasing === "union" && phase === "command");
  const grant = await HexPlayer.sit(stage, game, "union");
  const { page, visitor } = grant;
  const words = "<b>Fall back</b> on the landing.";

  await visitor.tab("Orders");
  await page.getByRole("group", { name: "Hurlbut" }).getByRole("button", { name: "Send an order" }).click();
  await visitor.sees("Click the order’s objective.");
  await grant.click("10.16");
  await page.getByText("Route, bounds, timing and conditions").click();
  await visitor.press("+ Waypoint");
  await visitor.press("Point at waypoint");
  await grant.click("13.17");
  await visitor.press("+ Step");
  await page.getByLabel("In your own words").fill(words);
  // 10.1b: 5 for a written order, and 1 for a simple one.
  await visitor.sees("A simple order, for 6 command points");
  await visitor.checkScreen("cwb-order");
  await grant.do("Send the order");

  const orderIn = (view: any) => view.armies[0].orders.find(({ text }: any) => text === words);
  expect(orderIn(await viewOf(game, "union"))).toMatchObject({
    command: "4/T",
    method: "aideWritten",
    steps: [{ task: "move", objective: "10.16", waypoints: ["13.17"] }, { task: "defend" }],
  });
  const entry = page.getByRole("article").filter({ hasText: words });
  await entry.getByText("On its way").waitFor();
  await skipTo(game, (view) => !["carried", "delay1", "delay2"].includes(orderIn(view).status));
  await entry.getByText("In force").waitFor();
  await visitor.checkScreen("cwb-order-log");
});

it("a command's ground, lapses and reserve are shown, and an order can name a reserve", async () => {
  const game = await stage.createGame({ scenario: "gaines-mill/mechanicsville", seed: "ground" });
  await skipTo(game, ({ turn, phase }) => turn === 2 && phase === "command");
  const hill = await HexPlayer.sit(stage, game, "confederate");
  const { page, visitor } = hill;
  const { commands } = (await viewOf(game, "confederate")).armies[0];
  const row = page.getByRole("group", { name: commands.find(({ id }: any) => id === "AH").name });

  await hill.click((await pieceOf(game, "confederate", "B-AH")).hex);
  await page.getByText("In reserve", { exact: true }).waitFor();
  await visitor.tab("Orders");
  await row.getByRole("button", { name: "Initiative" }).click();
  await hill.click("A28.29");
  await page.getByLabel("Task").selectOption("defend");
  await page.getByLabel("Stand in line").check();
  await page.getByText("Reserve", { exact: true }).click();
  await page.getByLabel("Pender").check();
  await page.getByText("Route, bounds, timing and conditions").click();
  await visitor.press("+ Condition");
  await page.getByRole("combobox", { name: "When", exact: true }).selectOption("arrived");
  await page.getByRole("combobox", { name: "Who", exact: true }).selectOption("DH");
  await visitor.sees("It counts as an attack");
  await visitor.checkScreen("cwb-reserve");
  await visitor.press("Discard");

  await hill.do(END);
  await visitor.tab("Orders");
  await row.getByRole("button", { name: "Its ground" }).click();
  await page.locator(".cwb-own-ground").waitFor();
  await page.locator(".cwb-corridor").waitFor();
  await visitor.sees("0 of 4 fit brigades pressing on; half must. End the phase now, and it is advanced for you.");
  await visitor.checkScreen("cwb-ground");
});

it("a brigade marches and charges by keyboard, and choices are answered on the map", async () => {
  const game = await stage.createGame({ scenario: "august-fury/brawner-farm", referee: true, seed: "charge" });
  await skipTo(game, ({ phase }) => phase === "movement");
  const place = { side: "union", pieces: [SULLIVAN], hex: "B22.07" };
  await stage.act(game, "referee", { correct: { note: "Within a charge", cwb: { place } } });
  const jackson = await HexPlayer.sit(stage, game, "confederate");
  const { page, visitor } = jackson;
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };

  await visitor.tab("Orders");
  await page.getByText("Standing orders").click();
  await page.getByLabel("The path of a retreat").selectOption("ask");
  await page.getByLabel("Facing after a retreat").selectOption("ask");
  await jackson.do("Set standing orders");
  await visitor.tab("Units");

  await visitor.button("Stonewall").press("Enter");
  await jackson.marked(".cwb-costs");
  await keys("ArrowDown", "ArrowRight", "Enter", "Enter");
  await jackson.stack(STONEWALL, "B21.07").waitFor();
  await visitor.settled();
  await keys("ArrowDown", "Enter");
  await jackson.bar.getByText("points to the odds table").waitFor();
  await keys("Enter");

  const choiceNow = async () => (await viewOf(game, "confederate")).armies[0].choice;
  await page.getByRole("region", { name: "Your choice" }).waitFor();
  await visitor.checkScreen("cwb-choice");
  for (let choice = await choiceNow(); choice?.kind === "retreat"; choice = await choiceNow()) {
    expect(await jackson.marked(".cwb-option")).toEqual(choice.options.toSorted());
    await jackson.click(choice.options.at(-1));
    await jackson.stack(STONEWALL, choice.options.at(-1)).waitFor();
    await visitor.settled();
  }
  const { hex } = await pieceOf(game, "confederate", STONEWALL);
  const east = hex.replace(/\d\d$/, (number: string) => String(Number(number) + 1).padStart(2, "0"));
  await jackson.click(east);
  await page.getByRole("region", { name: "Your choice" }).waitFor({ state: "detached" });
  expect(await pieceOf(game, "confederate", STONEWALL)).toMatchObject({ hex, facing: "E" });
});

/** Notes which layer, or which stack, each change to the drawing falls in. */
const WATCH = `{
  window.touched = new Set();
  const partOf = (node) => {
    const element = node instanceof Element ? node : node.parentElement;
    return element?.closest("[data-counter]")?.dataset.counter ?? element?.closest("[data-layer]")?.dataset.layer ?? "sheet";
  };
  const changes = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver((records) => records.forEach(({ target }) => touched.add(partOf(target))))
    .observe(document.querySelector(".cwb-sheet"), changes);
}`;

it("on the full Second Bull Run map a pan or a move redraws only what changed, and reinforcements enter", async () => {
  const game = await stage.createGame({ scenario: "august-fury/second-bull-run", seed: "redraw" });
  const arriving = (view: any) => view.phase === "movement" && view.armies[0].reinforcements.length > 0;
  await skipTo(game, (view) => view.phasing === "union" && arriving(view));
  const pope = await HexPlayer.sit(stage, game, "union");
  const { page, visitor } = pope;
  const touched = async (): Promise<string[]> => page.evaluate("[[...touched].sort(), touched.clear()][0]");
  await page.evaluate(WATCH);

  const before = await pope.pixelOf("B25.10");
  await page.mouse.move(600, 400);
  await page.mouse.down();
  await page.mouse.move(300, 500, { steps: 10 });
  await page.mouse.up();
  expect((await pope.pixelOf("B25.10")).x).toBeCloseTo(before.x - 300, 0);
  expect(["numbers", "pointer"]).toEqual(expect.arrayContaining(await touched()));

  const { armies } = await viewOf(game, "union");
  const isAlone = (one: any) => armies[0].pieces.filter(({ hex }: any) => hex === one.hex).length === 1;
  const { id, hex } = armies[0].pieces.find((one: any) => one.formation === "column" && isAlone(one));
  const { cwb } = await stage.look(game, "union", `cwb { reach(pieces: ["${id}"]) { hex } }`);
  const to = cwb.reach.find((leg: any) => armies[0].pieces.every((piece: any) => piece.hex !== leg.hex)).hex;
  await pope.stack(id, hex).waitFor();
  await stage.act(game, "union", { cwb: { move: { pieces: [id], to } } });
  await pope.stack(id, to).waitFor();
  await visitor.settled();
  expect((await touched()).filter((part) => !["numbers", "pointer", "trails"].includes(part))).toEqual([id]);

  await page.getByRole("group", { name: "Waiting at entry A" }).getByRole("checkbox").first().check();
  const [farthest = ""] = (await pope.marked(".cwb-costs")).filter((name) => name.endsWith(".03"));
  await pope.click(farthest);
  await pope.do("Enter");
  await page.locator(`.cwb-stack[data-hex="${farthest}"]`).waitFor();

  await visitor.press("Legend");
  await visitor.sees("© OpenStreetMap contributors");
  await visitor.checkScreen("cwb-legend");
});
