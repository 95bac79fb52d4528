import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadScenario, openArchive, startGame } from "../../src/library";
import { startGame as startInBrowser } from "../../src/library/portable";
import { ruleSets } from "../../src/rulesets";
import { Catalogue } from "../../src/scenarios/catalogue";
import { encodeAction } from "../../src/engine/actions/input";
import { Games } from "../../src/service/games";
import { MemoryStore } from "../../src/store/memory";
import { shippedCatalogue } from "../support/catalogue";
import { nightWatch, picketLine } from "../support/picket-line";
import { scratchFolders, seatedGame, withoutEventIds } from "../support/service";
import { BRAWNER_FARM, nextPlay, ONE_OF_EACH, played } from "./support";

const folder = scratchFolders();
const json = (value: unknown) => JSON.parse(JSON.stringify(value));
const thrown = (code: string, message: string) =>
  expect.objectContaining({ code, message: expect.stringContaining(message) });

it.each(ONE_OF_EACH)("%s has the service's events, dice and views for the same seed", async (scenario) => {
  const catalogue = new Catalogue(ruleSets, shippedCatalogue());
  const ruleSet = catalogue.ruleSet(catalogue.scenario(scenario).ruleSet);
  const served = await seatedGame(new Games(new MemoryStore(), catalogue), { scenario, seed: "7" });
  const told = ({ type, data, summary, rolls }: any) => withoutEventIds({ type, data, summary, rolls });
  let [game, dice] = [startGame({ scenario, seed: 7 }), 0];
  for (let count = 0; count < 80 && !game.outcome; count++) {
    const [side, action] = nextPlay(game, count);
    const { events, game: next } = game.step(side, action);
    const answer: any = await served.act(side, encodeAction(ruleSet, { owner: "rules", ...action }));
    // The first is the record of the request, which differs by its id.
    expect(events!.slice(1).map(told)).toEqual(answer.events.slice(1).map(told));
    dice += events!.flatMap(({ rolls }) => rolls).length;
    game = next!;
  }
  expect(dice).toBeGreaterThan(0);
  for (const viewer of ["union", "confederate", "spectator"] as const) {
    const seen: any = await served.look(viewer === "spectator" ? undefined : viewer);
    expect(json(game.view(viewer))).toEqual(json(seen.view()));
    expect(game.events(viewer)).toHaveLength(seen.cursor);
  }
});

it("leaves an earlier game as it was, to be stepped another way or the same way again", () => {
  const first = played(startGame({ scenario: BRAWNER_FARM, seed: 1 }), 10);
  const before = json([first.view("referee"), first.events("referee")]);
  const [once, again] = [played(first, 40), played(first, 40)];
  expect(first.step("union", { kind: "resign" }).game!.outcome!.winner).toBe("confederate");
  expect(json([first.view("referee"), first.events("referee")])).toEqual(before);
  expect(once.view("referee")).not.toEqual(first.view("referee"));
  expect(json(again.view("referee"))).toEqual(json(once.view("referee")));
});

it("hands out copies, so that changing one changes no game", () => {
  const game = startGame({ scenario: BRAWNER_FARM, seed: 1 });
  const [side, action] = nextPlay(game, 0);
  const { game: next, events } = game.step(side, action);
  const all = () => [next!.view(side), next!.events(side), next!.legalActions(side), next!.ask(side, "turns")];
  const before = json(all());
  const wreck = (value: any) => {
    if (typeof value !== "object" || !value) return;
    for (const key of Object.keys(value)) {
      wreck(value[key]);
      value[key] = null;
    }
  };
  wreck([all(), events, action, loadScenario(BRAWNER_FARM)]);
  expect(json(all())).toEqual(before);
  expect(startGame({ scenario: BRAWNER_FARM, seed: 1 }).moment).toEqual(game.moment);
});

