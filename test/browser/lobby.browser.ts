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
  const friend = await (await stage.visitor(TABLET)).open(link);
  await friend.sees("You are invited to command the Union army");
  await friend.page.reload();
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
  await friend.open(link);
  await friend.sees("This invitation cannot be used");
  await friend.checkScreen("invitation-spent");

  await friend.open("#/");
  await friend.page.getByRole("region", { name: "Games to watch" }).getByText(HOSTILE).waitFor();
  expect(await friend.page.locator(".game-card img, bdi *").count()).toBe(0);
  await friend.page.getByRole("region", { name: "Games to watch" }).getByRole("link").click();
  await friend.settled();
  expect(await friend.page.locator(".viewer").innerText()).toContain("Spectator");
  expect(await friend.button("All actions").count()).toBe(0);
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
