/** A club's evening: a dispute settled with no referee, a look at the dice, the report, and the ladder. */
import { CLAIM, CREATE, dataOf } from "../support/client";
import { checkFit } from "./support/phone";
import { PHONE, Stage, TABLET, type SeatedGame } from "./support/stage";

const stage = new Stage();

const BRAWNER = "august-fury/brawner-farm";
const NAMES: Record<string, string> = { union: "Ann <b>", confederate: "Bob" };
const FORK = `mutation ($id: ID!) { forkGame(input: { gameId: $id }) { game { id } invitations { seat code } } }`;

async function seated({ game, invitations }: any): Promise<SeatedGame> {
  const tokens: Record<string, string> = {};
  for (const { seat, code } of invitations) {
    tokens[seat] = dataOf(await stage.node.http(CLAIM, { input: { code, name: NAMES[seat] } })).claimSeat.token;
  }
  return { id: game.id, tokens };
}

let game: SeatedGame;

it("two players settle a dispute, and one checks the dice and reads the report", async () => {
  const input = { scenario: "then-holler/stone-vs-iron", tags: ["Tuesday league"] };
  game = await seated(dataOf(await stage.node.http(CREATE, { input })).createGame);
  for (let state; !(state = await stage.look(game, "union", "awaiting moment { turn }")).moment.turn;) {
    const { legalActions } = await stage.look(game, state.awaiting[0], "legalActions { category example }");
    await stage.act(game, state.awaiting[0], legalActions.findLast(({ category }: any) => category === "PLAY").example);
  }
  const event = (await stage.look(game, "union", "events { id }")).events.at(-1).id;
  await stage.act(game, "confederate", { raiseDispute: { event, note: "That card was on the floor." } });
  const ann = await stage.sit(game, "union");
  await ann.tab("Game");
  await ann.press("Reply");
  await ann.page.getByLabel("Your reply").fill("It was on the table.");
  await ann.press("Send the reply");
  await ann.sees("Union: It was on the table.");
  const [{ id: dispute }] = (await stage.look(game, "union", "disputes { id }")).disputes;
  await ann.press("Propose terms");
  await ann.page.getByLabel("The terms on which").fill("Shuffle again.");
  await ann.photograph("propose-terms");
  await ann.press("Propose");
  await ann.sees("Union proposes: Shuffle again.");
  expect(await ann.button("Accept the terms").count()).toBe(0);
  await stage.act(game, "confederate", { proposeSettlement: { dispute, note: "You buy the beer." } });
  await ann.sees("Confederate proposes: You buy the beer.");
  await ann.checkScreen("dispute-thread");
  await ann.press("Accept the terms");
  await ann.sees("Agreed: You buy the beer.");

  await ann.press("Check the dice");
  await ann.page.getByRole("row", { name: /^Card \d/ }).waitFor();
  await ann.checkScreen("luck");
  await ann.page.keyboard.press("Escape");

  await stage.act(game, "confederate", { resign: true });
  const link = ann.page.getByRole("link", { name: "After-action report" });
  const [report] = await Promise.all([ann.page.context().waitForEvent("page"), link.click()]);
  await report.getByText("Union: Ann <b>").waitFor();
  await report.waitForLoadState();
  expect(await report.evaluate("document.querySelector('img').naturalWidth")).toBeGreaterThan(0);
});

it("the analytics leave a fork out and say so, show no other scenario than that asked for, and rate the players", async () => {
  const fork = await seated(dataOf(await stage.node.http(FORK, { id: game.id })).forkGame);
  await stage.act(fork, "union", { resign: true });
  const reader = await (await stage.visitor(TABLET)).open("#/analytics");
  const { page } = reader;
  await reader.sees("This scenario has 1 fork, begun in mid-battle. Forks are left out.");
  await page.getByRole("row", { name: /^Union 100%/ }).waitFor();
  await reader.checkScreen("analytics-filters-tablet");
  await page.getByLabel("Forks").selectOption("Counted");
  await page.getByRole("row", { name: /^Union 50%/ }).waitFor();
  await page.getByLabel("Tag").selectOption("Tuesday league");
  await page.getByRole("row", { name: /^Union 100%/ }).waitFor();

  await reader.open(`#/analytics?scenario=${BRAWNER}`);
  await reader.sees("No finished game fits that choice.");
  expect(await page.getByLabel("Scenario").inputValue()).toBe(BRAWNER);

  await page.getByRole("link", { name: "Players and ratings" }).click();
  await page.getByRole("row", { name: /^Ann .* 1 1–0–0 1–0–0 0–0–0$/ }).waitFor();
  await page.getByLabel("Forks").selectOption("include");
  await reader.sees("1 game rated; unrated: 1 forked.");
  expect(await page.getByRole("rowheader").allInnerTexts()).toEqual([
    expect.stringMatching(/^Ann <b>/),
    expect.stringMatching(/^Bob/),
    "Stone vs. Iron",
  ]);
  await reader.checkScreen("players-tablet");
  await page.setViewportSize(PHONE.viewport!);
  await checkFit(reader, "players-phone");
});
