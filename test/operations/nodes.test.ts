import { SIDES } from "../../src/kernel";
import { TestServer } from "../store/support/test-server";
import { ACT, CLAIM, createAndSeat, dataOf } from "../support/client";
import { NIGHT_WATCH } from "../support/picket-line";
import { COUNTERSIGN, END_PHASE, fireAt, scratchFolders, until } from "../support/service";
import { killAllNodes, NodeProcess } from "./support/node-process";

const REPLACE = "mutation ($retryKey: String) { replaceToken(retryKey: $retryKey) { seat token } }";
const TURNS = 40;

const folder = scratchFolders();

describe.each(["SQLite", "EventStoreDB"])("two nodes on %s", (kind) => {
  /** Never a real server, whose other games these nodes would take up and be unable to read. */
  let database: TestServer | undefined;
  let one: NodeProcess;
  let other: NodeProcess;

  beforeAll(async () => {
    database = kind === "SQLite" ? undefined : await TestServer.start();
    const args = database ? ["--store", database.url] : ["--data", folder()];
    const start = () => NodeProcess.start({ args, env: { PICKET_SCENARIO: JSON.stringify({ turns: TURNS }) } });
    [one, other] = await Promise.all([start(), start()]);
  });
  afterAll(() => {
    killAllNodes();
    database?.stop();
  });

  async function gameInPlay() {
    const { id, tokens } = await createAndSeat(one.http, { scenario: NIGHT_WATCH });
    const act = async (node: NodeProcess, commandId: string, action: object, token = tokens.union) =>
      dataOf(await node.http(ACT, { input: { gameId: id, commandId, action } }, token)).act;
    for (const side of SIDES) await act(other, "set-up", END_PHASE, tokens[side]);
    const { cursor } = dataOf(await one.http(`{ game(id: "${id}") { cursor } }`, {}, tokens.union)).game;
    const query = `subscription { gameUpdates(gameId: "${id}", after: ${cursor}) { events { id type json } } }`;
    return { id, tokens, act, follow: (node: NodeProcess, token?: string) => node.connect(token).iterate({ query }) };
  }

  it("a token and a command id work on either, and a subscriber on one sees an action on the other", async () => {
    const { tokens, act, follow } = await gameInPlay();
    const updates = follow(other, tokens.union);
    await until(async () => (await other.metric("adjutant_subscriptions")) === 1);
    const answer = await act(one, "shot", fireAt("c1"));
    expect(dataOf((await updates.next()).value).gameUpdates.events).toEqual(answer.events);
    expect(await act(other, "shot", fireAt("c1"))).toEqual(answer);
    await updates.return?.();
  });

  it("of two rival actions one wins, and the other is decided afresh", async () => {
    const { act } = await gameInPlay();
    const shots = await Promise.all([act(one, "a", fireAt("c1")), act(other, "b", fireAt("c2"))]);
    expect(shots.map(({ refusal }) => refusal?.code).sort()).toEqual(["CANNOT_FIRE", undefined]);
    const rolls = await Promise.all([act(one, "c", COUNTERSIGN), act(other, "d", COUNTERSIGN)]);
    expect(Math.abs(rolls[0].cursor - rolls[1].cursor)).toBe(2);
    const [first, second] = await Promise.all([act(one, "e", COUNTERSIGN), act(other, "e", COUNTERSIGN)]);
    expect(second).toEqual(first);
  });

  it("a token replaced on one is dead on the other, and its subscriptions there are closed", async () => {
    const { id, tokens, act, follow } = await gameInPlay();
    const updates = follow(other, tokens.union).next();
    const closed = expect(updates).rejects.toMatchObject([{ extensions: { code: "UNAUTHENTICATED" } }]);
    await until(async () => (await other.metric("adjutant_subscriptions")) === 1);
    const retryKey = "a long and random secret";
    const replaced = dataOf(await one.http(REPLACE, { retryKey }, tokens.union)).replaceToken;
    expect((await act(one, "secret", COUNTERSIGN, replaced.token)).refusal).toBeNull();
    await closed;

    expect(dataOf(await other.http(REPLACE, { retryKey }, tokens.union)).replaceToken).toEqual(replaced);
    for (const query of [`{ game(id: "${id}") { viewer } }`, REPLACE]) {
      expect((await other.http(query, {}, tokens.union)).errors?.[0].extensions.code).toBe("UNAUTHENTICATED");
    }
    expect(dataOf(await other.http(`{ game(id: "${id}") { viewer } }`, {}, replaced.token)).game.viewer).toBe("union");
  });

  it("of two rival claims to a seat, one gets it", async () => {
    const create = `mutation { createGame(input: { scenario: "${NIGHT_WATCH}" }) { invitations { code } } }`;
    const [input] = dataOf(await one.http(create)).createGame.invitations;
    const claims = await Promise.all([one, other].map((node) => node.http(CLAIM, { input })));
    expect(claims.map(({ errors }) => errors?.[0].extensions.code).sort()).toEqual(["INVITATION_SPENT", undefined]);
  });

  const isListedAsFinished = async (node: NodeProcess, id: string) => {
    const { games } = dataOf(await node.http("{ games(filter: { status: FINISHED }) { games { id } } }")).games;
    return games.some((game: any) => game.id === id);
  };

  if (kind === "EventStoreDB") {
    it("a batch delivered twice changes no read model", async () => {
      database!.faults.deliverTwice = true;
      const { id, act } = await gameInPlay();
      await act(one, "end", { resign: true });
      await until(() => isListedAsFinished(other, id));
      const list = "{ games { totalCount games { id status seats { claimed } outcome { winner } } } }";
      const twice = dataOf(await other.http(list));
      database!.faults.deliverTwice = false;
      const rebuilt = await NodeProcess.start({ args: ["--store", database!.url] });
      expect(twice).toEqual(dataOf(await rebuilt.http(list)));
      await rebuilt.end("SIGKILL");
    });
  }

  it("when one dies in a bot's turn the other plays on, unasked, and no turn is played twice", async () => {
    const { id } = await createAndSeat(one.http, { scenario: NIGHT_WATCH, bots: SIDES.map((side) => ({ side })) });
    await one.end("SIGKILL");
    await until(() => isListedAsFinished(other, id));
    const { events } = dataOf(await other.http(`{ game(id: "${id}") { events(first: 1000) { type } } }`)).game;
    expect(events.filter(({ type }: any) => type === "picket-line.phaseEnded")).toHaveLength(2 * (TURNS + 1));
    expect(other.log.map(({ msg }) => msg)).toEqual(["Serving"]);
  });
});
