import { HexPlayer } from "./support/hex-table";
import { Stage, type SeatedGame } from "./support/stage";

const stage = new Stage();

const END = /^End: /;
const viewOf = async (game: SeatedGame, seat: string) => (await stage.look(game, seat, "view { json }")).view.json;
const pieceOf = async (game: SeatedGame, side: string, id: string) =>
  (await viewOf(game, side)).armies[0].pieces.find((piece: any) => piece.id === id);

async function skipTo(game: SeatedGame, phasing: string, phase: string) {
  for (;;) {
    const { awaiting, view } = await stage.look(game, "union", "awaiting view { json }");
    if (view.json.phasing === phasing && view.json.phase === phase) return;
    const { awaitingSeats } = await stage.look(game, awaiting[0], "awaitingSeats");
    await stage.act(
      game,
      awaitingSeats.find((seat: string) => seat.startsWith(awaiting[0])),
      { cwb: { endPhase: true } },
    );
  }
}

/** Presses a button, expects to be told something, and goes back. Nothing may have been sent. */
async function isWarned({ page, visitor }: HexPlayer, game: SeatedGame, press: () => Promise<void>, words: RegExp) {
  const before = await stage.look(game, "referee", "cursor");
  await press();
  await page.getByRole("dialog").getByText(words).waitFor();
  await visitor.press("Go back");
  await visitor.settled();
  expect(await stage.look(game, "referee", "cursor")).toEqual(before);
}

/** A barred control is reached by the keyboard, and then gives its reason. */
async function saysWhy({ page, visitor }: HexPlayer, name: string | RegExp, reason: RegExp) {
  const control = visitor.button(name).and(page.locator('[aria-disabled="true"]')).first();
  await control.focus();
  await page.keyboard.press("Enter");
  await page.locator(".why-not", { hasText: reason }).first().waitFor();
}

it("no work and no men are lost on one click, and what cannot be done says why", async () => {
  const game = await stage.createGame({ scenario: "gaines-mill/mechanicsville", referee: true, seed: "slips" });
  await skipTo(game, "union", "command");
  const porter = await HexPlayer.sit(stage, game, "union");
  const { page, visitor } = porter;
  const inRow = (command: string | RegExp, name: string) => () =>
    page.getByRole("group", { name: command }).getByRole("button", { name, exact: true }).click();

  await visitor.tab("Orders");
  await saysWhy(porter, "Send an order", /a corps may have one division on a goal/);
  await page
    .getByRole("group", { name: /McCall/ })
    .locator("summary")
    .click();
  await isWarned(porter, game, inRow(/McCall/, "Emergency retreat"), /will check for stragglers at once/);

  await inRow(/McCall/, "Initiative")();
  await porter.click("A31.30");
  await page.getByLabel("In your own words").fill("Hold the creek.");
  await isWarned(porter, game, () => visitor.press("Roll for initiative"), /No army order can be sent after this/);
  await page.reload();
  await visitor.tab("Orders");
  expect(await page.getByLabel("In your own words").inputValue()).toBe("Hold the creek.");
  await visitor.press(END);
  await visitor.sees(/The order for McCall.* has not been sent/);
  await visitor.checkScreen("cwb-warning");
  await visitor.press("Go ahead");
  await visitor.press("Go on writing");
  expect(await page.getByLabel("In your own words").inputValue()).toBe("Hold the creek.");
  await visitor.press("Discard");

  // The enemy is to the west, so this is a step back.
  const brigade = "1b-PaR-5";
  await porter.click("A26.30");
  await porter.marked(".cwb-costs");
  await saysWhy(porter, "Force march", /^Reynolds .*began the phase in column.*Rule 18/);
  await saysWhy(porter, "Recover stragglers", /Rule 21\.2/);
  await visitor.checkScreen("cwb-why-not");
  await porter.click("A26.31");
  await porter.bar.getByText(/facing W$/).waitFor();
  await visitor.press("Face E");
  await porter.bar.getByText("with its flank or rear to the enemy").waitFor();
  await isWarned(porter, game, () => visitor.press(END), /The move planned for .*A26\.31, will not be made/);
  const leaving = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await leaving).type()).toBe("beforeunload");
  await (await leaving).dismiss();
  await visitor.press("Cancel");
  await porter.click("A26.31", "A26.31");
  await porter.stack(brigade, "A26.31").waitFor();
  await visitor.settled();
  expect(await pieceOf(game, "union", brigade)).toMatchObject({ facing: "W" });

  // The second click comes once the first has been answered, as it does on a quick connection.
  await porter.do("Face NW");
  await visitor.press("Take back");
  await visitor.settled();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await visitor.settled();
  expect(await pieceOf(game, "union", brigade)).toMatchObject({ hex: "A26.31", facing: "W" });

  await porter.click("A28.29");
  await visitor.button("Destroy Old Church Road crossing").waitFor();
  await page.getByRole("checkbox", { name: /5b-2/ }).check();
  await page.locator(".cwb-arc").waitFor();

  await stage.act(game, "confederate", { offerDraw: true });
  await isWarned(porter, game, () => visitor.press("Accept the draw"), /The game ends at once/);
});

