import { readFileSync } from "node:fs";
import { until } from "../support/until";
import { Stage, TABLET, type SeatedGame } from "./support/stage";
import type { Visitor } from "./support/visitor";

const stage = new Stage();

const END_PHASE = { cwb: { endPhase: true } };
const NOTE = "<script>alert(1)</script> That was <b>too far</b>";

const clockOf = ({ page }: Visitor) => page.locator(".clock").innerText();
const endPhase = async (player: Visitor) => {
  await player.page.getByRole("region", { name: "The move" }).getByRole("button", { name: /^End/ }).click();
};

/** Brawner Farm, with the Union to move. */
async function unionToMove(terms: object = {}): Promise<SeatedGame> {
  const game = await stage.createGame({ scenario: "august-fury/brawner-farm", seed: "frame", ...terms });
  for (;;) {
    const { awaiting, moment } = await stage.look(game, "union", "awaiting moment { phase }");
    if (moment.phase === "union movement") return game;
    await stage.act(game, awaiting[0], END_PHASE);
  }
}

const march = (game: SeatedGame) => stage.act(game, "union", { cwb: { move: { pieces: ["3/1/3v"], to: "B29.02" } } });

async function actionsTaken(game: SeatedGame): Promise<number> {
  const { events } = await stage.look(game, "union", "events(first: 1000) { type }");
  return events.filter(({ type }: any) => type === "game.actionTaken").length;
}

it("a game goes on through a restart of the server, with an action taken while it was down", async () => {
  const game = await unionToMove();
  const [union, confederate] = await Promise.all([stage.sit(game, "union"), stage.sit(game, "confederate")]);
  await confederate.sees("Waiting for the Union player");
  const [taken, clock] = [await actionsTaken(game), await clockOf(union)];

  await stage.node.end("SIGKILL");
  await union.sees("The connection is lost");
  await endPhase(union);
  await stage.startServer();

  await until(async () => (await clockOf(union)) !== clock);
  const { view } = await stage.look(game, "union", "view { clock }");
  for (const player of [union, confederate]) {
    await player.page.locator(".clock").getByText(view.clock).waitFor();
    await player.page.getByText("The connection is lost").waitFor({ state: "hidden" });
    // The browser itself reports each attempt that found no server.
    expect(player.faults.splice(0).filter((fault) => !fault.startsWith("WebSocket connection to"))).toEqual([]);
  }
  expect(await actionsTaken(game)).toBe(taken + 1);
});

it("a refusal shows its rule, and an action whose answer is lost is sent again and taken once", async () => {
  const game = await unionToMove();
  const union = await stage.visitor();
  const tooFar = { cwb: { move: { pieces: ["3/1/3v"], to: "B10.30" } } };
  const commandIds: string[] = [];
  // On the way, the first action is changed for one that is illegal, and the second's answer is cut off.
  await union.page.routeWebSocket(/graphql/, (page) => {
    const server = page.connectToServer();
    page.onMessage((text) => {
      const message = JSON.parse(String(text));
      const input = message.payload?.variables?.input;
      const nth = input && commandIds.push(input.commandId);
      if (nth === 1) input.action = tooFar;
      if (nth === 2) server.onMessage(() => void page.close());
      server.send(JSON.stringify(message));
    });
  });
  await union.take(game, "union");
  const taken = await actionsTaken(game);
  const asked = `legality(action: { cwb: { move: { pieces: ["3/1/3v"], to: "B10.30" } } }) { refusal { message rule } }`;
  const { message, rule } = (await stage.look(game, "union", asked)).legality.refusal;
  await endPhase(union);
  await union.page.getByRole("alert").getByText(`${message} Rule ${rule}`).waitFor();
  await union.checkScreen("refusal");

  await endPhase(union);
  await until(() => commandIds.length === 3);
  await union.settled();
  expect(commandIds[2]).toBe(commandIds[1]);
  expect(await actionsTaken(game)).toBe(taken + 1);
  expect(await union.page.getByRole("alert").count()).toBe(0);
});

