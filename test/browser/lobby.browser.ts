import { CREATE, dataOf } from "../support/client";
import { Stage, TABLET } from "./support/stage";

const stage = new Stage();

const HOSTILE = `<img src=x onerror="alert(1)"><b>Stonewall</b>`;

it("a game is made in the lobby, and its invitation is spent only by the friend's button", async () => {
  const host = await (await stage.visitor()).open();
  await host.page.getByRole("radio", { name: "Confederate" }).check();
  await host.page.getByRole("radio", { name: "A friend" }).check();
  await host.page.getByLabel("Your name").fill(HOSTILE);
  await host.page.getByText("Optional rules and variants").click();
  const option = host.page.locator(".options label").first();
  const optionTitle = await option.locator("b").innerText();
  await option.click();
  await host.checkScreen("lobby");
  await host.press("Start the game");
  const link = await host.page.getByLabel("Union invitation").inputValue();
  await host.checkScreen("waiting");

  // A link preview sends none of the code, and one that runs the page does not press its button.
  expect(new URL(link)).toMatchObject({ pathname: "/", search: "" });
  const preview = await (await stage.visitor()).open(link);
  await preview.sees("You are invited to command the Union army");

  const friend = await (await stage.visitor(TABLET)).open(link);
  await friend.sees(optionTitle);
  await friend.sees("Rules: Civil War, Brigade Series");
  await friend.sees(HOSTILE);
  await friend.checkScreen("invitation-tablet");
  await friend.page.getByLabel("Your name").fill("Gibbon");
  await friend.page.keyboard.press("Enter");
  await Promise.all([friend.sees("You are Union"), host.sees("You are Confederate")]);
  expect(friend.page.url()).not.toContain("join");

  await friend.tab("Game");
  await friend.sees(HOSTILE);
  await friend.checkScreen("game-tablet");
  await preview.page.reload();
  await preview.sees("This invitation cannot be used");
  await preview.checkScreen("invitation-spent");

  await preview.open("#/");
  await preview.page.getByRole("region", { name: "Games to watch" }).getByText(HOSTILE).waitFor();
  expect(await preview.page.locator("img, bdi *").count()).toBe(0);
  await preview.page.getByRole("region", { name: "Games to watch" }).getByRole("link").click();
  await preview.settled();
  expect(await preview.page.locator(".viewer").innerText()).toContain("Spectator");
  expect(await preview.button("All actions").count()).toBe(0);
});

it("a game against the bot is begun by keyboard, and comes first in the lobby while it waits on its player", async () => {
  const player = await (await stage.visitor(TABLET)).open();
  await player.page.getByLabel("Your name").press("Enter");
  await player.sees("Your move");

  const finished = await stage.createGame({ scenario: "august-fury/brawner-farm" });
  await stage.act(finished, "union", { resign: true });
  await player.open(`#/seat/${finished.id}/${finished.tokens.union}`);
  await player.sees("The Union seat");
  await player.checkScreen("seat-tablet");
  await player.press("Keep the seat in this browser");
  await player.sees("Confederate victory");

  await player.open("#/");
  const states = player.page.getByRole("region", { name: "My games" }).locator(".tag");
  await states.first().waitFor();
  expect(await states.allInnerTexts()).toEqual(["Your move", "Finished"]);
  await player.checkScreen("lobby-tablet");

  await player.open("#/games/no-such-game");
  await player.sees("This service has no such game.");
});

it("a seat whose claim was never answered is not lost", async () => {
  const { invitations } = dataOf(
    await stage.node.http(CREATE, { input: { scenario: "august-fury/brawner-farm" } }),
  ).createGame;
  const player = await (await stage.visitor()).open(`#/join/${invitations[0].code}`);
  await player.button("Take the seat").waitFor();
  const claimed = new Promise((resolve) =>
    player.page.route("**/graphql", (route) => resolve(route.fetch()), { times: 1 }),
  );
  await player.press("Take the seat");
  await claimed;
  await player.page.reload();
  await player.sees("Waiting for both sides to take their seats");
});

it("a service with an operator key asks for it", async () => {
  const key = "the-operator's-own-key";
  await stage.node.end("SIGKILL");
  await stage.startServer({ ADJUTANT_OPERATOR_KEY: key });
  const host = await (await stage.visitor()).open();
  await host.page.getByRole("radio", { name: "Referee" }).check();
  await host.press("Start the game");
  await host.page.getByLabel("Operator key").fill(key);
  await host.press("Start the game");
  await host.sees("Union invitation");
  await host.sees("Confederate invitation");
});
