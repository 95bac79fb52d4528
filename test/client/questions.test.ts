/** What the API gives a client besides a game's state. */
import { parse, validate } from "graphql";
import { schemaFor } from "../../src/api/schema";
import { connect, type Adjutant } from "../../src/client";
import { SELECTIONS } from "../../src/client/generated/tables";
import { askOver } from "../../src/client/selections";
import { ruleSets } from "../../src/rulesets";
import { dataOf, type TestServer } from "../support/server";
import { BRAWNER, FREDERICKSBURG, playUntil, seated, shippedServer, STONE } from "./support";

let server: TestServer;
let adjutant: Adjutant;
beforeAll(async () => (adjutant = connect({ url: (server = await shippedServer()).url })));
afterAll(() => server.stop());

const ask = (gameId: string, fields: string, token?: string) =>
  server.http(`{ game(id: "${gameId}") { ${fields} } }`, {}, token);
const look = async (...asked: Parameters<typeof ask>) => dataOf(await ask(...asked)).game;

it("the client's text of every question is valid", async () => {
  const texts: string[] = [];
  const note = async (text: string): Promise<any> => (texts.push(text), { root: { own: {} } });
  for (const [ruleSet, { questions }] of Object.entries(SELECTIONS)) {
    for (const name of Object.keys(questions)) await askOver(note, { game: "a" }, ruleSet, name);
  }
  expect(texts.length).toBeGreaterThan(35);
  expect(texts.flatMap((text) => validate(schemaFor(ruleSets), parse(text)))).toEqual([]);
});

it("events can give the last few, and an update can leave out a game that is out of date", async () => {
  const { gameId, tokens } = await seated(adjutant, { scenario: STONE });
  const { cursor } = await look(gameId, "cursor");
  const cursors = async (args: string) =>
    (await look(gameId, `events(${args}) { cursor }`)).events.map((each) => each.cursor);
  expect(await cursors("last: 2")).toEqual([cursor - 1, cursor]);
  expect(await cursors(`last: 3, after: ${cursor - 1}`)).toEqual([cursor]);
  expect([await cursors("last: 0"), (await cursors("last: 9999")).length]).toEqual([[], cursor]);
  expect((await ask(gameId, "events(last: -1) { id }")).errors).toMatchObject([
    { extensions: { code: "BAD_USER_INPUT" } },
  ]);

  const query = `subscription { gameUpdates(gameId: "${gameId}") { cursor game { cursor } latest: game(ifLatest: true) { status } } }`;
  const updates: any[] = [];
  for await (const result of server.connect(tokens.union).iterate({ query })) {
    if (updates.unshift(dataOf(result).gameUpdates) && updates[0].latest) break;
  }
  expect(updates.length).toBeGreaterThan(1);
  expect(updates.map(({ game }) => game.cursor)).toEqual(updates.map((update) => update.cursor));
  expect(updates[0]).toMatchObject({
    cursor: (await look(gameId, "cursor", tokens.union)).cursor,
    latest: { status: "PLAYING" },
  });
});

it.each([
  ["cwb", BRAWNER, "forces"],
  ["then-holler", STONE, "orderOfBattle"],
  ["fire-and-fury", FREDERICKSBURG, "orderOfBattle"],
] as const)("a %s scenario serves with no game what a game of it does", async (ruleSet, id, forces) => {
  const { gameId, tokens } = await seated(adjutant, { scenario: id, referee: true });
  const game: any = await adjutant.follow({ gameId, token: tokens.union });
  game.close();
  const ofScenario = (name: string) => adjutant.askScenario({ id, ruleSet }, name as "map");
  for (const name of ["map", forces, "victoryTerms"]) expect(await ofScenario(name)).toEqual(await game.ask(name));

  const { scenario } = dataOf(await server.http(`{ scenario(id: "${id}") { lastTurn pictureUrl(format: SVG) } }`));
  expect(scenario.lastTurn).toBe(game.state.moment.lastTurn);
  expect(await (await adjutant.download(scenario.pictureUrl)).text()).toMatch(/<svg[^]*Before the armies set up/);

  // The referee's choices are real ones: each is refused, if at all, for something other than its subject.
  await playUntil(server.url, { gameId, tokens }, ruleSet === "cwb" ? "union command" : game.state.moment.phase);
  const { correctable } = await look(gameId, "correctable { kind side name input current }", tokens.referee);
  const { corrections } = ruleSets.find((each) => each.id === ruleSet)!;
  expect([...new Set(correctable.map(({ kind }) => kind))].sort()).toEqual(Object.keys(corrections).sort());
  for (const { kind, input, current } of correctable)
    expect(corrections[kind].input.safeParse({ ...input, ...current }).error).toBeUndefined();
  expect(new Set(correctable.map(({ kind, side, name }) => [kind, side, name].join())).size).toBe(correctable.length);
  for (const token of [tokens.union, undefined])
    expect(await look(gameId, "correctable { name }", token)).toEqual({ correctable: [] });
});

