/** A game's course under each rule set, against a recount of its archive. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { textOf } from "../../src/archives/lines";
import { digest } from "../../src/projections/analytics/digest";
import { Games } from "../../src/service/games";
import { archiveLines } from "../../src/service/transfer/exporting";
import { MemoryStore } from "../../src/store/memory";
import { dataOf, testServer, type TestServer } from "../support/server";
import { scratchFolders } from "../support/service";
import { catalogueWithCrossroads, CROSSROADS_ID } from "./support/crossroads";
import { adjutant, botGame, seat } from "./support/play";
import { sums } from "./support/recount";
import { recountTurns } from "./support/recount-turns";

const BRAWNER = "august-fury/brawner-farm";
const folder = scratchFolders();
const catalogue = catalogueWithCrossroads(folder());
const store = new MemoryStore();
const games = new Games(store, catalogue);
let server: TestServer;

beforeAll(async () => void (server = await testServer(catalogue, store)));
afterAll(() => server.stop());

const courseOf = async (id: string, fields: string, token?: string) =>
  dataOf(await server.http(`{ game(id: "${id}") { course { ${fields} } } }`, {}, token)).game?.course;

async function play(scenario: string) {
  const id = await botGame(games, { scenario, seed: "turns" });
  const loaded = await games.load(id);
  const archive = await archiveLines(store, loaded);
  const file = join(folder(), "game.jsonl");
  writeFileSync(file, [...textOf(archive)].join(""));
  return { id, file, raw: recountTurns(archive), tables: (await digest(id, loaded.history)).pages as any };
}

const played = new Map<string, ReturnType<typeof play>>();
const gameOf = (scenario: string) => played.get(scenario) ?? played.set(scenario, play(scenario)).get(scenario)!;

describe.each([BRAWNER, CROSSROADS_ID, "then-holler/matthews-hill"])("%s", (scenario) => {
  let game: Awaited<ReturnType<typeof play>>;
  beforeAll(async () => void (game = await gameOf(scenario)), 180_000);

  it("has the recount's score and strength for each turn, in the table and the API", async () => {
    expect(game.raw.turns.length).toBeGreaterThan(4);
    expect(game.tables.turns).toMatchObject(game.raw.turns);
    expect((await courseOf(game.id, "turns { turn side score strength guns eventId }")).turns).toEqual(game.raw.turns);
  });

  it("has each unit where the recount has it", async () => {
    const keyOf = ({ turn, side, unit }: any) => `${turn} ${side} ${unit}`;
    const near = (value?: number) => (value === undefined ? undefined : expect.closeTo(value, 0.9));
    const wanted = game.raw.positions.map(({ strength, place, x, y }) =>
      place ? { strength, place } : x === undefined ? { strength } : { strength, x: near(x), y: near(y) },
    );
    const found = new Map(game.tables.positions.map((row: any) => [keyOf(row), row]));
    expect(game.tables.positions).toHaveLength(wanted.length);
    expect(game.raw.positions.map((row) => found.get(keyOf(row)))).toMatchObject(wanted);

    const { side, unit } = game.raw.positions.at(-1);
    const { positions } = await courseOf(game.id, `positions(side: ${side}, unit: "${unit}") { turn strength }`);
    const own = game.raw.positions.filter((row) => row.side === side && row.unit === unit);
    expect(positions).toEqual(own.map(({ turn, strength }) => ({ turn, strength })));
  });

  it("names each fire's firers and target, and gives each unit its share of the losses", async () => {
    const { raw, tables, id } = game;
    expect(raw.fires.length).toBeGreaterThan(3);
    expect(tables.fires).toMatchObject(raw.fires);
    const keys = ["fireNumber", "side", "unit"];
    expect(sums(tables.firers, keys, "share")).toEqual(sums(raw.firers, keys, "share"));
    const namesIn = (number: number) =>
      new Set(raw.firers.filter((row) => row.fireNumber === number).map((row) => row.unit));
    for (const { fireNumber, firers } of tables.fires) expect(firers.split("; ")).toEqual([...namesIn(fireNumber)]);

    const { casualtiesByUnit: units, standingsByTurn } = dataOf(
      await server.http(`{ analytics(filter: { gameId: "${id}" }) {
        casualtiesByUnit { side unit inflicted firedOn } standingsByTurn { side turn score strength }
      } }`),
    ).analytics;
    const given = raw.firers.map((row) => ({ ...row, inflicted: row.share * tables.fires[row.fireNumber - 1].losses }));
    expect(sums(units, ["side", "unit"], "inflicted")).toEqual(sums(given, ["side", "unit"], "inflicted"));
    expect(sums(units, ["unit"], "firedOn")).toEqual(
      sums(
        raw.fires.filter(({ target }) => target),
        ["target"],
        "1",
      ),
    );
    for (const field of ["score", "strength"]) {
      expect(sums(standingsByTurn, ["side", "turn"], field)).toEqual(sums(raw.turns, ["side", "turn"], field));
    }
  });
});

it("answers the manual's query", async () => {
  const manual = readFileSync(join(__dirname, "../../docs/after-action.md"), "utf8");
  const { id, raw } = await gameOf(BRAWNER);
  const { course } = dataOf(await server.http(/```graphql\n(.*?)```/s.exec(manual)![1], { game: id })).game;
  expect(course).toMatchObject({ turns: raw.turns, playouts: { status: "notAsked" }, chances: null });
});

describe("the command line", () => {
  const json = async (...args: string[]) => JSON.parse((await adjutant(catalogue, ...args, "--json")).stdout);

  it("gives an archive's turns, and follows a unit", async () => {
    const { file, raw } = await gameOf(CROSSROADS_ID);
    const { turns, positions } = await json("turns", file, "--unit", "custer");
    expect(turns).toMatchObject(raw.turns);
    const own = raw.positions.filter(({ unit }) => unit === "custer");
    expect(positions).toMatchObject(own.map(({ turn, strength }) => ({ turn, strength })));
    expect((await adjutant(catalogue, "turns", file, "--unit", "lee")).stderr).toContain('no unit "lee". Choose from');
  });

  it("simulates from a moment of an archive, as a fork that has the position of that moment", async () => {
    const { id, file } = await gameOf(CROSSROADS_ID);
    const [{ archive }] = (await json("simulate", "--from", file, "--turn", "5", "--out", folder())).games;
    expect((await adjutant(catalogue, "verify", archive)).status).toBe(0);
    expect((await json("turns", archive)).turns[0].turn).toBe(5);
    const query = `{ game(id: "${id}") { at(when: { turn: 5 }) { view { json } } } }`;
    const { view } = await json("replay", archive, "--as", "spectator", "--at", "2");
    expect(view).toEqual(dataOf(await server.http(query)).game.at.view.json);
  });

  it.each([
    [[], "The battle had been played out by then. Name another moment"],
    [["--turn", "99"], "The game has had no such moment."],
    [["--at", "99999"], "There is no cursor 99999"],
    [["--turn", "2", BRAWNER], "Give a scenario or --from, not both"],
  ])("refuses to simulate from a finished game with %j", async (args, words) => {
    const { status, stderr } = await adjutant(
      catalogue,
      "simulate",
      "--from",
      (await gameOf(CROSSROADS_ID)).file,
      ...args,
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
  });
});

describe("a refereed game", () => {
  async function refereed() {
    const game = await seat(games, await games.create({ scenario: BRAWNER, referee: true }));
    const playUntil = async (turn: number) => {
      for (let now = await games.look(game.id); now!.moment!.turn < turn; now = await games.look(game.id)) {
        await game.act(now!.awaiting[0], { cwb: { endPhase: true } });
      }
    };
    const lose = (casualties: number) =>
      game.act("referee", {
        correct: { note: "So", cwb: { strength: { side: "union", piece: "4/1/3v", casualties } } },
      });
    return { ...game, playUntil, lose };
  }

  it("counts each turn once, as it was last played, however often it was rewound", async () => {
    const { id, act, playUntil, lose } = await refereed();
    await playUntil(1);
    const [first] = await lose(1);
    await playUntil(2);
    const [second] = await lose(5);
    await playUntil(3);
    for (const { id: beforeEvent } of [second, first]) await act("referee", { rewind: { beforeEvent, note: "No" } });
    await playUntil(2);
    await lose(2);
    await act("union", { resign: true });
    const { turns, positions } = await courseOf(
      id,
      'turns { turn side score strength guns eventId } positions(unit: "4/1/3v") { turn strength }',
    );
    expect(turns).toEqual(recountTurns(await archiveLines(store, await games.load(id))).turns);
    const [{ strength }] = positions;
    expect(positions).toEqual([0, 0, 2].map((lost, turn) => ({ turn, strength: strength - lost })));
  });

  it("shows nobody its course, or that of a finished fork, and starts no playouts, until it is over", async () => {
    const { id, act, tokens, playUntil } = await refereed();
    await playUntil(2);
    const fork = await seat(games, await games.fork({ gameId: id }, tokens.referee));
    await fork.act("union", { resign: true });
    const ask = async (gameId: string, token?: string) =>
      (await server.http(`mutation { estimateChances(gameId: "${gameId}") { status } }`, {}, token)).errors?.[0]
        .extensions.code;
    for (const token of [undefined, tokens.union, tokens.referee]) {
      expect(await courseOf(id, "turns { score }", token)).toBeNull();
      expect(await ask(id, token)).toBe("FORBIDDEN");
    }
    expect(await courseOf(fork.id, "turns { score }", fork.tokens.union)).toBeNull();
    expect([await ask(fork.id), await ask(fork.id, fork.tokens.union)]).toEqual(["UNKNOWN_GAME", "FORBIDDEN"]);
    await act("union", { resign: true });
    expect((await courseOf(fork.id, "turns { turn }")).turns).toEqual([{ turn: 2 }, { turn: 2 }]);
  });
});
