import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, print } from "graphql";
import { Catalogue } from "../../src/scenarios/catalogue";
import { ruleSets } from "../../src/rulesets";
import { shippedCatalogue } from "../support/catalogue";
import { ACT, dataOf, testServer, type TestServer } from "../support/server";

const guide = readFileSync(join(__dirname, "../../docs/api.md"), "utf8");
const examples = [...guide.matchAll(/```graphql\n([^]*?)```/g)].flatMap(([, block]) =>
  parse(block!).definitions.map(print),
);

let server: TestServer;
beforeAll(async () => (server = await testServer(new Catalogue(ruleSets, shippedCatalogue()))));
afterAll(() => server.stop());

it("the guide's examples create, play and follow a game", async () => {
  const [create, ...rest] = examples;
  const { game, invitations } = dataOf(await server.http(create!)).createGame;
  const filledIn = rest.map((example) => example.replace("GAME", game.id).replace("CODE", invitations[0].code));
  expect(filledIn).toHaveLength(4);
  const [claim, endSetUp, look, follow] = filledIn as [string, string, string, string];

  const { token } = dataOf(await server.http(claim)).claimSeat;
  const { refusal, events } = dataOf(await server.http(endSetUp, {}, token)).act;
  expect(refusal).toBeNull();

  const summaries: string[] = [];
  for await (const update of server.connect(token).iterate({ query: follow })) {
    summaries.push(...dataOf(update).gameUpdates.events.map(({ summary }: any) => summary));
    const { awaiting } = dataOf(await server.http(look, {}, token)).game;
    if (summaries.includes(events[0].summary) && awaiting.includes("union")) break;
  }
  expect(summaries[0]).toMatch(/Brawner.* is created/);

  const { legalActions } = dataOf(await server.http(look, {}, token)).game;
  const input = { gameId: game.id, commandId: "2", action: legalActions[0].example };
  expect(dataOf(await server.http(ACT, { input }, token)).act.refusal).toBeNull();
  expect(server.logged).toEqual([]);
});
