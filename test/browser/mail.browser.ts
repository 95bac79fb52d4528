import { Stage } from "./support/stage";

const stage = new Stage();

it("a game by mail is made in the lobby, given standing orders, and fired at will", async () => {
  const lee = await (await stage.visitor()).open();
  const { page } = lee;
  const pick = (label: string, words: string) => page.getByLabel(label).selectOption({ label: words });
  const end = async (phase: string) => {
    await lee.press(`End: ${phase}`);
    await lee.goAheadIfAsked();
  };
  await page.getByRole("radio", { name: "Bloodbath at Mechanicsville" }).check();
  await page.getByRole("radio", { name: "By mail" }).check();
  await page.getByRole("radio", { name: "Confederate" }).check();
  await lee.checkScreen("lobby-mail");
  await lee.press("Start the game");
  await lee.settled();
  // The bot has set up once only one side's emblem is awaited.
  await page.locator(".whose-move > *").nth(1).waitFor({ state: "detached" });
  await lee.tab("Game");
  await lee.sees("Pace: By mail.");

  await lee.tab("Orders");
  await page.getByText("Standing orders", { exact: true }).click();
  await pick("Longest range", "6 hexes");
  await page.getByLabel("Artillery ammunition to keep").fill("4");
  await pick("loose cannon", "Attack my nearest unit");
  await lee.press("+ Exception");
  await pick("Its fire", "Ask me");
  await lee.sees("The enemy is told that you ask");
  await lee.checkScreen("standing-orders-mail");
  await pick("Its fire", "Hold fire");
  await lee.press("Set standing orders");
  await lee.button("Set standing orders").waitFor({ state: "detached" });
  expect(lee.received.join().replaceAll(/\s/g, "")).toContain(
    `"longestRange":6,"ammunitionKept":4,"fireByCommand":[{"command":"AH","defensiveFire":"hold"}],"looseCannon":"attack"`,
  );

  for (const phase of ["Set-up", "Confederate Command Phase", "Confederate Movement Phase"]) await end(phase);
  await lee.button("Fire all at will").waitFor();
  await lee.checkScreen("fire-at-will");
  await lee.press("Fire all at will");
  await lee.sees("Nothing more can fire");
  await lee.tab("Log");
  await lee.sees(/^Fire from/);
});