it("an unknown scenario is null, and its picture is not found", async () => {
  expect(dataOf(await server.http('{ scenario(id: "a/b") { id } }'))).toEqual({ scenario: null });
  await expect(adjutant.download("/scenarios/a/b/picture.svg")).rejects.toThrow("404");
});

it("two rule sets' phases need no aliases, and Then Holler's previews are refused as other questions are", async () => {
  const { gameId } = await seated(adjutant, { scenario: FREDERICKSBURG });
  const { view, ...own } = await look(gameId, "view { json } cwb { view { phase } } fireAndFury { view { phase } }");
  expect(own).toEqual({ cwb: null, fireAndFury: { view: { phase: view.json.phase } } });

  const holler = await seated(adjutant, { scenario: STONE });
  const attack = '(unit: "nobody", target: "a")';
  const { data, errors } = await ask(
    holler.gameId,
    `thenHoller { previewCombat${attack} { kind } previewAttack${attack} { refusal { code } } }`,
  );
  const { previewCombat, previewAttack } = data.game.thenHoller;
  expect([previewCombat, errors![0].extensions.code]).toEqual([null, previewAttack.refusal.code]);
  const { units } = (await look(holler.gameId, "view { json }")).view.json;
  const move = `(unit: "${units.find(({ pose }) => pose).id}", frontage: 1)`;
  const { thenHoller } = await look(
    holler.gameId,
    `thenHoller { previewMovement${move} { inches } previewMove${move} { move { inches } } }`,
  );
  expect(thenHoller.previewMovement).toEqual(thenHoller.previewMove.move);
});

it("CWB names an enemy's extended line and detachment, and says why a thing is not offered", async () => {
  const table = await seated(adjutant);
  const { gameId, tokens } = table;
  await playUntil(server.url, table, "confederate movement");
  const rebel = await adjutant.follow({ gameId, token: tokens.confederate, ruleSet: "cwb" });
  const union = await adjutant.follow({ gameId, token: tokens.union, ruleSet: "cwb" });
  union.close();
  const brigade = rebel.state.view.armies[0].pieces.find(({ formation }) => formation === "line")!;
  expect(await rebel.whyNot("forceMarch", brigade.id)).toMatchObject({ message: expect.stringMatching(/column/) });
  expect(await rebel.whyNot("issueOrder", brigade.command)).toMatchObject({ code: "WRONG_PHASE" });
  expect(await rebel.whyNot("acceptDraw")).toMatchObject({ message: expect.stringMatching(/draw/) });
  expect([await rebel.whyNot("move", brigade.id), await rebel.whyNot("endPhase")]).toEqual([null, null]);
  expect(await union.whyNot("move")).toMatchObject({ code: "NOT_YOUR_TURN" });
  // An enemy's piece is answered for as one that does not exist is.
  const [real, unreal] = [await rebel.whyNot("forceMarch", "King"), await rebel.whyNot("forceMarch", "Kong")];
  expect(JSON.stringify(real).replace("King", "Kong")).toBe(JSON.stringify(unreal));
  await expect(rebel.whyNot("dance" as never)).rejects.toMatchObject({ code: "UNKNOWN_ACTION" });
  await expect(rebel.whyNot("springSurprise")).rejects.toThrow("Name a piece or a command");
  expect((await ask(gameId, 'whyNot(kind: "move") { code }')).errors).toMatchObject([
    { extensions: { code: "BAD_USER_INPUT" } },
  ]);

  const known = await union.ask("names");
  const offer = (kind: string) => rebel.state.legalActions.find((each) => each.kind === kind)!.example;
  for (const kind of ["extend", "detachGuns"]) expect(await rebel.act(offer(kind))).toBeNull();
  const detachment = rebel.state.view.armies[0].pieces.find(({ id }) => id.endsWith("/d1"))!;
  const isSeen = () => rebel.state.view.stacks.some(({ top }) => top === detachment.id);
  expect([isSeen(), await union.ask("names")]).toEqual([false, known]);
  expect(await rebel.act({ cwb: { restack: { pieces: [detachment.id] } } })).toBeNull();

  const names = (await union.ask("names")).filter(({ side, of }) => side === "confederate" && of === "piece");
  for (const { id, name } of rebel.state.view.armies[0].pieces)
    expect(names.find((each) => each.id === id)?.name).toBe(name);
  const line = rebel.state.view.armies[0].pieces.find(({ id }) => id.endsWith("+1"))!;
  expect(known.find(({ id }) => id === line.id)).toMatchObject({
    parent: line.brigade,
    name: expect.stringMatching(/extended line/),
  });
  rebel.close();
});