it("reinforcements stay ticked and their list stays put, and a corps leader takes his HQ", async () => {
  const game = await stage.createGame({ scenario: "gaines-mill/gaines-mill", seed: "selection" });
  await skipTo(game, "union", "movement");
  const porter = await HexPlayer.sit(stage, game, "union");
  const { page, visitor } = porter;
  const { pieces, reinforcements } = (await viewOf(game, "union")).armies[0];

  const ticks = page.getByRole("group", { name: /^Waiting at/ }).getByRole("checkbox");
  const placeInList = async () => (await ticks.first().boundingBox())?.y;
  await ticks.nth(1).scrollIntoViewIfNeeded();
  const before = await placeInList();
  await ticks.nth(0).check();
  await ticks.nth(1).check();
  await porter.bar.getByText(/Units enter one at a time/).waitFor();
  expect([await ticks.nth(0).isChecked(), await placeInList()]).toEqual([true, before]);
  for (const id of reinforcements[0].pieces.slice(0, 2)) {
    await porter.bar.getByText(/^Click a hex to plan/).waitFor();
    const { reach } = (await stage.look(game, "union", `cwb { reach(pieces: ["${id}"]) { hex } }`)).cwb;
    const taken = (await viewOf(game, "union")).stacks.map(({ hex }: any) => hex);
    const { hex } = reach.find((leg: any) => !taken.includes(leg.hex));
    await porter.click(hex);
    await porter.do("Enter");
    await porter.stack(id, hex).waitFor();
  }

  const hq = pieces.find(({ id }: any) => id === "5 Corps HQ");
  await visitor.press("Deselect");
  await visitor.press("Leader Porter");
  await porter.bar.getByText(/Porter and 5 Corps HQ|5 Corps HQ and Porter/).waitFor();
  await visitor.press("Deselect");
  await porter.click(hq.hex);
  await porter.bar.getByText(/Porter and 5 Corps HQ|5 Corps HQ and Porter/).waitFor();
});

it("a phase that is all the staff's ends with no warning of what the player has left undone", async () => {
  const game = await stage.createGame({ scenario: "august-fury/brawner-farm", seed: "staff" });
  await skipTo(game, "confederate", "movement");
  const codes = async (): Promise<string[]> =>
    (await stage.look(game, "confederate", "warnings(action: { cwb: { endPhase: true } }) { code }")).warnings.map(
      ({ code }: any) => code,
    );
  expect(await codes()).toContain("LAPSE");
  await stage.act(game, "confederate", { handToStaff: { commands: ["E/Lw"] } });
  expect((await codes())[0]).toBe("STAFF_PLAYS_FIRST");
  const { staff } = await stage.look(game, "confederate", "staff { id }");
  await stage.act(game, "confederate", { handToStaff: { commands: staff.map(({ id }: any) => id) } });
  expect(await codes()).toEqual([]);
});

it("an action that is slow to be weighed is neither sent twice nor taken in a later phase", async () => {
  const game = await stage.createGame({ scenario: "august-fury/brawner-farm", seed: "slow" });
  await skipTo(game, "confederate", "command");
  const visitor = await stage.visitor();
  const [held, sent]: [(() => void)[], string[]] = [[], []];
  let holding = "";
  await visitor.page.routeWebSocket(/graphql/, (page) => {
    const server = page.connectToServer();
    page.onMessage((text) => {
      const name = /(?:query|mutation) (\w+)/.exec(String(text))?.[1] ?? "unnamed";
      sent.push(name);
      if (name === holding) held.push(() => server.send(text));
      else server.send(text);
    });
  });
  const release = () => {
    holding = "";
    for (const send of held.splice(0)) send();
  };
  await visitor.take(game, "confederate");
  await visitor.settled();

  // He ends the phase on another device while this one is still asking what that would cost.
  holding = "Warnings";
  await visitor.press(END);
  await stage.act(game, "confederate", { cwb: { endPhase: true } });
  await visitor.button(/^End: .*Movement/).waitFor();
  const { cursor } = await stage.look(game, "confederate", "cursor");
  release();
  await visitor.goAheadIfAsked();
  await visitor.sees(/The game has just moved on/);
  expect(await stage.look(game, "confederate", "cursor")).toEqual({ cursor });

  const lawton = await HexPlayer.of(stage, game, visitor);
  const { pieces } = (await viewOf(game, "confederate")).armies[0];
  await lawton.click(pieces.find(({ formation }: any) => formation === "line").hex);
  const turn = visitor.page.getByRole("button", { name: /^Face /, pressed: false }).first();
  holding = "Act";
  sent.length = 0;
  await turn.press("Enter");
  while (held.length === 0) await visitor.page.waitForTimeout(20);
  await turn.press("Enter");
  await visitor.sees(/still on its way/);
  release();
  await visitor.settled();
  expect(sent.filter((name) => name === "Warnings" || name === "Act")).toEqual(["Warnings", "Act"]);
});

