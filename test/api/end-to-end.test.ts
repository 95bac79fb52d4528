import { Games } from "../../src/service/games";
import { Catalogue } from "../../src/scenarios/catalogue";
import { SIDES } from "../../src/kernel";
import { ruleSets } from "../../src/rulesets";
import { openStore } from "../../src/store";
import { shippedCatalogue } from "../support/catalogue";
import { startTestStore } from "../store/support/store-url";
import { NIGHT_WATCH, nightWatch, picketLine } from "../support/picket-line";
import { Player } from "../support/player";
import { ACT, createAndSeat, dataOf, testServer } from "../support/server";
import { COUNTERSIGN, scratchFolders, until } from "../support/service";

/** The soak plays the whole of Fredericksburg and every other scenario of few turns. */
const isSoak = process.env.npm_lifecycle_event === "soak:client";
const MOST_TURNS = 12;
const FREDERICKSBURG = "fire-and-fury/fredericksburg";

/** Three turns, in which reinforcements arrive. */
function shortened(entry) {
  const scenario = { ...entry.content.scenario, first: "1862-12-13 13:00", last: "14:00", options: {} };
  return { ...entry, content: { ...entry.content, scenario } };
}

const shipped = shippedCatalogue().map((entry) => (entry.id === FREDERICKSBURG && !isSoak ? shortened(entry) : entry));
const entries = [...shipped, nightWatch()];
const catalogue = new Catalogue([...ruleSets, picketLine], entries);

function isShort({ ruleSet, content }) {
  const rules = ruleSet.prepare(content);
  return rules.moment(rules.begin([], () => 1).state).lastTurn <= MOST_TURNS;
}

const scenarios = isSoak
  ? [...entries.filter(isShort).map(({ id }) => id), FREDERICKSBURG]
  : [NIGHT_WATCH, "august-fury/brawner-farm", FREDERICKSBURG, "then-holler/stone-vs-iron", "then-holler/matthews-hill"];

const folder = scratchFolders();
const serverOn = async (data: string) => testServer(catalogue, await openStore({ data }));

/** Each scenario is played on SQLite. The store knows no rule, so one shipped scenario is enough for the other. */
const games = [
  ...scenarios.map((scenario) => [scenario, "SQLite"]),
  [NIGHT_WATCH, "EventStoreDB"],
  ["august-fury/brawner-farm", "EventStoreDB"],
];

it.each(games)(
  "two clients who know no rule play %s to the end on %s",
  async (scenario, kind) => {
    const database = kind === "SQLite" ? undefined : await startTestStore();
    const server = await testServer(catalogue, await openStore({ data: folder(), store: database?.url }));
    try {
      const { id, tokens } = await createAndSeat(server.http, { scenario, seed: "end to end" });
      const players = SIDES.map((side) => new Player(server.connect(tokens[side]), id, side));
      const views = await Promise.all(players.map((player) => player.play()));

      const query = `{ game(id: "${id}") { outcome { summary } head report view { json } } }`;
      const { outcome, head, report, view } = dataOf(await server.http(query)).game;
      expect(views).toEqual([view.json, view.json]);
      expect([outcome.summary, head, report[0]]).toEqual(Array(3).fill(expect.stringMatching(/\w/)));
      for (const { kindsPlayed } of players) expect(kindsPlayed.size).toBeGreaterThan(1);
      expect(server.logged).toEqual([]);
    } finally {
      await server.stop();
      database?.stop();
    }
  },
  300_000,
);

describe("after a restart", () => {
  it("a game is as it was, and a retry gets its first answer", async () => {
    const data = folder();
    const before = await serverOn(data);
    const { id, tokens } = await createAndSeat(before.http, { scenario: NIGHT_WATCH });
    const input = { gameId: id, commandId: "1", action: COUNTERSIGN };
    const look = `{
      game(id: "${id}") { cursor view { json } events { id json } legalActions { example } receipts { code } }
      games { games { id status } }
    }`;
    const answer = dataOf(await before.http(ACT, { input }, tokens.union));
    const seen = dataOf(await before.http(look, {}, tokens.union));
    await before.stop();

    const after = await serverOn(data);
    const again = [await after.http(ACT, { input }, tokens.union), await after.http(look, {}, tokens.union)];
    await after.stop();
    expect(again.map(dataOf)).toEqual([answer, seen]);
  });

  it("bots play on without anyone opening their game", async () => {
    const data = folder();
    const store = await openStore({ data });
    const bots = SIDES.map((side) => ({ side, kind: "tactical" }));
    await new Games(store, catalogue).create({ scenario: NIGHT_WATCH, bots });
    await store.close();

    const server = await serverOn(data);
    const finished = "{ games(filter: { status: FINISHED }) { totalCount } }";
    await until(async () => dataOf(await server.http(finished)).games.totalCount === 1);
    await server.stop();
    expect(server.logged).toEqual([]);
  });
});
