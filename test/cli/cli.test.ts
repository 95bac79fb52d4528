import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { version } from "../../package.json";
import { run } from "../../src/cli/program";
import { openStore } from "../../src/store";
import { NIGHT_WATCH } from "../support/picket-line";
import { node, picketCatalogue, scratchFolders } from "../support/service";

const folder = scratchFolders();

async function adjutant(args: string[], isTTY = false) {
  const stdout = new PassThrough({ encoding: "utf8" });
  const stderr = Object.assign(new PassThrough({ encoding: "utf8" }), { isTTY });
  const printed = { stdout: "", stderr: "" };
  stdout.on("data", (text) => (printed.stdout += text));
  stderr.on("data", (text) => (printed.stderr += text));
  const status = await run(args, { catalogue: picketCatalogue, stdout, stderr });
  return { status, ...printed };
}

const simulate = (...args: string[]) => adjutant(["simulate", NIGHT_WATCH, ...args]);
const results = async (...args: string[]) => JSON.parse((await simulate("--json", ...args)).stdout);

describe("simulate", () => {
  it("logs the bookkeeping only when asked for all", async () => {
    const logged = async (option: string): Promise<string[]> => (await results("--seed", "s", option)).games[0].log;
    const [story, all] = [await logged("--log"), await logged("--log-all")];
    expect(all.length).toBeGreaterThan(story.length);
    expect(story).toEqual(all.filter((line) => !line.includes("side acts")));
  });

  it("reports each battle and the score", async () => {
    const { status, stdout, stderr } = await simulate("--seed", "s", "--confederate", "random");
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout.split("\n")).toEqual([
      expect.stringMatching(/^Game 1 \(seed s\): \d posts to \d\.$/),
      expect.stringMatching(/^ {2}union: \d posts stand\.$/),
      expect.stringMatching(/^ {2}confederate: \d posts stand\.$/),
      expect.stringMatching(/^ {2}3 turns, \d+ events\.$/),
      expect.stringMatching(/^Night Watch: Union \(tactical\) \d, Confederate \(random\) \d, drawn \d\.$/),
      "",
    ]);
  });

  it("plays any game of a series again from its seed", async () => {
    const { games, wins, draws } = await results("--games", "3", "--seed", "s", "--bot", "random", "--log");
    const alone = await results("--seed", games[2].seed, "--bot", "random", "--log");
    expect(wins.union + wins.confederate + draws).toBe(3);
    expect(alone.games[0].log).toEqual(games[2].log);
    expect(games[0].log).not.toEqual(games[2].log);
  });

  it("writes an archive for each game, and keeps the games", async () => {
    const [out, data] = [join(folder(), "new"), folder()];
    const { games } = await results("--games", "2", "--option", "rain", "--out", out, "--data", data);
    expect(readdirSync(out).sort()).toEqual(games.map(({ id }: any) => `${id}.jsonl`).sort());
    const store = await openStore({ data });
    for (const { id, archive, head } of games) {
      const kept = await node(store).look(id);
      expect([kept?.head, kept?.options]).toEqual([head, ["rain"]]);
      expect(JSON.parse(readFileSync(archive, "utf8").trim().split("\n").at(-1)!).head).toBe(head);
    }
    await store.close();
  });

  it("draws a progress bar on a terminal", async () => {
    expect((await adjutant(["simulate", NIGHT_WATCH], true)).stderr).toContain("game 1 of 1");
  });

  it("fails loudly when a bot's action is refused", async () => {
    const { status, stderr } = await simulate("--union", "mutinous", "--seed", "s");
    expect(status).toBe(1);
    expect(stderr).toMatch(/seed s[^]*mutinous bot playing union failed[^]*CANNOT_FIRE/);
  });
});

it.each([
  [["simulate", "shiloh"], `no scenario "shiloh". Choose from: ${NIGHT_WATCH}`],
  [["simulate", NIGHT_WATCH, "--bot", "clever"], 'no bot "clever"'],
  [["simulate", NIGHT_WATCH, "--option", "snow"], 'no option "snow"'],
  [["simulate", NIGHT_WATCH, "--games", "1.5"], "whole number"],
  [["simulate", NIGHT_WATCH, "--out", __filename], __filename],
  [["simulate", NIGHT_WATCH, "--data", __filename], __filename],
  [["serve", "--port", "70000"], "from 0 to 65535"],
  [["serve", "--data", "a", "--store", "b"], "cannot be used with"],
])("%j fails with one line", async (args, words) => {
  const { status, stdout, stderr } = await adjutant(args);
  expect([status, stdout, stderr.split("\n")]).toEqual([1, "", [expect.stringContaining(words), ""]]);
});

it("has a version and help", async () => {
  expect(await adjutant(["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
  expect((await adjutant(["simulate", "--help"])).stdout).toContain("--seed <seed>");
});
