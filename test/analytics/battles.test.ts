/** Real battles, through the API and the command line, against a recount of their archives. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DuckDBInstance, type DuckDBConnection } from "@duckdb/node-api";
import { columnsOf, EXPORTED_NAMES, snakeCase } from "../../src/cli/analytics/columns";
import { archiveLines } from "../../src/service/transfer/exporting";
import { Games } from "../../src/service/games";
import { Catalogue } from "../../src/scenarios/catalogue";
import { ruleSets } from "../../src/rulesets";
import { openStore } from "../../src/store";
import { shippedCatalogue } from "../support/catalogue";
import { dataOf, testServer, type TestServer } from "../support/server";
import { scratchFolders } from "../support/service";
import { adjutant, botGame, seat } from "./support/play";
import { recount, sums } from "./support/recount";

const BRAWNER = "august-fury/brawner-farm";
const AFTERNOON = "august-fury/afternoon-of-the-30th";
const NAME = '=HYPERLINK("x");<script>,y';
const page = (name: string) => readFileSync(join(__dirname, "../../docs", name), "utf8");

const EVERYTHING = `{ analytics {
  games complete
  scenarios { id games winRates { winner games } scales { distance } battlefield { features { kind paths { x y } } } }
  winRates { winner games rate low high }
  victoryLevels { scenario winner ending level games }
  casualtiesByTurn { scenario side turn casualties stragglers guns }
  casualtiesByFormation { scenario side formation casualties }
  casualtiesByUnit { scenario side unit casualties stragglers guns }
  casualtiesByPlace { scenario side place x y casualties }
  bloodiestPlaces { scenario place union confederate casualties }
  fireEffects(by: [column, flank, side]) { column flank side fires losses expectedLosses }
  byRange: fireEffects(by: [range]) { range fires losses }
  orderAcceptance { scenario side commander orders times { turns orders } }
  leaderLosses { scenario side leader fate times }
  luck { side dice { count rolled expected } losses { count rolled expected } purposes { count } }
} }`;

const catalogue = new Catalogue(ruleSets, shippedCatalogue());
const folder = scratchFolders();
const [data, out] = [folder(), folder()];
const cli = (...args: string[]) => adjutant(catalogue, "analytics", ...args, "--data", data);

let server: TestServer;
let served: any;
let raw: ReturnType<typeof recount>;
let refereed: string;
let duck: DuckDBConnection;

const ask = async (sql: string): Promise<any[]> => (await duck.runAndReadAll(sql)).getRowObjectsJS();

/** Humans who send orders and otherwise stand still, with a correction that is undone and one that is not. */
async function refereedGame(games: Games): Promise<string> {
  const { id, act } = await seat(games, await games.create({ scenario: AFTERNOON, referee: true, seed: "r" }), NAME);
  const { history } = await games.load(id);
  const { rules } = history.prepared;
  const position = (): any => history.present.position;
  const playUntil = async (turn: number) => {
    while (position().turn < turn) {
      const [side] = rules.awaiting(position());
      const offers = rules.legalActions(position(), side).map(({ example }) => example);
      const wish = position().turn === 1 ? ["issueOrder", "endPhase"] : ["endPhase"];
      const { kind, input } = wish.flatMap((each) => offers.filter(({ kind }) => kind === each))[0] ?? offers[0];
      await act(side, { cwb: { [kind]: Object.keys(input as object).length > 0 ? input : true } });
    }
  };
  const addCasualties = (more: number) => {
    const { pieces, lossChart } = position().armies.union;
    const piece = pieces.find(({ kind }: any) => kind === "infantry").id;
    const casualties = lossChart.find((line: any) => line.id === piece).casualties + more;
    return act("referee", { correct: { note: "Miscounted", cwb: { strength: { side: "union", piece, casualties } } } });
  };
  await playUntil(2);
  const [mistake] = await addCasualties(3);
  await playUntil(3);
  await act("referee", { rewind: { beforeEvent: mistake.id, note: "My mistake" } });
  await addCasualties(1);
  await playUntil(6);
  await act("referee", { adjudicate: { winner: "confederate", note: "Dark" } });
  await act("referee", { amendVerdict: { winner: "union", note: "On reflection" } });
  return id;
}