it("keeps a side's secrets until the end, and marks what was taken back", () => {
  const begun = startGame({ scenario: BRAWNER_FARM, seed: 1 });
  const ordered = begun.step("union", { kind: "setStandingOrders", input: { regroup: "ask" } }).game!;
  const undone = ordered.step("union", { kind: "takeBack" }).game!;
  const records = (game, viewer) => game.events(viewer).filter(({ type }) => type === "game.actionTaken");
  expect(records(undone, "union").map(({ undone }) => undone)).toEqual([true, false]);
  expect(records(undone, "confederate")).toEqual([]);
  expect(records(undone.step("union", { kind: "resign" }).game, "confederate")).toHaveLength(3);
});

it("plays a plug-in's rule set, and says when it is absent", async () => {
  const { id, title, description, content } = nightWatch();
  const scenario = { id, title, description, content, ruleSet: picketLine.id, contentVersion: 1 };
  const plugIns = [picketLine];
  const game = startGame({ scenario, seed: 1, plugIns }).step("union", { kind: "endPhase" }).game!;
  expect((await openArchive(game.archive(), { plugIns })).awaiting).toEqual(["confederate"]);
  const absent = /The rule set "picket-line" is not loaded\..* --rules .* plugIns /;
  expect(() => startGame({ scenario, seed: 1 })).toThrow(absent);
  await expect(openArchive(game.archive())).rejects.toThrow(absent);
});

it("refuses a bad action as plain data, and throws for a bad question, side or start", () => {
  const game = startGame({ scenario: BRAWNER_FARM, seed: 1 });
  const codeOf = (action) => structuredClone(game.step("union", action)).refusal?.code;
  expect([{ kind: "dance" }, { kind: "__proto__" }].map(codeOf)).toEqual(["UNKNOWN_ACTION", "UNKNOWN_ACTION"]);
  expect([null, "endPhase", { kind: "fire" }].map(codeOf)).toEqual(Array(3).fill("MALFORMED_ACTION"));
  expect(codeOf({ kind: "adjudicate", input: { note: "Mine." } })).toBe("NOT_THE_REFEREE");
  expect(() => game.view("Union" as any)).toThrow(thrown("UNKNOWN_VIEWER", "union, confederate"));
  expect(() => game.ask("union", "reach", {})).toThrow(thrown("BAD_USER_INPUT", "reach."));
  const start = (changes) => () => startGame({ scenario: BRAWNER_FARM, seed: 1, ...changes });
  expect(start({ scenario: "august-fury/brawner-frm" })).toThrow(thrown("UNKNOWN_SCENARIO", BRAWNER_FARM));
  expect(start({ seed: undefined })).toThrow(thrown("BAD_USER_INPUT", "seed"));
  expect(start({ options: ["dragons"] })).toThrow(thrown("UNKNOWN_OPTION", "dragons"));
  expect(start({ plugIns: [{}] })).toThrow(thrown("BAD_PLUG_IN", "plugIns[0]"));
  const data = loadScenario(BRAWNER_FARM);
  expect(start({ scenario: { ...data, content: { ...data.content, map: {} } } })).toThrow("scenario.content.map");
  expect(start({ scenario: { ...data, contentVersion: 99 } })).toThrow("newer version");
  expect(() => startInBrowser({ scenario: BRAWNER_FARM, seed: 1 })).toThrow("loadScenario");
});

it("plays one's own file as it is now, and names the line of a fault in it", () => {
  const scenario = join(folder(), "late.scenario.yaml");
  const startAt = (time: string) => {
    writeFileSync(scenario, `extends: ${BRAWNER_FARM}\r\nid: mine/late\r\nfirst: ${time}\r\n`);
    return startGame({ scenario, seed: 1 });
  };
  expect(startAt("1862-08-28 6:00pm").moment!.lastTurn - startAt("1862-08-28 7:00pm").moment!.lastTurn).toBe(2);
  expect(() => startAt("teatime")).toThrow(thrown("BAD_SCENARIO", `${scenario}:3`));
});

it("plays with an option", () => {
  const hidden = (options) => startGame({ scenario: BRAWNER_FARM, seed: 1, options }).events("spectator")[0].data;
  expect(hidden(["double-blind"])).toMatchObject({ options: ["double-blind"] });
});