const place = (game: SeatedGame, side: string, pieces: string[], hex: string) =>
  stage.act(game, "referee", { correct: { note: "Sets the scene", cwb: { place: { side, pieces, hex } } } });

it("a formation with no room says why by name, and a command's move asks before it draws fire", async () => {
  const game = await stage.createGame({ scenario: "august-fury/brawner-farm", referee: true, seed: "slips" });
  await skipTo(game, "union", "movement");
  const [first, second] = ["2/1/3v", "3/1/3v"];
  const { reach } = (await stage.look(game, "union", `cwb { reach(pieces: ["${first}"]) { hex byRoad } }`)).cwb;
  const to = reach.find(({ hex, byRoad }: any) => byRoad && hex.endsWith(".04")).hex;
  for (const cwb of [
    { move: { pieces: [first], to } },
    { changeFormation: { piece: first, formation: "line" } },
    { move: { pieces: [second], to } },
  ])
    await stage.act(game, "union", { cwb });
  await place(game, "confederate", ["Stwl/J/Lw"], "B24.07");
  const hatch = await HexPlayer.sit(stage, game, "union");
  const { page, visitor } = hatch;
  const mapTop = async () => (await page.getByRole("application").boundingBox())?.y;
  const top = await mapTop();

  await hatch.click(to);
  await page.getByRole("checkbox", { name: /2\/1\/3v/ }).check();
  await saysWhy(hatch, "Form column", /^(Doubleday and Patrick|Patrick and Doubleday) cannot share .*Rule 12\.2/);
  await visitor.photograph("cwb-no-room");
  await visitor.press("Deselect");

  await visitor.press(/^Move Hatch’s division/);
  await hatch.click("B24.13");
  await visitor.sees("Click a ghost to adjust it.");
  const guns = page.getByRole("heading", { name: "Adjust 3vb-1" });
  await hatch.click("B26.07");
  await guns.waitFor();
  await visitor.press("Stay behind");
  await page.getByText("stays behind").waitFor();
  await visitor.sees("Click a ghost to adjust it.");
  await hatch.click("B26.07");
  await guns.waitFor();
  await visitor.press("Unlimbered");
  await visitor.photograph("cwb-march-planned");
  await isWarned(hatch, game, () => visitor.press("March"), /may be able to fire on battery 3vb-1/);
  await hatch.do("March");
  expect(await pieceOf(game, "union", "3vb-1")).toMatchObject({ hex: "B26.07", formation: "unlimbered" });

  await page.locator(".hint").evaluate((hint) => void (hint.textContent = "A hint that is long. ".repeat(40)));
  expect(await mapTop()).toBe(top);
});

it("a wagon that a seat cannot bring on keeps its place in the list, and says why", async () => {
  const subordinates = [{ side: "union", commands: ["1v"] }];
  const game = await stage.createGame({ scenario: "august-fury/second-day", seed: "slips", subordinates });
  await skipTo(game, "union", "movement");
  const sigel = await HexPlayer.sit(stage, game, "union2");
  await sigel.visitor.tab("Units");
  await saysWhy(sigel, "3v Supply", /3v Supply is commanded by the Union commander \(seat 1\)/);
  await sigel.visitor.photograph("cwb-wagon");
});

it("a subordinate who ends the phase is warned only of his own troops", async () => {
  const subordinates = [{ side: "confederate", commands: ["E/Lw"] }];
  const game = await stage.createGame({ scenario: "august-fury/brawner-farm", subordinates });
  await skipTo(game, "confederate", "movement");
  const move = (seat: string, piece: string, to: string) =>
    stage.act(game, seat, { cwb: { move: { pieces: [piece], to } } });
  for (const brigade of ["3/J/Lw", "4/J/Lw"]) await move("confederate", brigade, "B20.06");
  for (const brigade of ["T/E/Lw", "E/E/Lw", "H/E/Lw"]) await move("confederate2", brigade, "B19.09");
  const { warnings } = await stage.look(
    game,
    "confederate",
    "warnings(action: { cwb: { endPhase: true } }) { message }",
  );
  expect(JSON.stringify(warnings).match(/\w+\.\d+ is overstacked/g)).toEqual(["B20.06 is overstacked"]);
  const ewell = await stage.sit(game, "confederate2");
  await ewell.press(END);
  await ewell.sees("B19.09 is overstacked");
  await ewell.photograph("cwb-subordinate");
  expect(await ewell.page.getByRole("dialog").innerText()).not.toContain("B20.06");
});
