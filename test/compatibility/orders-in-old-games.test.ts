/** A CWB game that 0.1.0 stored has no record of anyone's own ground or advance, and plays on under today's orders. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SIDES } from "../../src/kernel";
import { ruleSets } from "../../src/rulesets";
import { Catalogue } from "../../src/scenarios/catalogue";
import { Games } from "../../src/service/games";
import { DATABASE_FILE } from "../../src/store/sqlite/schema";
import { SqliteStore } from "../../src/store/sqlite/store";
import { scratchFolders } from "../support/service";
import { MANIFEST, type Fixture } from "./support/fixtures";
import { GAMES, RELEASES, unpack } from "./support/releases";
import { Sitting } from "./support/sitting";

const scratch = scratchFolders();
const file = (name: string) => unpack(join(RELEASES, "0.1.0", GAMES, name));
const fixtures = (JSON.parse(file(MANIFEST).toString()) as Fixture[]).filter(({ ruleSet }) => ruleSet === "cwb");

let store: SqliteStore;
beforeAll(async () => {
  const data = scratch();
  writeFileSync(join(data, DATABASE_FILE), file(DATABASE_FILE));
  store = await SqliteStore.open(data);
});
afterAll(() => store.close());

test.each(["unfinished", "fork"])("the %s game gives each command the ground that it stands on", async (stage) => {
  const { id, tokens } = fixtures.find((fixture) => fixture.stage === stage)!;
  const games = new Games(store, new Catalogue(ruleSets, []));
  const game = new Sitting(games, await games.load(id), tokens);
  const { history } = game.loaded;
  const state = (): any => history.present.position;
  const obligations = (side: string): any[] =>
    history.prepared.rules.ask(state(), "referee", "obligations", { side }) as any;
  expect(SIDES.map((side) => state().armies[side].stations)).toEqual([undefined, undefined]);

  for (const side of SIDES) {
    const ground = obligations(side).flatMap(({ ownGround }) => ownGround);
    const unmoved = state().armies[side].pieces.filter((one) => one.brigade && one.hex === one.origin);
    expect(unmoved.length).toBeGreaterThan(0);
    expect(ground).toEqual(expect.arrayContaining(unmoved.map(({ hex }) => hex)));
  }

  const { tick, turn } = state();
  await game.playUntil(() => state().tick > tick);
  for (const side of SIDES) {
    const recorded = state().armies[side].stations.map(({ command }) => command);
    expect(recorded).toEqual(expect.arrayContaining(obligations(side).map(({ command }) => command)));
  }

  // A bot's refusal would throw.
  await game.playUntil(() => state().turn > turn + 1);
  const underWay = SIDES.flatMap((side) =>
    obligations(side).filter((each) => each.underWay && each.corridor.length > 0),
  );
  const tracked = SIDES.flatMap((side) => state().armies[side].advances ?? []).map(({ command }) => command);
  expect(tracked.length).toBeGreaterThan(0);
  expect(tracked).toEqual(expect.arrayContaining(underWay.map(({ command }) => command)));
});
