/** Several seats on a side, through the API. */
import { verifyArchive } from "../../src/archives/verifying";
import { startGame } from "../../src/library";
import { Games } from "../../src/service/games";
import { operatorsArchiveLines } from "../../src/service/transfer/exporting";
import { importArchive } from "../../src/service/transfer/importing";
import { read } from "../archives/support/archives";
import { listen } from "../mail/receiver";
import { codeOf, inboxOf, newPlayer } from "../mail/support";
import { CLAIM, CREATE, dataOf, testServer, type Send, type TestServer } from "../support/server";
import { seatedGame, until, withoutEventIds } from "../support/service";
import { BRAWNER, catalogue, DIVISIONS, END, marching, move, seatAll, teamGame } from "./support";

let server: TestServer;
let http: Send;
beforeAll(async () => ({ http } = server = await testServer(catalogue, undefined, { webhookHosts: ["127.0.0.1"] })));
afterAll(async () => {
  await server.stop();
  expect(server.logged).toEqual([]);
});

const TEAM = ["confederate", "confederate2", "confederate3"];
const TAKE_BACK = { takeBack: true };
const initiative = (command: string) => ({ cwb: { rollInitiative: { command } } });
/** Brigades of Ewell's division, which is seat 2's, and of Taliaferro's, which is seat 3's. */
const [TRIMBLE, STARKE] = ["T/E/Lw", "3/J/Lw"];
const [TRIMBLE_ON, STARKE_ON] = [move(TRIMBLE, "B19.07"), move(STARKE, "B19.06")];

describe("creating a game", () => {
  it("gives each seat an invitation, and begins when all are taken", async () => {
    const input = { scenario: BRAWNER, subordinates: DIVISIONS, referee: true };
    const { game, invitations } = dataOf(await http(CREATE, { input })).createGame;
    expect(invitations.map(({ seat }) => seat)).toEqual(["union", ...TEAM, "referee"]);
    const { look } = await seatAll(http, game.id, invitations.slice(0, 3));
    expect(await look("confederate2", "status viewer seat seats { id side commands }")).toEqual({
      ...{ status: "WAITING", viewer: "confederate", seat: "confederate2" },
      seats: [
        { id: "union", side: "union", commands: [] },
        { id: "confederate", side: "confederate", commands: [] },
        { id: "confederate2", side: "confederate", commands: ["E/Lw"] },
        { id: "confederate3", side: "confederate", commands: ["J/Lw"] },
        { id: "referee", side: null, commands: [] },
      ],
    });
    await seatAll(http, game.id, invitations.slice(3, 4));
    expect(await look(undefined, "status seat")).toEqual({ status: "PLAYING", seat: null });
  });

  const given = (...commands: string[]) => ({ side: "confederate", commands });
  const twelve = ["Lw", "Rw", "H", "Cav", "A/Rw", "H/Rw", "J/Rw", "K/Rw", "W/Rw", "E/Lw", "J/Lw", "LD/Lw"];
  it.each([
    [[given("1/3v")], "UNKNOWN_COMMAND", /^subordinates.0: .*"1\/3v".* Choose from: Rw, /],
    [[given("ANVa")], "UNKNOWN_COMMAND", /"ANVa"/],
    [[given()], "NO_COMMANDS", /at least one/],
    [[given("Lw"), given("Rw", "Lw")], "DUPLICATE_COMMAND", /^subordinates.1: Lw/],
    [[{ side: "rebel", commands: ["Lw"] }], "UNKNOWN_SIDE", /"rebel"/],
    [[{ ...given("Lw"), bot: "lee" }], "UNKNOWN_BOT", /"lee"/],
    [twelve.map((id) => given(id)), "TOO_MANY_SEATS", /^subordinates.11: .* 11 /],
  ])("refuses %j", async (subordinates, code, words) => {
    const result = await http(CREATE, { input: { scenario: BRAWNER, subordinates } });
    expect([codeOf(result), result.errors![0].message]).toEqual([code, expect.stringMatching(words)]);
  });

  it("refuses subordinates in Then Holler, and in a plug-in that knows nothing of seats", async () => {
    const scenario = catalogue.scenarios.find(({ ruleSet }) => ruleSet === "then-holler")!.id;
    const result = await http(CREATE, { input: { scenario, subordinates: DIVISIONS } });
    expect([codeOf(result), result.errors![0].message]).toEqual([
      "NO_SUBORDINATES",
      expect.stringMatching(/^Then Holler/),
    ]);
    await expect(seatedGame(undefined, { subordinates: DIVISIONS })).rejects.toMatchObject({ code: "NO_SUBORDINATES" });
  });

  it("lists what can be given, with the units that the scenario has", async () => {
    const { look } = await teamGame(http);
    const { commands } = (await look(undefined, "scenario { commands { side id level superior units } }")).scenario;
    expect(commands.filter(({ units, level }) => units > 0 && level !== "unit")).toEqual([
      { side: "union", id: "3v", level: "corps", superior: null, units: 5 },
      { side: "union", id: "1/3v", level: "division", superior: "3v", units: 5 },
      { side: "confederate", id: "Lw", level: "corps", superior: null, units: 11 },
      { side: "confederate", id: "E/Lw", level: "division", superior: "Lw", units: 4 },
      { side: "confederate", id: "J/Lw", level: "division", superior: "Lw", units: 4 },
    ]);
  });

  it("stores nothing of seats in a game with one a side, and lets nobody add one", async () => {
    const game = await marching(http, { subordinates: [] });
    expect(await game.code("confederate", { addSeat: { commands: ["E/Lw"] } })).toBe("NO_SUBORDINATES");
    const seen = await game.look("confederate", "view { json } events { json actor } legalActions { kind }");
    expect(JSON.stringify(seen)).not.toMatch(
      /actingSeat|"actor":"|addSeat|assignCommands|"seats":\[\{"seat"|seatFinished/,
    );
    expect(seen.events[0].json.seats).toEqual([{ id: "union" }, { id: "confederate" }]);
  });
});

