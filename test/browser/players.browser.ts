import { Receiver, webhooksOf } from "../mail/receiver";
import { CLAIM, dataOf } from "../support/client";
import { until } from "../support/until";
import { Stage, TABLET } from "./support/stage";

const stage = new Stage();

it("a player starts a game on one device, is told of it on another, and shares it read-only", async () => {
  await stage.node.end("SIGTERM");
  await stage.startServer({ ADJUTANT_WEBHOOK_HOSTS: "127.0.0.1" });
  const chat = await Receiver.start();
  const desk = await (await stage.visitor()).open("#/player");
  await desk.page.getByLabel("Your name").fill("Gibbon");
  await desk.checkScreen("player-new");
  await desk.press("Use this name");
  const link = await desk.page.getByLabel("Your private link").inputValue();
  await desk.page.getByLabel("Webhook URL").fill(chat.url);
  await desk.press("Add the webhook");
  const secret = await desk.page.getByLabel("Its signing secret").inputValue();
  await desk.checkScreen("player");

  const tablet = await stage.visitor(TABLET);
  await tablet.page.addInitScript(`window.shown = [];
    window.Notification = class {
      static permission = "granted";
      static requestPermission = async () => "granted";
      constructor(heading, { body }) { shown.push(heading + ": " + body); }
    }`);
  await tablet.open(link);
  await tablet.press("Play as this player here");
  await tablet.open("#/player");
  await tablet.page.getByLabel("Notify me in this browser").check();

  await desk.open("#/");
  await desk.page.getByRole("radio", { name: "A friend" }).check();
  await desk.page.getByLabel("A title").fill("Club night");
  await desk.page.getByLabel("Tags").fill("club, spring");
  await desk.press("Start the game");
  const code = (await desk.page.getByLabel("Confederate invitation").first().inputValue()).split("/").at(-1);
  await tablet.open("#/?tag=club");
  await tablet.sees("Seats to fill");
  dataOf(await stage.node.http(CLAIM, { input: { code, name: "Jackson" } }));
  await tablet.page.getByRole("region", { name: "My games" }).getByText("Your move").waitFor();
  expect(await tablet.page.title()).toBe("(1) Lobby · Adjutant");
  expect(await tablet.page.evaluate("shown")).toEqual(["Your move: Club night"]);
  await tablet.checkScreen("player-lobby-tablet");
  const listed = tablet.page.getByRole("region", { name: "Games to watch" });
  await listed.getByLabel("With the tag").fill("spring");
  await listed.getByText("Both to move").waitFor();
  await listed.getByLabel("With an open dispute").check();
  await listed.getByText("There are none just now.").waitFor();
  await until(() => chat.requests.length > 0);
  expect(chat.verified(secret)[0].data.text).toMatch(/^Club night \(Gibbon v\. Jackson\)\nYour move/);

  await desk.tab("Game");
  await desk.press("Links");
  await desk.press("Make a read-only link");
  const watching = await desk.page.getByLabel("The link, which is shown only now").inputValue();
  expect(
    await desk.page.locator("dialog input").evaluateAll((all: any[]) => all.map(({ value }) => value).join()),
  ).not.toContain("player.");
  await desk.checkScreen("read-only-links");
  const stream = await (await stage.visitor()).open(watching);
  await stream.sees("Read-only: Union");
  expect(await stream.button("All actions").count()).toBe(0);
  await desk.press("Revoke");
  await desk.press("Revoke it");
  await stream.sees("This game cannot be opened");

  await desk.open("#/player");
  await desk.press("Remove");
  await desk.press("Go back");
  await desk.press("Remove");
  await desk.photograph("webhook-remove");
  await desk.press("Remove it");
  await desk.button("Remove").waitFor({ state: "detached" });
  expect(await webhooksOf(stage.node.http, decodeURIComponent(link.split("/").at(-1)!))).toEqual([]);

  // He takes his unsent orders with him, and leaves those of another seat that is played here.
  const kept = (kind: string) =>
    desk.page.evaluate<string[]>(`Object.keys(localStorage).filter((key) => key.startsWith("adjutant.${kind}."))`);
  const drafts = (await kept("game"))[0]!.replace(".game.", ".draft.");
  for (const seat of ["union", "confederate"])
    await desk.page.evaluate(`localStorage["${drafts}.${seat}.order"] = "{}"`);
  await desk.press("Leave this browser");
  await desk.press("Forget it");
  await desk.button("Use this name").waitFor();
  expect(await kept("draft")).toEqual([`${drafts}.confederate.order`]);
});
