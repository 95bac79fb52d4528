import { CREATE, dataOf } from "../support/client";
import { Stage, type SeatedGame } from "./support/stage";
import type { Visitor } from "./support/visitor";

const stage = new Stage();
const scenario = "august-fury/brawner-farm";

const linkIn = ({ page }: Visitor, label: string) => page.getByRole("textbox", { name: label }).inputValue();

it("the creator replaces a leaked seat link, then an invitation from another device, and cancels the game", async () => {
  const host = await (await stage.visitor()).open();
  await host.page.getByRole("radio", { name: "A friend" }).check();
  await host.press("Start the game");
  await host.press("Links");
  const oldSeat = await linkIn(host, "For your seat");
  await host.press("Replace my seat's link");
  await host.press("Replace it");
  await host.sees("Your new link");
  const seat = await linkIn(host, "For your seat");
  await host.page.getByRole("link", { name: "Back to the game" }).click();
  const leaked = await linkIn(host, "Confederate invitation");

  const phone = await (await stage.visitor()).open(oldSeat);
  await phone.sees("This link no longer opens a seat");
  await phone.open(seat);
  await phone.press("Keep the seat in this browser");
  expect(await linkIn(phone, "Confederate invitation")).toBe(leaked);
  await phone.press("New Confederate invitation");
  await phone.checkScreen("reissue");
  await phone.press("Issue it");
  for (const { page } of [phone, host])
    await page.waitForFunction((old) => document.querySelector<any>(".copy-field input").value !== old, leaked);
  const fresh = await linkIn(host, "Confederate invitation");
  expect(await linkIn(phone, "Confederate invitation")).toBe(fresh);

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

it("a link's replacement whose answer was lost is finished when the game is next opened", async () => {
  const game = await stage.createGame({ scenario });
  const player = await stage.sit(game, "union");
  const { page } = player;
  await player.tab("Game");
  await player.press("Links");
  let lost = 0;
  await page.route("**/graphql", async (route) => {
    if (!route.request().postData()?.includes("replaceToken")) return route.continue();
    await route.fetch();
    await route.abort();
    lost++;
  });
  await player.press("Replace my seat's link");
  await player.press("Replace it");
  await player.sees("This page will go on trying");
  await player.photograph("replacing-lost");
  await page.goto("about:blank");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  expect(lost).toBeGreaterThan(0);
  await expect(stage.look(game, "union", "seat")).rejects.toThrow(/UNAUTHENTICATED|token/);

  await player.open(`#/games/${game.id}`);
  await player.sees("You are Union");
  await player.tab("Game");
  await player.press("Links");
  const token = decodeURIComponent((await linkIn(player, "For your seat")).split("/").at(-1)!);
  expect(await stage.look({ ...game, tokens: { union: token } }, "union", "seat")).toEqual({ seat: "union" });
  expect(player.faults.splice(0).filter((fault) => !fault.includes("ERR_FAILED"))).toEqual([]);
});

it("a new game does not open on News, and a refused replacement never shows the old link as new", async () => {
  const game = await stage.createGame({ scenario });
  const player = await stage.sit(game, "union");
  const { page } = player;
  expect(await page.getByRole("tab", { name: "News" }).getAttribute("aria-selected")).toBe("false");
  await player.tab("Game");
  await player.press("Links");
  const errors = [{ message: "That token opens no seat.", extensions: { code: "UNAUTHENTICATED" } }];
  await page.route("**/graphql", (route) =>
    route.request().postData()?.includes("replaceToken") ? route.fulfill({ json: { errors } }) : route.continue(),
  );
  await player.press("Replace my seat's link");
  await player.press("Replace it");
  await player.sees("The link was not replaced");
  await page.reload();
  await player.sees("This browser still has the old one");
});

it("the lobby tells of each scenario and of both sides' deadlines, and forgets a game only when asked", async () => {
  const player = await stage.visitor();
  const keep = async ({ id, tokens }: SeatedGame, seat: string) => {
    const held = JSON.stringify({ tokens: { [seat]: tokens[seat] } });
    await player.page.addInitScript(`localStorage.setItem("adjutant.game.${id}", '${held}')`);
  };
  await keep(await stage.createGame({ scenario, secondsPerMove: 3 * 86_400 }), "confederate");
  const drafts: string[] = [];
  for (const title of ["First", "Second"]) {
    const game = await stage.createGame({ scenario, title });
    await stage.act(game, "union", { resign: true });
    await keep(game, "union");
    drafts.push(`adjutant.draft.${game.id}.union.order`);
  }
  await player.open();
  for (const key of drafts) await player.page.evaluate(`localStorage.setItem("${key}", "{}")`);
  const mine = player.page.getByRole("region", { name: "My games" });
  for (const list of [mine, player.page.getByRole("region", { name: "Games to watch" })])
    await list.getByText(/Union: [23] days left, until/).waitFor();
  for (const [title, length, victory] of [
    ["Brawner Farm", "7 turns, from 17:00 to 20:00 on 28 August", "enemy brigades wrecked"],
    ["Fredericksburg", "21 turns", "Marye's Heights (15)"],
    ["Stone vs. Iron", "3 passes through the deck", "2 for each enemy leader killed"],
  ] as const) {
    await player.page.getByRole("radio", { name: title }).check();
    await player.page.locator(".ground-and-terms", { hasText: length }).getByText(victory).waitFor();
    await player.page.getByAltText("The ground").evaluate((image: any) => image.decode());
  }

  await player.button("Forget").first().dblclick();
  await player.press("Go back");
  await player.button("Forget").first().click();
  await player.button("Forget it").dblclick();
  await mine.getByRole("link", { name: "Second" }).waitFor({ state: "detached" });
  expect(await player.page.getByRole("dialog").count()).toBe(0);
  expect(await player.page.evaluate(`Object.keys(localStorage).filter((key) => key.includes(".game.")).length`)).toBe(
    2,
  );
  expect(await player.page.evaluate(`Object.keys(localStorage).filter((key) => key.includes(".draft."))`)).toEqual([
    drafts[0],
  ]);
});

it("pages that were opened in an outage come right by themselves, and blame no link", async () => {
  const { invitations } = dataOf(await stage.node.http(CREATE, { input: { scenario } })).createGame;
  const game = await stage.createGame({ scenario });
  const pages = [
    ["#/", "Start the game"],
    [`#/join/${invitations[0].code}`, "Take the seat"],
  ];
  await Promise.all(
    pages.map(async ([address, whole]) => {
      const visitor = await stage.visitor();
      await visitor.page.route("**/graphql", (route) => route.abort());
      await visitor.open(address);
      await visitor.sees("The service cannot be reached just now. This page will go on trying.");
      expect(await visitor.page.locator("body").innerText()).not.toMatch(/cannot be used|graphql|Error/);
      await visitor.page.unroute("**/graphql");
      await visitor.sees(whole!);
      expect(visitor.faults.splice(0).filter((fault) => !fault.includes("ERR_FAILED"))).toEqual([]);
    }),
  );

  const player = await stage.visitor();
  await player.open(`#/seat/${game.id}/${game.tokens.union}`);
  await player.button("Keep the seat in this browser").waitFor();
  await player.page.route("**/*.js", (route) => route.abort());
  await player.press("Keep the seat in this browser");
  await player.sees("The board could not be fetched");
  await player.page.unroute("**/*.js");
  await player.press("Try again");
  await player.settled();
  expect(player.faults.splice(0).filter((fault) => !fault.includes("ERR_FAILED"))).toEqual([]);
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