it("only the commander resigns, treats, proposes a rewind or moves a command", async () => {
  const game = await marching(http);
  const assign = { assignCommands: { seat: "confederate2", commands: ["J/Lw"] } };
  for (const action of [{ resign: true }, { offerDraw: true }, { acceptDraw: true }, { claimOnTime: true }, assign])
    expect(await game.code("confederate2", action)).toBe("NOT_THE_COMMANDER");
  const metaOf = async (seat: string, as?: string) =>
    (await game.look(seat, "legalActions { kind category }", as)).legalActions
      .filter(({ category }) => category === "META")
      .map(({ kind }) => kind);
  expect(await metaOf("confederate")).toEqual(expect.arrayContaining(["resign", "proposeRewind", "assignCommands"]));
  for (const as of [undefined, "confederate"]) {
    const kinds = await metaOf("confederate2", as);
    expect(kinds).toEqual(expect.arrayContaining(["setStandingOrders", "raiseDispute"]));
    expect(kinds.filter((kind) => /resign|Draw|Rewind|assign|addSeat/.test(kind))).toEqual([]);
  }
  await expect(game.look("union", "cursor", "confederate2")).rejects.toThrow("FORBIDDEN");
});

describe("teammates acting at once", () => {
  it("are not made stale by each other, unless they meet", async () => {
    const game = await marching(http);
    const { cursor } = await game.look("confederate", "cursor");
    await game.act("confederate2", TRIMBLE_ON, cursor);
    expect(await game.code("confederate3", move(STARKE, "B19.07"), cursor)).toBe("STALE_CURSOR");
    await game.act("confederate3", STARKE_ON, cursor);
    expect(await game.code("confederate2", END, cursor)).toBe("STALE_CURSOR");
    expect(await game.code("confederate", END, cursor + 1000)).toBe("STALE_CURSOR");
    await game.act("confederate", END, cursor);
  });

  it("are made stale by a new phase, even one that a teammate began", async () => {
    const game = await teamGame(http);
    await game.endUntil("confederate command");
    const { cursor } = await game.act("confederate", END);
    await game.act("confederate2", END);
    await game.act("confederate3", END);
    expect(await game.code("confederate", END, cursor)).toBe("STALE_CURSOR");
  });

  it("each take back their own, from under a teammate's", async () => {
    const game = await marching(http);
    await game.act("confederate2", TRIMBLE_ON);
    await game.act("confederate2", END);
    await game.act("confederate3", STARKE_ON);
    expect(await game.code("confederate", TAKE_BACK)).toBe("CANNOT_TAKE_BACK");
    await game.act("confederate2", TAKE_BACK);
    expect(await game.awaited()).toEqual(TEAM);
    await game.act("confederate2", TAKE_BACK);
    expect([await game.hexOf(TRIMBLE), await game.hexOf(STARKE)]).toEqual(["B19.08", "B19.06"]);
    const loaded = await new Games(server.store, catalogue).look(game.id, { token: game.tokens.union });
    expect(JSON.parse(JSON.stringify(loaded!.view()))).toEqual((await game.look("union", "view { json }")).view.json);
  });

  it("a run is taken back whole, from under a teammate's action", async () => {
    const game = await marching(http);
    const input = { gameId: game.id, commandId: "run", actions: [TRIMBLE_ON, move(TRIMBLE, "B20.07")] };
    dataOf(
      await http(
        `mutation ($input: ActAllInput!) { actAll(input: $input) { done } }`,
        { input },
        game.tokens.confederate2,
      ),
    );
    await game.act("confederate3", STARKE_ON);
    await game.act("confederate2", { takeBackAll: true });
    expect([await game.hexOf(TRIMBLE), await game.hexOf(STARKE)]).toEqual(["B19.08", "B19.06"]);
  });

  it("cannot take back what a teammate has built on or been given, or after his dice", async () => {
    const game = await marching(http);
    await game.act("confederate2", TRIMBLE_ON);
    await game.act("confederate3", move(STARKE, "B19.07"));
    expect(await game.code("confederate2", TAKE_BACK)).toBe("CANNOT_TAKE_BACK");
    await game.act("confederate3", TAKE_BACK);
    await game.act("confederate", { assignCommands: { seat: "confederate3", commands: ["E/Lw"] } });
    expect(await game.code("confederate2", TAKE_BACK)).toBe("CANNOT_TAKE_BACK");
    await game.act("confederate", { assignCommands: { seat: "confederate2", commands: ["E/Lw"] } });
    await game.act("confederate2", TAKE_BACK);

    await game.endUntil("confederate command");
    await game.act("confederate2", END);
    await game.act("confederate3", initiative("J/Lw"));
    expect(await game.code("confederate2", TAKE_BACK)).toBe("CANNOT_TAKE_BACK");
  });
});

