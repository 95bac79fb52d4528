import { ApiError } from "../../src/client/portable";
import { forPlayers, nameWith, wordsFor } from "../../src/web/kit/for-players";
import { actionInWords } from "../../src/web/game/in-words";
import { Roster } from "../../src/web/rulesets/cwb/roster";
import { byPlaceNames } from "../../src/web/rulesets/table/story/places";
import { mailGame } from "../mail/support";
import { NIGHT_WATCH } from "../support/picket-line";
import { CREATE, testServer, type Result, type TestServer } from "../support/server";

let server: TestServer;
let game: Awaited<ReturnType<typeof mailGame>>;
beforeAll(async () => {
  server = await testServer();
  game = await mailGame(server.http);
});
afterAll(() => server.stop());

function shown({ errors: [error] = [], data }: Result): string {
  return wordsFor(error ? { code: error.extensions.code, message: error.message } : data.act.refusal);
}

const creating = (terms: object) => () => server.http(CREATE, { input: { scenario: NIGHT_WATCH, ...terms } });
const acting = (action: object) => () => game.tryAct(game.tokens.union!, action);
const moving = (to: object) => acting({ picketLine: { move: { post: "u1", to } } });

// The complaints are the real service's, so that a library that rewords its own fails here.
it.each([
  ["Each tag can have at most 40 characters.", creating({ tags: ["x".repeat(41)] })],
  ["The tags can number at most 10.", creating({ tags: [..."abcdefghijk"] })],
  ["The title must be one line of text, with no space at either end.", creating({ title: "a\tb" })],
  ["Seconds per move must be a whole number.", creating({ secondsPerMove: 1.5 })],
  ["Seconds per move must be at least 1.", creating({ secondsPerMove: 0 })],
  ["Seconds per move is far too large.", creating({ secondsPerMove: 1e12 })],
  ["This service no longer offers that scenario.", creating({ scenario: "a/b" })],
  ["What you wrote can have at most 1000 characters.", acting({ say: { to: "all", text: "x".repeat(1001) } })],
  ["What you wrote cannot be blank.", acting({ raiseDispute: { event: "any", note: "" } })],
  ["Yards must be given.", moving({})],
  [
    "This game has no such moment, or none that you have been shown.",
    acting({ raiseDispute: { event: "a", note: "b" } }),
  ],
  [
    "This page is out of step with the service, which may have been upgraded. Reload it to go on.",
    () => server.http("{ gone }"),
  ],
  [
    "This link no longer opens a seat. It may have been replaced, or its seat issued again.",
    () => game.look(`${game.id}.cut`),
  ],
  ["Play has begun, so it is too late to cancel the game.", acting({ cancelGame: true })],
])("a player reads: %s", async (words, request) => {
  expect(shown(await request())).toBe(words);
});

it("a fault of the page goes to the console, and an outage is still known for one", () => {
  const logged = jest.spyOn(console, "error").mockImplementation(() => undefined);
  const fault = new TypeError("Failed to fetch");
  expect(forPlayers(fault).message).toMatch(/^Something went wrong in this page\./);
  expect(logged.mock.calls).toEqual([[fault]]);
  const outage = forPlayers(new ApiError("UNREACHABLE", "The service cannot be reached at http://a/graphql."));
  expect([outage.message, outage.isPassing]).toEqual(["The service cannot be reached just now.", true]);
});

it("an action names its units as the view does, and leaves out the ids of events", () => {
  const view = { units: [{ id: "hancock_meagher", name: "Meagher" }] };
  const said = (action: object) => Object.values(actionInWords(action, "fire-and-fury", view)).join(": ");
  const place = { unit: "hancock_meagher", formation: "supportedLine" };
  expect(said({ correct: { note: "Oops", fireAndFury: { place } } })).toBe(
    "Correct place: unit Meagher; formation supported line",
  );
  expect(said({ raiseDispute: { event: "0b9c1d5e-7a42-4c1f-9e3a-5d6f7a8b9c0d", note: "No" } })).toBe(
    "Raise dispute: note No",
  );
});

test("an open CWB board puts names for the ids in a refusal, once, and leaves hexes and plain words alone", () => {
  const piece = (id: string, shortName: string) => ({
    of: "piece",
    side: "union",
    id,
    shortName,
    name: `${shortName} (${id})`,
  });
  const roster = new Roster([], [piece("3/1/3v", "Patrick"), piece("2-1-5", "Griffin"), piece("Cav", "Cooke")] as any);
  const worded = (message: string) => wordsFor({ code: "ROAD_FULL", message });
  const close = nameWith((message) => roster.reworded("union", message));
  expect(worded("Cav and 3/1/3v cannot share B28.04 with 2-1-5's line, or with 2-1-5.")).toBe(
    "Cooke and Patrick cannot share B28.04 with Griffin's line, or with Griffin.",
  );
  expect(worded("Patrick (3/1/3v) is no part of Cav Corps.")).toBe("Patrick (3/1/3v) is no part of Cav Corps.");
  close();
  expect(worded("3/1/3v is routed.")).toBe("3/1/3v is routed.");
});

it("a referee reads both armies' names, but for an id that they share", () => {
  const pieces = [
    ["union", "3/1/3v", "Patrick"],
    ["confederate", "2/J/Lw", "Johnson"],
    ["union", "1/Cav", "Buford"],
    ["confederate", "1/Cav", "Lee"],
  ].map(([side, id, shortName]) => ({ of: "piece", side, id, shortName }));
  const roster = new Roster([], pieces as any);
  expect(roster.reworded(undefined, "3/1/3v, 2/J/Lw and 1/Cav")).toBe("Patrick, Johnson and 1/Cav");
});

it.each([
  ["(12, 12.5)", "Orchard"],
  ["(30.5, 5)", "Ford"],
  ["(30, 11.25)", 'a spot 6" north of Ford'],
  ["(7, 7)", 'a spot 4" south-west of Orchard'],
])("the spot %s on a table is %s", (spot, words) => {
  const polygon = [
    { x: 10, y: 10 },
    { x: 20, y: 10 },
    { x: 20, y: 20 },
    { x: 10, y: 20 },
  ];
  const map = {
    width: 36,
    depth: 36,
    features: [{ name: "Orchard", polygon }],
    landmarks: [{ name: "Ford", x: 30, y: 5 }],
  };
  expect(byPlaceNames(map as any)(`Hunt rides to ${spot}.`)).toBe(`Hunt rides to ${words}.`);
});
