import { readArchive } from "../../src/archives/checking";
import { verifyArchive } from "../../src/archives/verifying";
import { startGame } from "../../src/library";
import { ruleSets } from "../../src/rulesets";
import { Catalogue } from "../../src/scenarios/catalogue";

it.each(["august-fury/brawner-farm", "then-holler/stone-vs-iron"])("plays %s and archives it", async (scenario) => {
  const first = startGame({ scenario, seed: 1 });
  const seen = JSON.stringify(first.view("referee"));
  expect(first.step("union", { kind: "dance", input: {} }).refusal?.code).toBe("UNKNOWN_ACTION");
  let game = first;
  for (let count = 0; count < 10; count++) {
    const [side] = game.awaiting;
    game = game.step(side, game.legalActions(side).find(({ category }) => category === "PLAY")!.example).game!;
  }
  const ended = game.step("union", { kind: "resign", input: {} }).game!;
  expect(ended.outcome?.winner).toBe("confederate");
  expect(JSON.stringify(first.view("referee"))).toBe(seen);
  for (const [each, status] of [
    [game, "PLAYING"],
    [ended, "FINISHED"],
  ] as const) {
    const archive = await readArchive([Buffer.from(each.archive())]);
    expect(await verifyArchive(archive, new Catalogue(ruleSets, []))).toMatchObject({ status, differences: [] });
  }
});