it("the enemy and a spectator cannot tell a seat that has finished, or has no troops, from any other", async () => {
  const subordinates = [...DIVISIONS, { side: "confederate", commands: ["Rw"] }];
  const twins = [await marching(http, { subordinates }), await marching(http, { subordinates })];
  await twins[0].act("confederate2", END);
  expect(await twins[0].awaited()).toEqual(["confederate", "confederate3"]);
  for (const seat of ["union", undefined]) {
    const fields = "cursor awaitingSeats view { json } events(after: 1) { type json actor } legalActions { example }";
    const [one, other] = await Promise.all(twins.map(({ look }) => look(seat, fields)));
    expect(one.awaitingSeats).toEqual([...TEAM, "confederate4"]);
    expect(withoutEventIds(one)).toEqual(withoutEventIds(other));
    expect(one.events.filter(({ actor }) => actor?.startsWith("confederate"))).toEqual([]);
  }
});

describe("changes in mid-game", () => {
  it("a command moves to another seat, which is awaited again; and no rewind undoes that", async () => {
    const game = await marching(http, { referee: true });
    const { events } = await game.act("confederate3", STARKE_ON);
    await game.act("confederate2", END);
    await game.act("confederate", { assignCommands: { seat: "confederate2", commands: ["J/Lw"] } });
    expect(await game.awaited()).toEqual(["confederate", "confederate2"]);
    await game.act("referee", { rewind: { beforeEvent: events[0].id, note: "Again" } });
    expect(await game.code("confederate3", STARKE_ON)).toBe("SEAT_FINISHED");
    await game.act("confederate2", STARKE_ON);
    expect(await game.code("confederate", { assignCommands: { seat: "union", commands: ["J/Lw"] } })).toBe(
      "UNKNOWN_SEAT",
    );
  });

  const INVITE = `mutation ($input: InviteSubordinateInput!) { inviteSubordinate(input: $input) { seat code } }`;
  const REISSUE = `mutation ($input: ReissueSeatInput!) { reissueSeat(input: $input) { seat code } }`;

  it("the commander invites someone, once however often he retries, and plays the troops meanwhile", async () => {
    const game = await marching(http, { subordinates: DIVISIONS.slice(0, 1) });
    const input = { gameId: game.id, commands: ["J/Lw"], retryKey: "sixteen characters" };
    expect(codeOf(await http(INVITE, { input }, game.tokens.confederate2))).toBe("NOT_THE_COMMANDER");
    const invite = async () => dataOf(await http(INVITE, { input }, game.tokens.confederate)).inviteSubordinate;
    const { seat, code } = await invite();
    expect([seat, await invite()]).toEqual(["confederate3", { seat, code }]);
    await game.act("confederate", STARKE_ON);
    expect(await game.awaited()).toEqual(["confederate", "confederate2"]);
    game.tokens[seat] = dataOf(await http(CLAIM, { input: { code } })).claimSeat.token;
    expect(await game.code("confederate", move(STARKE, "B20.07"))).toBe("NOT_YOUR_COMMAND");
    await game.act(seat, move(STARKE, "B20.07"));
  });

  it("he may issue his own subordinate's seat again, and no other", async () => {
    const game = await marching(http);
    const reissue = (seat: string, by: string) => http(REISSUE, { input: { gameId: game.id, seat } }, game.tokens[by]);
    for (const [seat, by] of [
      ["confederate2", "union"],
      ["confederate2", "confederate3"],
      ["confederate", "confederate2"],
      ["union", "confederate"],
    ])
      expect(codeOf(await reissue(seat, by))).toBe("FORBIDDEN");
    await game.act("confederate", END);
    dataOf(await reissue("confederate2", "confederate"));
    await expect(game.act("confederate2", TRIMBLE_ON)).rejects.toThrow("UNAUTHENTICATED");
    await game.act("confederate", TRIMBLE_ON);
  });
});

