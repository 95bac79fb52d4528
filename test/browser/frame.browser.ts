import { readFileSync } from "node:fs";
import { until } from "../support/until";
import { Stage, TABLET, type SeatedGame } from "./support/stage";
import type { Visitor } from "./support/visitor";

const stage = new Stage();

const END_PHASE = { cwb: { endPhase: true } };
const KEY = "the-operator's-own-key";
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

it("a player takes back, proposes and accepts rewinds, declines a draw, disputes and resigns", async () => {
  const game = await unionToMove();
  const union = await stage.sit(game, "union", TABLET);
  const moves = union.page.locator('[data-type="cwb.moved"]');
  await union.tab("Log");
  await union.press("All actions");
  await union.page.getByRole("dialog").getByText("Move", { exact: true }).click();
  await union.checkScreen("all-actions-tablet");
  await union.page.locator("details[open] .example").first().click();
  await union.press("Take back");
  await moves.locator("del").waitFor();

  await march(game);
  await moves.nth(1).getByRole("button").click();
  await union.press("Dispute this");
  await union.page.getByLabel("What is wrong?").fill(NOTE);
  await union.checkScreen("dispute-tablet");
  await union.press("Raise the dispute");
  await union.page.getByRole("region", { name: "Explanation" }).locator("q").getByText(NOTE).waitFor();
  await union.press("Propose a rewind");
  await union.page.getByLabel("Your reasons").fill("My finger slipped.");
  await union.press("Propose");
  await union.sees("You propose a rewind");
  await stage.act(game, "confederate", { declineRewind: true });
  const seen = (await stage.look(game, "confederate", "events { id type }")).events;
  const sameMove = seen.findLast(({ type }: any) => type === "cwb.stacksSeen").id;
  await stage.act(game, "confederate", { proposeRewind: { beforeEvent: sameMove, note: "Very well." } });
  await union.sees("The Confederate player proposes a rewind: Very well.");
  await union.checkScreen("rewind-proposed-tablet");
  await union.press("Accept the rewind");
  await union.press("Go ahead");
  await moves.nth(1).locator("del").waitFor();

  await stage.act(game, "confederate", { offerDraw: true });
  await union.press("Decline the draw");
  await union.tab("Game");
  await union.press("Offer a draw");
  await union.press("Go ahead");
  await union.sees("You offer a draw");
  await union.press("Resign");
  await union.press("Resign the game");
  await union.sees("Confederate victory");
  const [download] = await Promise.all([union.page.waitForEvent("download"), union.press("Download archive")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("game.resigned");
});

it("the referee answers a dispute, corrects, rewinds and adjudicates", async () => {
  const game = await unionToMove({ referee: true, secondsPerMove: 3600 });
  const { id: event } = (await march(game)).find(({ type }) => type === "cwb.moved");
  const referee = await stage.sit(game, "referee");
  await referee.sees(/Union: (\d+ minutes|1 hour) left/);
  await stage.act(game, "union", { raiseDispute: { event, note: NOTE } });
  await referee.tab("Game");
  await referee.page.getByRole("list", { name: "Disputes" }).getByText(NOTE).waitFor();
  await referee.checkScreen("referee");
  await referee.press("Answer");
  await referee.page.getByLabel("Your ruling").fill("It was within his allowance.");
  await referee.press("Give the ruling");

  await referee.press("Correct the position");
  const form = referee.page.getByRole("dialog");
  await form.getByRole("combobox", { name: "What to correct" }).selectOption("strength");
  const label = (await form.locator("option", { hasText: "(3/1/3v)" }).textContent())!;
  await form.getByRole("combobox", { name: /^Which/ }).selectOption({ label });
  await form.getByRole("textbox", { name: /^Piece/ }).waitFor({ state: "detached" });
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
  await referee.page.locator('[data-type="cwb.moved"] del').waitFor();
  await referee.page.locator('[data-type="game.rewound"] q').getByText("Play it again.").waitFor();

  await referee.tab("Game");
  await referee.press("Adjudicate");
  await referee.page.getByRole("combobox", { name: "Verdict" }).selectOption("union");
  await referee.page.getByLabel("Your reasons").fill("Night has fallen.");
  await referee.press("End the game");
  await referee.sees("The game is over");
  expect(await stage.look(game, "union", "disputes { answer } outcome { winner }")).toEqual({
    disputes: [{ answer: "It was within his allowance." }],
    outcome: { winner: "union" },
  });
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
  await union.press("Go ahead");
  await union.page.getByRole("alert").getByText(`${message} Rule ${rule}`).waitFor();
  await union.checkScreen("refusal");

  await endPhase(union);
  await union.press("Go ahead");
  await until(() => commandIds.length === 3);
  await union.settled();
  expect(commandIds[2]).toBe(commandIds[1]);
  expect(await actionsTaken(game)).toBe(taken + 1);
  expect(await union.page.getByRole("alert").count()).toBe(0);
});

// It comes last, for the server that it starts has an operator key.
it("a game goes on through a restart of the server, with an action taken while it was down", async () => {
  const game = await unionToMove();
  const union = await stage.sit(game, "union");
  const [taken, clock] = [await actionsTaken(game), await clockOf(union)];

  await stage.node.end("SIGKILL");
  await union.sees("The connection is lost");
  await endPhase(union);
  await stage.startServer({ ADJUTANT_OPERATOR_KEY: KEY });
  await union.press("Go ahead");

  await until(async () => (await clockOf(union)) !== clock);
  const { view } = await stage.look(game, "union", "view { clock }");
  await union.page.locator(".clock").getByText(view.clock).waitFor();
  await union.page.getByText("The connection is lost").waitFor({ state: "hidden" });
  expect(await actionsTaken(game)).toBe(taken + 1);
  // The browser itself reports each attempt that found no server.
  expect(union.faults.splice(0).filter((fault) => !fault.startsWith("WebSocket connection to"))).toEqual([]);

  await union.open("#/");
  await union.page.getByRole("radio", { name: "Referee" }).check();
  await union.press("Start the game");
  await union.page.getByLabel("Operator key").fill(KEY);
  await union.press("Start the game");
  await union.sees("Confederate invitation");
});
