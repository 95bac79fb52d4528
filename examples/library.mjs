// Plays a battle with no server, and writes library-game.jsonl for `adjutant verify`. See docs/library.md.
import console from "node:console";
import { writeFileSync } from "node:fs";
import { startGame } from "adjutant";

let game = startGame({ scenario: "august-fury/brawner-farm", seed: "example" });
while (!game.outcome) {
  const [side] = game.awaiting;
  const plays = game.legalActions(side).filter(({ category }) => category === "PLAY");
  const find = (kind) => plays.find((legal) => legal.kind === kind);
  // Take every shot on offer, then end the phase. An example is accepted as it stands.
  game = game.step(side, (find("fire") ?? find("endPhase") ?? plays[0]).example).game;
}
console.log(game.outcome.summary);
writeFileSync("library-game.jsonl", game.archive());