it("each seat has its own inbox and notices", async () => {
  const [jackson, ewell] = [await newPlayer(http, "Jackson"), await newPlayer(http, "Ewell")];
  const claims = { confederate: { token: jackson.token }, confederate2: { token: ewell.token } };
  const game = await marching(http, { secondsPerMove: 86_400 }, claims);
  const [toJackson, toEwell] = [await listen(http, jackson.token), await listen(http, ewell.token)];
  await game.act("confederate2", END);
  await game.act("union", { offerDraw: true });
  const entryOf = async ({ token }) => (await inboxOf(http, token)).games[0];
  expect(await entryOf(jackson)).toMatchObject({ needs: ["MOVE", "PROPOSAL"], deadline: expect.any(String) });
  expect(await entryOf(ewell)).toMatchObject({ seat: "confederate2", needs: [], deadline: null });
  await game.act("confederate", { assignCommands: { seat: "confederate2", commands: ["J/Lw"] } });
  await game.act("confederate", { resign: true });
  await until(() => [toJackson, toEwell].every(({ types }) => types.includes("gameEnded")));
  expect(toJackson.types).toEqual(["proposal", "gameEnded"]);
  expect(toEwell.types).toEqual(["yourMove", "gameEnded"]);
  expect(toEwell.verified(toEwell.secret)[0].data).toMatchObject({
    seat: "confederate2",
    text: expect.stringContaining("Your move, Confederate seat 2"),
  });
});

