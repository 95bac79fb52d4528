import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readArchive } from "../../src/archives/checking";
import { verifyArchive } from "../../src/archives/verifying";
import { loadScenario, startGame } from "../../src/library";
import { ruleSets } from "../../src/rulesets";
import { Catalogue } from "../../src/scenarios/catalogue";
import { nextPlay, ONE_OF_EACH } from "../library/support";
import { scratchFolders } from "../support/service";
import { launchChromium } from "./support/browsers";

const ROOT = join(__dirname, "../..");
const folder = scratchFolders();

/** Bundles the built package as a page's author would: by its name, from a project of his own. */
function bundle(): string {
  const project = folder();
  mkdirSync(join(project, "node_modules"));
  symlinkSync(ROOT, join(project, "node_modules/adjutant"), "junction");
  writeFileSync(
    join(project, "main.js"),
    'import { openArchive, startGame } from "adjutant"; Object.assign(window, { openArchive, startGame });',
  );
  const build = { rollupOptions: { input: "main.js", output: { format: "iife", entryFileNames: "page.js" } } };
  writeFileSync(join(project, "vite.config.mjs"), `export default ${JSON.stringify({ build })};`);
  execFileSync(process.execPath, [join(ROOT, "node_modules/vite/bin/vite.js"), "build"], {
    cwd: project,
    stdio: "pipe",
  });
  return readFileSync(join(project, "dist/page.js"), "utf8");
}

it("steps a game of each rule set in a page with no server, just as Node does", async () => {
  const content = bundle();
  const browser = await launchChromium();
  try {
    const page = await (await browser.newContext({ offline: true })).newPage();
    await page.addScriptTag({ content });
    for (const id of ONE_OF_EACH) {
      const actions: unknown[] = [];
      let game = startGame({ scenario: id, seed: "page" });
      for (let count = 0; count < 40; count++) {
        const [side, action] = nextPlay(game, count);
        actions.push([side, action]);
        game = game.step(side, action).game!;
      }
      const inPage = await page.evaluate(
        async (sent) => {
          const { scenario, actions } = JSON.parse(sent);
          const { startGame, openArchive } = window as any;
          let game = startGame({ scenario, seed: "page" });
          for (const [side, action] of actions) game = game.step(side, action).game;
          const archive = game.archive();
          return { archive, view: JSON.stringify((await openArchive(archive)).view("referee")) };
        },
        JSON.stringify({ scenario: loadScenario(id), actions }),
      );
      expect(JSON.parse(inPage.view)).toEqual(JSON.parse(JSON.stringify(game.view("referee"))));
      const archive = await readArchive([Buffer.from(inPage.archive)]);
      expect(await verifyArchive(archive, new Catalogue(ruleSets, []))).toMatchObject({
        reviewed: 41,
        differences: [],
      });
    }
  } finally {
    await browser.close();
  }
});
