/** On the table: nothing is lost unasked, a barred action says why, and a click means what it was meant to. */
import { Stage, type SeatedGame } from "./support/stage";
import { TablePlayer } from "./support/table-player";
import type { Visitor } from "./support/visitor";

const stage = new Stage();

const viewOf = async (game: SeatedGame) => (await stage.look(game, "union", "view { json }")).view.json;

async function pieceOf(game: SeatedGame, id: string) {
  const { units, leaders } = await viewOf(game);
  return [...units, ...leaders].find((piece) => piece.id === id);
}

const correct = (game: SeatedGame, correction: object) =>
  stage.act(game, "referee", { correct: { note: "Sets the scene", ...correction } });

async function isAsked(visitor: Visitor, answer: "Go back" | "Go ahead", ...losses: RegExp[]) {
  for (const loss of losses) await visitor.page.getByRole("dialog").getByText(loss).waitFor();
  await visitor.press(answer);
  await visitor.settled();
}

async function isToldWhyNot(visitor: Visitor, button: string | RegExp, reason: RegExp) {
  await visitor.page.getByRole("button", { name: button, exact: true, disabled: true }).click({ force: true });
  await visitor.sees(reason);
}

it("Fire and Fury: a turn in which each slip is caught or explained", async () => {
  const game = await stage.createGame({ scenario: "fire-and-fury/fredericksburg", seed: "slips", referee: true });
  for (const fireAndFury of [
    { place: { unit: "meade_sinclair", to: { x: 116, y: 27 } } },
    { place: { unit: "gibbon_bty1", to: { x: 100, y: 36 }, facing: 0 } },
    { condition: { unit: "howard_sully", disordered: true } },
  ])
    await correct(game, { fireAndFury });
  await stage.act(game, "confederate", { fireAndFury: { setStandingOrders: { defensiveFire: "hold" } } });
  const union = new TablePlayer(await stage.sit(game, "union"), { width: 144, depth: 72 });
  const { visitor } = union;
  const { page } = visitor;
  const choose = async (name: string) => {
    await visitor.press("Deselect");
    await visitor.press(name);
  };

  // Selection: the army is listed by command, and its batteries are labelled.
  expect(await page.locator('[data-unit="sturgis_bty2"] .label').textContent()).toBe("Stu2");
  await page.getByLabel("Find a unit or a command").fill("meade");
  const listed = page.getByRole("group", { name: "Units that can act" });
  expect(await listed.getByRole("button").allTextContents()).toEqual(["Sinclair", "Magilton", "Jackson"]);
  expect(await listed.getByRole("heading", { level: 3 }).allTextContents()).toEqual(["Reynolds’s corps"]);

  // What a leader costs. Meade has about 17 of his 18 inches to ride.
  await visitor.press("Meade");
  await isToldWhyNot(visitor, "Move", /Detached leaders move after all the units/);
  await visitor.press("Attach to Sinclair's brigade…");
  await visitor.sees(/Sinclair's brigade waits for him, and may then move only [\d.]+″ of its 12″/);
  await visitor.sees(/−\d to the maneuver roll of Magilton's brigade/);
  await visitor.press("Cancel");

  await choose("Gibbon's 1st battery");
  await visitor.press("Unlimber…");
  await visitor.sees("bears on no enemy that it can see");
  await union.pointAt(97, 28);
  await visitor.sees(/bears on Lane's brigade/);
  expect(await page.locator(".table-arc").count()).toBe(1);
  await union.order("Unlimber");
  expect((await pieceOf(game, "gibbon_bty1")).formation).toBe("unlimbered");

  await choose("Lyle's brigade");
  await isToldWhyNot(visitor, "Form line", /Lyle's brigade would overlap/);
  await isToldWhyNot(visitor, "Charge", /away, and Lyle's brigade has 12" of its move left/);
  await visitor.checkScreen("fury-why-not");

  await choose("Sinclair's brigade");
  await visitor.press("Face about…");
  await visitor.sees(/It ends facing north, with its rear to Archer's brigade/);
  await visitor.press("Deselect");
  await visitor.press(/^End: /);
  await isAsked(visitor, "Go back", /planned for Sinclair's brigade will not be done/, /Sully's brigade will roll now/);
  await page.getByRole("group", { name: "Planned" }).getByRole("button").click();
  await visitor.sees("It ends facing north");
  await union.pointAt(118, 23.6);
  await union.order("Charge");
  expect((await viewOf(game)).contacts).toMatchObject([{ attacker: "meade_sinclair" }]);
  await visitor.press(/^End: /);
  await isAsked(visitor, "Go ahead");

  // A leader is sent to a place under a friend.
  await choose("Meade");
  await union.pointAt(116, 44.5);
  await visitor.button(/^Select .*Jackson's brigade instead/).waitFor();
  await union.order("Make the move");
  expect((await pieceOf(game, "meade")).position.x).toBeCloseTo(116, 0);
  await union.order(/^End: /);

  await visitor.button("Open fire").waitFor();
  expect(await page.getByRole("region", { name: "The move" }).getByText("Hold fire").count()).toBe(0);
  await choose("Gibbon's 1st battery");
  await visitor.press("Aim at Lane's brigade");
  await visitor.press("Hold fire");
  await isAsked(visitor, "Go back", /aimed for Gibbon's 1st battery will be discarded/, /could fire, and will not/);
  expect(await visitor.button("Aim at Lane's brigade").getAttribute("aria-pressed")).toBe("true");
  await page.getByLabel("Let unaimed stands fire at will").uncheck();
  await union.order("Open fire");

  await visitor.tab("Armies");
  // This takes the table's view far from the combat.
  await visitor.press("Sully's brigade");
  await union.order(/^Resolve the charge of Sinclair/);
  await visitor.sees("The charge of Sinclair's brigade on Archer's brigade.");
  await visitor.sees("55% that he is lost.");
  await visitor.sees(/With it, the charge wins at the first roll: \d+%/);
  const [table, combat] = await Promise.all(
    [page.getByRole("application"), page.locator('[data-unit="ap_hill_archer"]')].map((each) => each.boundingBox()),
  );
  expect(combat!.x - table!.x).toBeGreaterThan(0);
  expect(combat!.x + combat!.width).toBeLessThan(table!.x + table!.width);
  await visitor.checkScreen("fury-gesture");
});

it("Then Holler: a plan outlasts a stray click, and a disordered regiment is shown how to rally", async () => {
  const game = await stage.createGame({
    ...{ scenario: "then-holler/matthews-hill", seed: "table" },
    ...{ options: ["smoke"], referee: true },
  });
  const passTo = async (wanted: string) => {
    for (let side; (side = (await viewOf(game)).order.side) !== wanted;)
      await stage.act(game, side, { thenHoller: { endPhase: true } });
  };
  await passTo("union");
  await stage.act(game, "union", { thenHoller: { move: { unit: "1 RI", to: { x: 14.6, y: 28.5 } } } });
  await passTo("confederate");
  for (const regiment of [
    { unit: "1 RI", to: { x: 17, y: 25 }, facing: 180 },
    { unit: "B/4 SC", disordered: true, fatigue: 4 },
  ])
    await correct(game, { thenHoller: { regiment } });
  const rebel = new TablePlayer(await stage.sit(game, "confederate"), { width: 36, depth: 36 });
  const { visitor } = rebel;
  await visitor.tab("Unit");
  await visitor.sees(/is in a reserve that has not been activated/);
  await visitor.checkScreen("holler-list");

  await rebel.pointAt(15.5, 18.5);
  await rebel.pointAt(16.5, 21.5);
  await visitor.button("Make the move").waitFor();
  await visitor.press("Let the card go by");
  await visitor.page.getByRole("dialog", { name: "Let the card go by?" }).waitFor();
  await isAsked(visitor, "Go back", /planned for .*Evans will not be done/);
  await visitor.press(/^Select Company B of the 4th South Carolina instead/);

  await isToldWhyNot(visitor, /^Charge 1st Rhode Island/, /is disordered, and cannot charge/);
  await visitor.checkScreen("holler-disordered");
  await visitor.press("Rally on the spot…");
  await visitor.sees("It ends back in order.");
  await visitor.press(/^Move, and fire at 1st Rhode Island/);
  await isAsked(visitor, "Go ahead", /will be at 6 FP/);
  await visitor.page.locator(".pan-zoom .table-smoke").waitFor();
  expect((await pieceOf(game, "B/4 SC")).disordered).toBe(false);

  await visitor.press("Legend");
  await visitor.page.getByText("Smoke: fire through it").scrollIntoViewIfNeeded();
  await visitor.checkScreen("holler-smoke");
});

it("Then Holler: completing an order asks before it discards a planned move", async () => {
  const game = await stage.createGame({ scenario: "then-holler/matthews-hill", seed: "table" });
  for (let side; (side = (await viewOf(game)).order.side) !== "union";)
    await stage.act(game, side, { thenHoller: { endPhase: true } });
  await stage.act(game, "union", { thenHoller: { move: { unit: "1 RI", to: { x: 14.6, y: 28.5 } } } });
  for (let side; (side = (await viewOf(game)).order.side) !== "confederate";)
    await stage.act(game, side, { thenHoller: { endPhase: true } });
  await stage.act(game, "confederate", { thenHoller: { push: { unit: "B/4 SC" } } });
  const rebel = new TablePlayer(await stage.sit(game, "confederate"), { width: 36, depth: 36 });
  const { visitor } = rebel;
  const { x, y } = (await pieceOf(game, "B/4 SC")).pose;
  await visitor.tab("Unit");
  if (!(await visitor.button("Deselect").isVisible())) await visitor.press("Company B of the 4th South Carolina");
  await rebel.pointAt(x, y + 3);
  await visitor.button("Make the move").waitFor();
  await visitor.press("Complete the order");
  await visitor.page.getByRole("dialog", { name: "Complete the order?" }).waitFor();
  await visitor.photograph("holler-complete");
  await isAsked(visitor, "Go back", /planned for Company B .* will not be done/, /The Push is paid for/);
  await rebel.order("Make the move");
  expect((await pieceOf(game, "B/4 SC")).pose.y).toBeCloseTo(y + 3, 0);
});

it("Fire and Fury: a subordinate is warned only of his own brigades", async () => {
  const subordinates = [{ side: "union", commands: ["meade"] }];
  const game = await stage.createGame({ scenario: "fire-and-fury/fredericksburg", referee: true, subordinates });
  for (const unit of ["meade_sinclair", "howard_sully"])
    await correct(game, { fireAndFury: { condition: { unit, disordered: true } } });
  const { warnings } = await stage.look(
    game,
    "union",
    "warnings(action: { fireAndFury: { endPhase: true } }) { message }",
  );
  expect(warnings).toEqual([{ message: expect.stringMatching(/^Sully's brigade will roll now/) }]);
  const meade = await stage.sit(game, "union2");
  await meade.press(/^End: /);
  await meade.sees(/^Sinclair's brigade will roll now/);
  expect(await meade.page.getByRole("dialog").getByRole("listitem").count()).toBe(1);
});
