/** The manual's examples, and a dispute, through the service. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readCatalogue } from "../../src/scenarios";
import { Catalogue } from "../../src/scenarios/catalogue";
import { thenHoller } from "../../src/rulesets/then-holler";
import { ruleSets } from "../../src/rulesets";
import { ACT, createAndSeat, dataOf, testServer, type TestServer } from "../support/server";
import { scratchFolders } from "../support/service";
import { at, catalogue, Game } from "./support";

const manual = readFileSync(join(__dirname, "../../docs/then-holler.md"), "utf8");
const example = (language: string) => new RegExp(`\`\`\`${language}\n([^\`]*)`).exec(manual)![1];
const scratch = scratchFolders();

let server: TestServer;
beforeAll(async () => (server = await testServer(new Catalogue(ruleSets, catalogue))));
afterAll(() => server.stop());

test("the manual's variant is a sound scenario, in which a red 5 brings up Bee", () => {
  const folder = scratch();
  writeFileSync(join(folder, "bee.scenario.yaml"), example("yaml"));
  const [{ content }] = readCatalogue([thenHoller], folder);
  expect(thenHoller.authoring!.check(content)).toEqual([]);
  expect(new Game(content, { script: ["5H"] }).turn().events("reserveActivated")).toEqual([
    { side: "confederate", command: "Bee" },
  ]);
});

test("the manual's move is previewed, played, taken back, played again with a volley, and corrected", async () => {
  const { id, tokens } = await createAndSeat(server.http, {
    scenario: "then-holler/matthews-hill",
    seed: "manual",
    referee: true,
  });
  let commands = 0;
  const act = async (seat: string, action: object) =>
    dataOf(await server.http(ACT, { input: { gameId: id, commandId: `${commands++}`, action } }, tokens[seat])).act
      .refusal;
  const look = async (fields: string) => dataOf(await server.http(`{ game(id: "${id}") { ${fields} } }`)).game;
  const unit = async (name: string) => (await look("view { json }")).view.json.units.find((each) => each.id === name);
  while ((await look("awaiting")).awaiting[0] !== "union") await act("confederate", { thenHoller: { endPhase: true } });

  const { thenHoller: asked } = await look(`thenHoller {
    near: previewMove(unit: "1 RI", to: { x: 14.6, y: 28.5 }, facing: 180, frontage: 6, lead: 6) {
      move { fatigueCost byRoad targets { target combatGrade } }
    }
    far: previewMove(unit: "1 RI", to: { x: 14, y: 20 }) { move { inches } refusal { code rule } }
  }`);
  expect(asked.near.move).toMatchObject({ fatigueCost: 0, byRoad: true });
  expect(asked.near.move.targets).toContainEqual({ target: "B/4 SC", combatGrade: 4 });
  expect(asked.far).toEqual({ move: null, refusal: { code: "NOT_ENOUGH_MOVEMENT", rule: "TH-31" } });

  const move = JSON.parse(example("json"));
  expect([await act("union", move), (await unit("1 RI")).pose]).toMatchObject([null, at(14.6, 28.5)]);
  expect([await act("union", { takeBack: true }), (await unit("1 RI")).status]).toEqual([null, "ready"]);
  expect(await act("union", { thenHoller: { move: { ...move.thenHoller.move, target: "B/4 SC" } } })).toBeNull();
  expect(await act("union", { takeBack: true })).toMatchObject({ code: "CANNOT_TAKE_BACK" });
  const regiment = { unit: "B/4 SC", fatigue: 9 };
  expect(await act("referee", { correct: { note: "As printed.", thenHoller: { regiment } } })).toBeNull();
  expect([(await unit("B/4 SC")).fatigue, server.logged]).toEqual([9, []]);
});
