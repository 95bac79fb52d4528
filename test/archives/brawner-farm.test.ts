/** A real battle, from `simulate` through every command. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Games } from "../../src/service/games";
import { Catalogue } from "../../src/scenarios/catalogue";
import { ruleSets } from "../../src/rulesets";
import { FIRE } from "../../src/rulesets/cwb/charts";
import { openStore } from "../../src/store";
import { shippedCatalogue } from "../support/catalogue";
import { scratchFolders } from "../support/service";
import { adjutant as run, allViews } from "./support/archives";

const folder = scratchFolders();
const catalogue = new Catalogue(ruleSets, shippedCatalogue());
const adjutant = (...args: string[]) => run(args, () => catalogue);
const json = async (...args: string[]) => JSON.parse((await adjutant(...args, "--json")).stdout);

const data = folder();
let game: { id: string; archive: string; head: string; events: number };
let lines: string[];
beforeAll(async () => {
  const terms = ["--seed", "archives", "--union", "tactical", "--confederate", "random"];
  [game] = (await json("simulate", "august-fury/brawner-farm", ...terms, "--out", folder(), "--data", data)).games;
  lines = readFileSync(game.archive, "utf8").trimEnd().split("\n");
});

async function withGames<T>(directory: string, use: (games: Games) => Promise<T>, shelf = catalogue): Promise<T> {
  const store = await openStore({ data: directory });
  return use(new Games(store, shelf)).finally(() => store.close());
}

const VIEW_EVERY = 40;
const viewsIn = (directory: string, shelf?: Catalogue) =>
  withGames(directory, async (games) => JSON.stringify(await allViews(games, game.id, undefined, VIEW_EVERY)), shelf);

it("export, then import into an empty service, gives the same views and the same archive", async () => {
  const [file, elsewhere] = [join(folder(), "exported.jsonl"), folder()];
  await adjutant("export", game.id, "--data", data, "--out", file);
  expect(await json("import", file, "--data", elsewhere)).toMatchObject({ added: game.events, invitations: [] });
  // It has no scenario of its own, so the game must stand on the files that came with it.
  expect(await viewsIn(elsewhere, new Catalogue(ruleSets, []))).toBe(await viewsIn(data));
  expect((await adjutant("export", game.id, "--data", elsewhere)).stdout).toBe(readFileSync(game.archive, "utf8"));
});

it("it verifies against its head and its receipts", async () => {
  const receipts = await withGames(data, async (games) => (await games.look(game.id))!.receipts());
  const witnesses = ["--head", game.head, ...receipts.flatMap(({ code }) => ["--receipt", code])];
  const { dice, differences } = await json("verify", game.archive, ...witnesses);
  expect([dice > 0, differences]).toEqual([true, []]);
});

it("with a chart cell altered, the game replays unchanged and verify lists the rulings that would differ", async () => {
  const shots = lines.flatMap((text, index) =>
    (JSON.parse(text).rulings ?? [])
      .filter(({ table }: any) => table === "fire")
      .map(({ column, dice, result }: any) => ({ line: index + 1, column, roll: dice[0] + dice[1], result })),
  );
  expect(shots).not.toEqual([]);
  const { column, roll, result } = shots[0];
  const onThatCell = shots.filter((shot) => shot.column === column && shot.roll === roll).map(({ line }) => line);
  const before = [await adjutant("replay", game.archive), await viewsIn(data)];

  const row = FIRE.byDice[roll - 2]!;
  const altered = result === "4" ? "1" : "4";
  row[FIRE.columns.indexOf(column)] = altered;
  try {
    expect([await adjutant("replay", game.archive), await viewsIn(data)]).toEqual(before);
    const { intact, differences } = await json("verify", game.archive, "--head", game.head);
    expect(intact).toBe(true);
    // One action may fire on that cell twice, and only its first difference is listed.
    const actionOf = (line: number) => lines.slice(0, line).findLastIndex((text) => text.includes("game.actionTaken"));
    const firsts = onThatCell.filter((line, index) => actionOf(line) !== actionOf(onThatCell[index - 1] ?? 0));
    expect(differences.map(({ line }: any) => line)).toEqual(firsts);
    expect(differences[0].changes).toContainEqual({
      path: expect.stringMatching(/^\/rulings\/\d+\/result$/),
      recorded: result,
      today: altered,
    });

    const { status, stdout } = await adjutant("verify", game.archive);
    expect([status, stdout]).toEqual([0, expect.stringContaining(`would rule otherwise on ${firsts.length} of`)]);
    const cited = await json("replay", game.archive, "--at", String(differences[0].cursor));
    expect(cited.events.at(-1).rulings).toEqual(differences[0].recorded.rulings);
  } finally {
    row[FIRE.columns.indexOf(column)] = result;
  }
});