it("two players take back, rewind by agreement, decline a draw and resign", async () => {
  const game = await unionToMove();
  const [union, confederate] = await Promise.all([stage.sit(game, "union"), stage.sit(game, "confederate", TABLET)]);
  await union.tab("Log");
  await union.press("All actions");
  await union.page.getByRole("dialog").getByText("Move", { exact: true }).click();
  await union.checkScreen("all-actions");
  await union.page.locator("details[open] .example").first().click();
  await union.press("Take back");
  await union.page.locator('[data-type="cwb.moved"] del').waitFor();

  await march(game);
  await union.page.locator('[data-type="cwb.moved"]:not(:has(del)) > button').click();
  await union.press("Propose a rewind");
  await union.page.getByLabel("Your reasons").fill("My finger slipped.");
  await union.press("Propose");
  await confederate.sees("My finger slipped.");
  await confederate.checkScreen("rewind-proposed-tablet");
  await confederate.press("Accept the rewind");
  await union.page.locator('[data-type="cwb.moved"] del').nth(1).waitFor();

  await union.tab("Game");
  await union.press("Offer a draw");
  await confederate.press("Decline the draw");
  await union.page.getByText("You offer a draw").waitFor({ state: "hidden" });
  await union.press("Resign");
  await union.press("Resign the game");
  await Promise.all([union.sees("Confederate victory"), confederate.sees("Confederate victory")]);
  const [download] = await Promise.all([union.page.waitForEvent("download"), union.press("Download archive")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("game.resigned");
});

it("a dispute is raised on a log line, and the referee answers, corrects, rewinds and adjudicates", async () => {
  const game = await unionToMove({ referee: true, secondsPerMove: 3600 });
  await march(game);
  const [union, referee] = await Promise.all([stage.sit(game, "union"), stage.sit(game, "referee")]);
  await union.sees(/Union: \d+ minutes left|Union: 1 hour left/);
  await union.tab("Log");
  await union.page.locator('[data-type="cwb.moved"] > button').click();
  await union.press("Dispute this");
  await union.page.getByLabel("What is wrong?").fill(NOTE);
  await union.checkScreen("dispute");
  await union.press("Raise the dispute");

  await referee.tab("Game");
  await referee.page.getByRole("list", { name: "Disputes" }).getByText(NOTE).waitFor();
  await referee.checkScreen("referee");
  await referee.press("Answer");
  await referee.page.getByLabel("Your ruling").fill("It was within his allowance.");
  await referee.press("Give the ruling");
  await union.page.getByRole("region", { name: "Explanation" }).getByText("It was within his allowance.").waitFor();

  await referee.press("Correct the position");
  const form = referee.page.getByRole("dialog");
  await form.getByRole("combobox", { name: "What to correct" }).selectOption("strength");
  await form.getByRole("combobox", { name: /^Side/ }).selectOption("union");
  await form.getByRole("textbox", { name: /^Piece/ }).fill("3/1/3v");
  await form.getByRole("spinbutton", { name: /^Casualties/ }).fill("99");
  await form.getByLabel("Your reasons").fill("Stragglers from yesterday.");
  await referee.press("Correct");
  await form.getByRole("alert").waitFor();
  await referee.checkScreen("correction");
  await form.getByRole("spinbutton", { name: /^Casualties/ }).fill("2");
  await referee.press("Correct");
  await form.waitFor({ state: "hidden" });
  const { view } = await stage.look(game, "union", "view { json }");
  expect(view.json.armies[0].lossChart).toContainEqual(expect.objectContaining({ id: "3/1/3v", casualties: 2 }));

  await referee.press("Show the event");
  await referee.press("Rewind to before this");
  await referee.page.getByLabel("Your reasons").fill("Play it again.");
  await referee.press("Rewind");
  await union.page.locator('[data-type="cwb.moved"] del').waitFor();

  await referee.tab("Game");
  await referee.press("Adjudicate");
  await referee.page.getByRole("combobox", { name: "Verdict" }).selectOption("union");
  await referee.page.getByLabel("Your reasons").fill("Night has fallen.");
  await referee.press("End the game");
  await union.press("Leave review");
  await union.sees("Union victory");
});
