import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../support/service";
import { Stage } from "./support/stage";

const stage = new Stage();
const folder = scratchFolders();

/** The Ford, made to find the kit in this checkout. */
function ford(): string {
  const copy = folder();
  cpSync(join(__dirname, "../../examples/ford"), copy, { recursive: true });
  const kit = join(__dirname, "../..", process.env.FROM_SOURCE ? "src" : "dist", "kit");
  const index = join(copy, "index.js");
  writeFileSync(index, readFileSync(index, "utf8").replace('"adjutant/kit"', JSON.stringify(kit)));
  return copy;
}

async function restart(env = {}): Promise<void> {
  await stage.node.end("SIGTERM");
  await stage.startServer(env);
}

it("a rule set with no board is played by its offers, and its game is still listed once it is gone", async () => {
  await restart({ ADJUTANT_RULES: ford() });
  const game = await stage.createGame({ scenario: "ford/dawn" });
  const player = await stage.sit(game, "confederate");
  await player.sees("This client has no map for this rule set");
  await player.checkScreen("no-board");
  await player.press("Guard the lower ford");
  await player.sees("The guard goes to the lower ford.");
  await player.checkScreen("no-board-played");
  await player.page.goto("about:blank");

  await restart();
  await stage.createGame({ scenario: "august-fury/brawner-farm" });
  await player.open("#/");
  const listed = player.page.getByRole("region", { name: "Games to watch" }).getByRole("link");
  await listed.first().waitFor();
  expect(await listed.allInnerTexts()).toEqual(["The Battle of Brawner Farm", "The Ford at Dawn"]);
  await player.button("Start the game").waitFor();
  await player.checkScreen("plug-in-absent-lobby");
  await listed.last().click();
  await player.sees('The rule set "ford" is not loaded');
  await player.checkScreen("plug-in-absent");
});
