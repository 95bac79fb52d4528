import { Stage } from "./support/stage";

const stage = new Stage();
const scenario = "august-fury/brawner-farm";

it("the creator replaces a leaked invitation, and cancels the game when nobody comes", async () => {
  const host = await (await stage.visitor()).open();
  await host.page.getByRole("radio", { name: "A friend" }).check();
  await host.press("Start the game");
  const field = host.page.getByLabel("Confederate invitation", { exact: true }).and(host.page.locator("input"));
  const leaked = await field.inputValue();
  await host.press("New Confederate invitation");
  await host.checkScreen("reissue");
  await host.press("Issue it");
  await host.page.waitForFunction(
    (old) =>
      (document.querySelector(".copy-field input") as any)?.value.length === old.length &&
      (document.querySelector(".copy-field input") as any).value !== old,
    leaked,
  );
  const fresh = await field.inputValue();
  await host.checkScreen("waiting-reissued");

  const friend = await (await stage.visitor()).open(leaked);
  await friend.sees("This invitation cannot be used");
  await friend.open(fresh);
  await friend.sees("You are invited to command the Confederate army");

  await host.press("Cancel the game");
  await host.press("Cancel it for good");
  await host.sees("This game was cancelled");
  await friend.press("Take the seat");
  await friend.sees("its game cancelled");
  await host.open("#/");
  await host.page.getByRole("region", { name: "My games" }).getByText("Cancelled before play began.").waitFor();
});

it("the referee gives an abandoned seat to someone new, and everyone sees it", async () => {
  const game = await stage.createGame({ scenario, referee: true });
  const [referee, old] = [await stage.sit(game, "referee"), await stage.sit(game, "union")];
  await referee.tab("Game");
  await referee.press("New Union invitation");
  await referee.press("Issue it");
  await old.sees("its seat issued again");
  const link = await referee.page.locator(".copy-field input").inputValue();
  await referee.checkScreen("referee-reissued");

  const newcomer = await (await stage.visitor()).open(link);
  await newcomer.page.getByLabel("Your name").fill("Meade");
  await newcomer.press("Take the seat");
  await newcomer.sees("You are Union");
  await referee.sees("Meade");
  await newcomer.tab("Log");
  await newcomer.sees("The Union seat changes hands.");
});

it("a player withdraws his proposal to rewind, and claims on time", async () => {
  const game = await stage.createGame({ scenario, secondsPerMove: 1 });
  const beforeEvent = (await stage.act(game, "union", { cwb: { endPhase: true } })).at(-1).id;
  await stage.act(game, "union", { proposeRewind: { beforeEvent, note: "Too hasty." } });
  const player = await stage.sit(game, "union");
  await player.press("Withdraw the proposal");
  await player.page.getByRole("button", { name: "Withdraw the proposal" }).waitFor({ state: "detached" });
  await player.press("Claim on time");
  await player.sees("Union victory on time");
});
