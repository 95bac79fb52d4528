/**
 * Plays every shipped scenario to a verdict under the laws, with each bot and with and without double-blind, then
 * each option once. Usage: npm run soak:scenarios -- [SEEDS] [PART OF A SCENARIO'S ID]
 */
import { readCatalogue } from "../../src/games/catalogue";
import { ruleSets } from "../../src/rulesets";
import { rulesFor, type Match } from "./bot-game";
import { cwbParticulars } from "./cwb-particulars";
import { checkLaws } from "./laws";

const [seeds = "20", only = ""] = process.argv.slice(2);
const entries = readCatalogue(ruleSets).filter(({ id }) => id.includes(only));
let [played, failed] = [0, 0];

function play(entry: Match["entry"], bot: string, options: string[], seed: string): string {
  played++;
  try {
    const { final } = checkLaws(
      { entry, seed, options, bots: { union: bot, confederate: bot } },
      cwbParticulars,
      0.002,
    );
    return rulesFor(entry).outcome(final)!.winner ?? "draw";
  } catch (fault: any) {
    failed++;
    console.error(`${entry.id}, ${bot}, [${options}], seed ${seed}: ${fault.stack}`);
    return "failed";
  }
}

for (const entry of entries) {
  for (const bot of Object.keys(entry.ruleSet.bots)) {
    for (const options of [[], ["double-blind"]]) {
      const results = Array.from({ length: Number(seeds) }, (_, seed) => play(entry, bot, options, `soak ${seed}`));
      const counts = [...new Set(results)]
        .sort()
        .map((result) => `${result} ${results.filter((each) => each === result).length}`);
      console.log(`${entry.id}, ${bot}${options.length > 0 ? ", double-blind" : ""}: ${counts.join(", ")}`);
    }
  }
}

// Each option is played by both bots, in the shortest scenario that has it.
const tried = new Set(["double-blind"]);
const turnsOf = (entry: Match["entry"]) => rulesFor(entry).moment(rulesFor(entry).initial).lastTurn;
const hasArmyCommanders = (entry: Match["entry"]) => turnsOf(entry) > 10 || entries.length === 1;
for (const entry of entries.filter(hasArmyCommanders).sort((a, b) => turnsOf(a) - turnsOf(b))) {
  for (const { id } of rulesFor(entry).options.filter((option) => !tried.has(option.id))) {
    tried.add(id);
    const results = Object.keys(entry.ruleSet.bots).map((bot) => play(entry, bot, [id], "soak option"));
    console.log(`${entry.id}, ${id}: ${results.join(", ")}`);
  }
}

console.log(`${played - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
