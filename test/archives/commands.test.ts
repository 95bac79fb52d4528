import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { VIEWERS } from "../../src/kernel";
import { openStore } from "../../src/store";
import { scratchFolders } from "../support/service";
import { adjutant, finishedGame, forged, lineOf, liveGame, ofType, saved, textOf } from "./support/archives";

const folder = scratchFolders();
const json = async (...args: string[]) => JSON.parse((await adjutant([...args, "--json"])).stdout);

let game: Awaited<ReturnType<typeof finishedGame>>;
let file: string;
beforeAll(async () => {
  game = await finishedGame();
  file = saved(folder(), game.lines);
});

it("verify says what it checked, and what vouches for it", async () => {
  const { status, stdout } = await adjutant(["verify", file, "--head", game.head.toUpperCase()]);
  expect([status, ...stdout.split("\n")]).toEqual([
    0,
    `Game ${game.id} (picket-line/night-watch, finished) is intact: 24 events and 6 dice checked.`,
    `Head: ${game.head}`,
    "What you gave vouches for every event.",
    "Today's rules agree on 10 actions.",
    "",
  ]);
  expect((await adjutant(["verify", file, "--receipt", game.receipts[2]!])).stdout).toContain("not for the 3 events");
});

it("verify lists an action that today's rules would refuse", async () => {
  const lines = forged(game.lines, (all) => {
    all[all.indexOf(ofType(all, "picket-line.fired")) - 1].data.actionInput.picketLine.fire.target = "u2";
  });
  const { status, stdout } = await adjutant(["verify", saved(folder(), lines)]);
  expect(status).toBe(0);
  expect(stdout).toContain(`Line ${lineOf(lines, "picket-line.fired") - 1} (`);
  expect(stdout).toContain("Today: refused under rule 3.1. No such post.");
});

it("every command refuses an altered archive, naming the file and the line", async () => {
  const [altered, data] = [saved(folder(), game.lines.toSpliced(9, 1)), join(folder(), "new")];
  const stderr = `error: ${altered}: line 10: An event is missing before this one.\n`;
  for (const [command, ...options] of [["verify"], ["replay"], ["import", "--data", data]]) {
    expect(await adjutant([command!, altered, ...options])).toEqual({ status: 1, stdout: "", stderr });
  }
  expect(await json("verify", altered)).toEqual({ intact: false, line: 10, reason: expect.any(String) });
  expect((await adjutant(["import", file, "--data", data, "--head", "0".repeat(64)])).status).toBe(1);
  expect(existsSync(data)).toBe(false);
});

it("replay gives each viewer's view at each cursor, and only events that he was shown", async () => {
  for (const as of VIEWERS) {
    const perspective = await game.look(undefined, as);
    for (let at = 0; at <= perspective.cursor; at++) {
      const { view, events } = await json("replay", file, "--as", as, "--at", String(at));
      expect(view).toEqual(perspective.view(at));
      const shown = perspective.events(at - events.length, events.length);
      expect(events.map(({ id }: any) => id)).toEqual(shown.map(({ id }) => id));
    }
  }
});

it("replay prints the action's rulings, then the position", async () => {
  const at = lineOf(game.lines, "picket-line.fired") - 2;
  expect((await adjutant(["replay", file, "--at", String(at)])).stdout.split("\n").slice(0, 9)).toEqual([
    `Game ${game.id} (picket-line/night-watch) as referee, at cursor ${at} of 24: 1:00`,
    "Events:",
    `  ${at - 1}. The Union side acts: fire.`,
    `  ${at}. c1 is fired on.`,
    expect.stringMatching(/^ {4}Rule 3\.2, fire table, rolled \d and \d: (hit|miss)$/),
    "Position:",
    "  clock: 1:00",
    "  posts:",
    "    - { id: u1, side: union, spot: { yards: 0 } }",
  ]);
});

it("an archive's text cannot steer the terminal, in a report or in an error", async () => {
  const hostile = "\u001b[2J\u009b\u202e\nintact";
  const inSummary = saved(
    folder(),
    forged(game.lines, (all) => (all.at(-1).summary = hostile)),
  );
  const inField = saved(
    folder(),
    forged(game.lines, (all) => (all.at(-1)[hostile] = 1)),
  );
  const escaped = "\\u001b[2J\\u009b\\u202e\\u000aintact";
  expect((await adjutant(["replay", inSummary])).stdout).toContain(escaped);
  expect((await adjutant(["verify", inField])).stderr).toContain(escaped);
  const { stdout } = await adjutant(["replay", inSummary, "--json"]);
  expect([stdout.includes("\u009b"), JSON.parse(stdout).events.at(-1).summary]).toEqual([false, hostile]);
});

it("export warns of a live game's archive and keeps it private, and import prints its invitations", async () => {
  const [data, out] = [folder(), folder()];
  const store = await openStore({ data });
  const live = await liveGame({}, store);
  const path = join(out, "live.jsonl");
  const { stdout, stderr } = await adjutant(["export", live.id, "--data", data, "--out", path, "--json"]);
  expect(JSON.parse(stdout)).toEqual({ gameId: live.id, kind: "archive", file: path, status: "PLAYING", events: 21 });
  expect([stderr, statSync(path).mode & 0o077]).toEqual([expect.stringMatching(/^warning: /), 0]);
  expect([readdirSync(out), readFileSync(path, "utf8")]).toEqual([["live.jsonl"], textOf(await live.archive())]);
  await store.close();

  expect(await json("verify", path)).toMatchObject({ intact: true, status: "PLAYING", dice: 6 });
  expect((await adjutant(["import", path, "--data", folder()])).stdout).toMatch(
    /^Imported game .*\n {2}Invitation to the union seat: \w+\.\w+\n {2}Invitation to the confederate seat: /,
  );
  await adjutant(["export", live.id, "--data", data, "--as", "union", "--out", path]);
  expect((await adjutant(["verify", path])).stderr).toContain("line 1: This is a transcript");
});

it("bad input fails with one line", async () => {
  const [data, missing] = [folder(), join(folder(), "missing")];
  await adjutant(["import", file, "--data", data]);
  for (const [args, words] of [
    [["verify", missing], `${missing}: It cannot be read (ENOENT`],
    [["verify", data], `${data}: It cannot be read (EISDIR`],
    [["verify", file, "--head", "abc"], "64 hex digits"],
    [["replay", file, "--at", "25"], "from 0 to 24"],
    [["replay", file, "--as", "lee"], "union, confederate, spectator, referee"],
    [["export", "nope", "--data", data], 'no game "nope"'],
    [["export", game.id, "--data", missing], "no store in"],
    [["export", game.id, "--data", data, "--out", join(missing, "a")], missing],
  ] as const) {
    const { status, stdout, stderr } = await adjutant([...args]);
    expect([status, stdout, stderr.split("\n")]).toEqual([1, "", [expect.stringContaining(words), ""]]);
  }
});