it("the log, an explanation and a dispute name the seat", async () => {
  const game = await marching(http);
  const { cursor } = await game.look("confederate", "cursor");
  const { events } = await game.act("confederate3", STARKE_ON);
  await game.act("confederate2", { raiseDispute: { event: events[1].id, note: "Too far" } });
  const seen = await game.look(
    "confederate",
    `events(after: ${cursor}, first: 2) { actor summary } explain(event: "${events[1].id}") { cause { seat } } disputes { side seat }`,
  );
  expect(seen).toMatchObject({
    events: [{ actor: "confederate3", summary: "Confederate seat 3 acts: move." }, { actor: "confederate3" }],
    explain: { cause: { seat: "confederate3" } },
    disputes: [{ side: "confederate", seat: "confederate2" }],
  });
});

/** Both subordinates roll for initiative. */
async function rolling(entropy: string) {
  const game = await teamGame(http, { referee: true }, { confederate3: { entropy } });
  await game.endUntil("confederate command");
  for (const [seat, command] of [
    ["confederate2", "E/Lw"],
    ["confederate3", "J/Lw"],
  ]) {
    await game.act(seat, initiative(command));
    if ((await game.awaited()).includes("union"))
      await game.act("union", { cwb: { orderLooseCannon: { task: "await" } } });
  }
  const { events } = await game.look("confederate", "events { rolls { value } }");
  return { ...game, dice: events.flatMap(({ rolls }) => rolls.map(({ value }) => value)) };
}

it("the dice take a subordinate's entropy, and an archive of the game verifies, imports and plays on", async () => {
  const [game, same, other] = [await rolling("Écu"), await rolling("Écu"), await rolling("Starke")];
  expect(game.dice).toEqual(same.dice);
  expect(game.dice).not.toEqual(other.dice);
  await game.act("confederate2", END);
  await game.act("confederate", { addSeat: { commands: ["Lwb-1"] } });
  const lines = await operatorsArchiveLines(server.store, await new Games(server.store, catalogue).load(game.id));
  expect(await verifyArchive(await read(lines), catalogue)).toMatchObject({ differences: [] });

  const elsewhere = await testServer(catalogue);
  try {
    const { invitations } = await importArchive(elsewhere.store, catalogue, await read(lines));
    expect(invitations.map(({ seat }) => seat)).toEqual(["union", ...TEAM, "referee", "confederate4"]);
    const imported = await seatAll(elsewhere.http, game.id, invitations);
    expect(await imported.awaited()).toEqual(["confederate", "confederate3", "confederate4"]);
    await imported.act("confederate3", END);
  } finally {
    await elsewhere.stop();
  }
});

it("a fork has the seats that it is given, whatever its parent had", async () => {
  const FORK = `mutation ($input: ForkGameInput!) { forkGame(input: $input) { game { id } invitations { seat code } } }`;
  const fork = async (parent, subordinates) => {
    const { game, invitations } = dataOf(
      await http(FORK, { input: { gameId: parent.id, subordinates } }, parent.tokens.referee),
    ).forkGame;
    return seatAll(http, game.id, invitations);
  };
  const parent = await marching(http, { referee: true });
  await parent.act("confederate", END);
  await parent.act("confederate2", END);
  const [alone, swapped] = [await fork(parent, undefined), await fork(parent, DIVISIONS.toReversed())];
  expect([await alone.awaited(), await swapped.awaited()]).toEqual([["confederate"], TEAM]);
  await alone.act("confederate", TRIMBLE_ON);
  expect((await alone.look("confederate", "view { json }")).view.json.armies[0].seats).toBeUndefined();
  await swapped.act("confederate3", TRIMBLE_ON);
});

it("the library plays seats too", () => {
  const start = startGame({ scenario: BRAWNER, seed: 1, subordinates: DIVISIONS });
  const { game } = start.step("confederate2", { kind: "endPhase" });
  expect(game!.awaitingSeats).toEqual(["union", "confederate", "confederate3"]);
  expect(game!.legalActions("confederate2").filter(({ category }) => category === "PLAY")).toEqual([]);
  expect(start.step("confederate3", { kind: "resign" }).refusal?.code).toBe("NOT_THE_COMMANDER");
  expect(() => start.legalActions("union2")).toThrow('There is no seat "union2"');
});