beforeAll(async () => {
  const store = await openStore({ data });
  const games = new Games(store, catalogue);
  const ids = [
    await botGame(games, { scenario: BRAWNER, seed: "a" }),
    await botGame(games, { scenario: BRAWNER, seed: "b" }),
  ];
  refereed = await refereedGame(games);
  await seat(games, await games.create({ scenario: BRAWNER }));
  raw = recount(await Promise.all([...ids, refereed].map(async (id) => archiveLines(store, await games.load(id)))));
  expect(await cli("export", "--out", out)).toMatchObject({ status: 0, stderr: "" });
  server = await testServer(catalogue, store);
  served = dataOf(await server.http(EVERYTHING)).analytics;
  duck = await (await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" })).connect();
  await duck.run(`SET file_search_path = '${out}'`);
}, 180_000);

afterAll(async () => {
  duck?.closeSync();
  await server?.stop();
});

describe("the API equals the recount", () => {
  it("in results", () => {
    expect(served).toMatchObject({ games: 3, complete: true });
    expect(sums(served.winRates, ["winner"], "games")).toEqual(sums(raw.games, ["winner"], "1"));
    const keys = ["scenario", "winner", "ending"];
    expect(sums(served.victoryLevels, keys, "games")).toEqual(sums(raw.games, keys, "1"));
    for (const { scenario, winner, level } of served.victoryLevels) {
      const decided = winner ? "victory" : "draw";
      expect(level).toBe(scenario === BRAWNER ? decided : null);
    }
  });

  it.each([
    ["casualtiesByTurn", "turn", ["casualties", "stragglers", "guns"]],
    ["casualtiesByUnit", "unit", ["casualties", "stragglers", "guns"]],
    ["casualtiesByFormation", "formation", ["casualties"]],
    ["casualtiesByPlace", "place", ["casualties"]],
  ])("in %s", (measure, key, fields) => {
    const keys = ["scenario", "side", key];
    expect(sums(raw.losses, keys, "casualties")).not.toEqual({});
    for (const field of fields) expect(sums(served[measure], keys, field)).toEqual(sums(raw.losses, keys, field));
  });

  it("in the bloodiest places", () => {
    const keys = ["scenario", "place"];
    expect(sums(served.bloodiestPlaces, keys, "casualties")).toEqual(sums(raw.losses, keys, "casualties"));
    const union = raw.losses.filter(({ side }) => side === "union");
    expect(sums(served.bloodiestPlaces, keys, "union")).toEqual(sums(union, keys, "casualties"));
  });

  it("in fire", () => {
    const keys = ["column", "flank", "side"];
    expect(sums(served.fireEffects, keys, "fires")).toEqual(sums(raw.fires, keys, "1"));
    for (const field of ["losses", "expectedLosses"]) {
      expect(sums(served.fireEffects, keys, field)).toEqual(sums(raw.fires, keys, field));
    }
    const bands = ["0", "1", "2", "3", "4-6", "4-6", "4-6", "7-8", "7-8", "9-10", "9-10"];
    const banded = raw.fires.map((fire) => ({ ...fire, range: bands[fire.range] }));
    expect(sums(served.byRange, ["range"], "losses")).toEqual(sums(banded, ["range"], "losses"));
    const ranges = served.byRange.map(({ range }: any) => range);
    expect(ranges).toEqual([...new Set(bands)].filter((band) => ranges.includes(band)));
  });

  it("in orders and leaders", () => {
    const keys = ["scenario", "side", "commander"];
    const times = served.orderAcceptance.flatMap((his: any) => his.times.map((time: any) => ({ ...his, ...time })));
    const accepted = raw.orders.filter(({ turns }) => turns !== undefined);
    expect(accepted.length).toBeGreaterThan(0);
    expect(sums(served.orderAcceptance, keys, "orders")).toEqual(sums(raw.orders, keys, "1"));
    expect(sums(times, [...keys, "turns"], "orders")).toEqual(sums(accepted, [...keys, "turns"], "1"));
    const fates = ["scenario", "side", "leader", "fate"];
    expect(sums(served.leaderLosses, fates, "times")).toEqual(sums(raw.leaders, fates, "1"));
  });

  it.each(["union", "confederate"])("in %s luck", (side) => {
    const { dice, losses, purposes } = served.luck.find((row: any) => row.side === side);
    const total = (rows: any[], field: string) => sums(rows, ["side"], field)[side] ?? 0;
    const count = total(raw.dice, "1");
    expect(dice).toEqual({ count, rolled: total(raw.dice, "value"), expected: 3.5 * count });
    expect(sums(purposes, [], "count")).toEqual({ "": count });
    expect(losses).toEqual({
      count: total(raw.fires, "1"),
      rolled: total(raw.fires, "losses"),
      expected: expect.closeTo(total(raw.fires, "expectedLosses"), 5),
    });
  });
});

it("counts the correction that stands and the amended verdict, and not what was undone", async () => {
  const query = `query ($game: String) { analytics(filter: { gameId: $game }) {
    casualtiesByTurn { side turn casualties } victoryLevels { winner ending }
  } }`;
  expect(dataOf(await server.http(query, { game: refereed })).analytics).toEqual({
    casualtiesByTurn: [{ side: "union", turn: 2, casualties: 1 }],
    victoryLevels: [{ winner: "union", ending: "adjudication" }],
  });
});

it("places every loss on the ground", () => {
  for (const { id, battlefield } of served.scenarios) {
    const [border] = battlefield.features.find(({ kind }: any) => kind === "field").paths;
    for (const spot of served.casualtiesByPlace.filter(({ scenario }: any) => scenario === id)) {
      const crossings = border.filter((from: any, index: number) => {
        const to = border[(index + 1) % border.length];
        return from.y > spot.y !== to.y > spot.y && from.x > spot.x;
      });
      expect(crossings.length % 2).toBe(1);
    }
  }
});

it("gives the same files after a rebuild", async () => {
  const again = folder();
  expect((await cli("rebuild")).stdout).toBe("Rebuilt the analytics from 3 finished games.\n");
  await cli("export", "--out", again);
  const contents = (place: string) => readdirSync(place).map((name) => [name, readFileSync(join(place, name), "hex")]);
  expect(contents(again)).toEqual(contents(out));
});

describe("DuckDB", () => {
  it("finds the recount's totals in the Parquet files", async () => {
    const joined = (table: string) => ask(`FROM '${table}.parquet' JOIN 'games.parquet' USING (game_id)`);
    const keys = ["scenario", "side", "unit"];
    for (const table of ["units", "losses"]) {
      expect(sums(await joined(table), keys, "casualties")).toEqual(sums(raw.losses, keys, "casualties"));
    }
    expect(sums(await joined("fires"), ["range"], "losses")).toEqual(sums(raw.fires, ["range"], "losses"));
    expect(sums(await joined("rolls"), ["side", "value"], "1")).toEqual(sums(raw.dice, ["side", "value"], "1"));
    expect(await ask("FROM 'orders.parquet' WHERE sent")).toHaveLength(raw.orders.length);
  });

  it.each(EXPORTED_NAMES)("reads the same %s from either format, with the declared columns", async (table) => {
    const name = snakeCase(table);
    const columns = await ask(`DESCRIBE FROM '${name}.parquet'`);
    expect(columns.map((column) => column.column_name)).toEqual(columnsOf(table).map((column) => column.name));

    const types = columns.map((column) => `'${column.column_name}': '${column.column_type}'`).join();
    const unguarded = (value: unknown) => (typeof value === "string" ? value.replace(/^'/, "") : value);
    const csv = await ask(`FROM read_csv('${name}.csv', header = true, delim = ',', columns = {${types}})`);
    const parquet = await ask(`FROM '${name}.parquet'`);
    expect(csv.map((row) => Object.values(row).map(unguarded))).toEqual(parquet.map(Object.values));
  });

  it.each([...page("export.md").matchAll(/```sql\n(.*?)```/gs)].map(([, sql]) => sql))(
    "runs the manual's query %#",
    async (sql) => {
      expect((await ask(sql)).length).toBeGreaterThan(0);
    },
  );
});

it("answers the manual's GraphQL query", async () => {
  expect(dataOf(await server.http(/```graphql\n(.*?)```/s.exec(page("analytics.md"))![1])).analytics.games).toBe(2);
});

it("keeps a player's name whole in Parquet, and from being a formula in CSV", async () => {
  expect(await ask("SELECT union_player FROM 'games.parquet' WHERE players = 'humans'")).toEqual([
    { union_player: NAME },
  ]);
  expect(readFileSync(join(out, "games.csv"), "utf8")).toContain(`,"'=HYPERLINK(""x"");<script>,y",`);
});

it("writes a report that needs nothing from elsewhere, with a mark for each place where men fell", async () => {
  const file = join(folder(), "new", "report.html");
  expect((await cli("report", "--out", file)).stdout).toBe(`Wrote a report on 3 games to ${file}.\n`);
  const page = readFileSync(file, "utf8");
  expect(page).not.toMatch(/<script|<link|src=|href="[^#]|url\(|NaN|undefined|Infinity/);
  const places = Object.keys(sums(raw.losses, ["scenario", "side", "place"], "casualties"));
  expect(page.match(/class="spot /g)).toHaveLength(places.length);
});

it.each([
  [["--scenario", "shiloh"], 'There is no scenario "shiloh"'],
  [["--scenario", BRAWNER, "--option", "snow"], 'There is no option "snow"'],
  [["--rule-set", "chess"], 'There is no rule set "chess"'],
  [["--from", "2027-02-30"], "'--from <date>' argument '2027-02-30' is invalid"],
  [["--players", "dogs"], "humans, bots, mixed"],
  [["--out", __filename], __filename],
])("refuses an export with %j in one line", async (args, words) => {
  const { status, stdout, stderr } = await cli("export", "--out", folder(), ...args);
  expect([status, stdout, stderr.split("\n")]).toEqual([1, "", [expect.stringContaining(words), ""]]);
});

it("writes empty tables and an empty report when no game meets the filter", async () => {
  const empty = folder();
  await cli("export", "--out", empty, "--forks", "only");
  await cli("report", "--out", join(empty, "report.html"), "--forks", "only", "--game", "<b>");
  expect(await ask(`SELECT game_id FROM '${join(empty, "games.parquet")}'`)).toEqual([]);
  expect(readFileSync(join(empty, "games.csv"), "utf8")).toMatch(/^game_id,.*\n$/);
  expect(readFileSync(join(empty, "report.html"), "utf8")).toContain(
    "There are no finished games to count. Filter: game &#60;b&#62;; only forks.",
  );
});
