/**
 * `npm run soak:staff [subordinates] [MAIL]`: Second Bull Run, fought by written orders against the tactical bot.
 * docs/soaks.md gives its figures.
 */
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readArchive } from "../../src/archives/checking";
import { verifyArchive } from "../../src/archives/verifying";
import { ADJUTANT, killAllNodes, NodeProcess } from "../operations/support/node-process";
import { fightAsLee, type Errand } from "./lee";
import { catalogue } from "./support";

const MOST_ACTIONS = 400;
/** A corps takes up room, so its middle brigade can stand this far from the hex that it holds. */
const ARRIVED = 4;

/** Lee comes onto the map on turn 24, and the second day dawns on turn 55. */
const PLAN: Errand[] = [
  { turn: 30, command: "Rw", task: "move", hex: "A27.26" },
  { turn: 32, command: "Cav", task: "move", hex: "A12.26" },
  { turn: 47, command: "Lw", task: "move", hex: "B19.01" },
  { turn: 56, command: "Rw", task: "attack", hex: "B28.19" },
];

const wishes = process.argv.slice(2);
const subordinates = ["Lw", "Rw", "Cav"].map((id) => ({ side: "confederate", commands: [id], bot: "tactical" }));
const terms = {
  scenario: "august-fury/second-bull-run",
  seed: "lee",
  ...(wishes.includes("subordinates") && { subordinates }),
  ...(wishes.includes("MAIL") && { pace: "MAIL" }),
};

async function soak(folder: string): Promise<void> {
  const args = ["--data", folder, "--request-rate", "1000000", "--bot-timeout", "120"];
  const node = await NodeProcess.start({ program: ADJUTANT, args, env: { NODE_OPTIONS: "" } });
  const { id, progress, ...result } = await fightAsLee(node, terms, PLAN);
  console.log(JSON.stringify(result));
  console.table(progress);
  const archive = await (await node.get(`/games/${id}/archive`)).text();
  await node.end("SIGTERM");
  assert.doesNotMatch(node.stderr + node.stdout, /bot playing/);
  assert.equal(result.turns, 86);
  assert.ok(result.actions < MOST_ACTIONS);
  for (const { command, task, hex, from = 0, nearest = Infinity } of progress) {
    // The enemy and the dice decide how far an attack gets, so it need only gain ground.
    const isThere = nearest <= (task === "attack" ? from - ARRIVED : ARRIVED);
    assert.ok(from > ARRIVED && isThere, `${command} to ${hex}`);
  }
  const { events, differences } = await verifyArchive(await readArchive([Buffer.from(archive)]), catalogue);
  assert.deepEqual(differences, []);
  console.log(`The archive's ${events} events verify.`);
}

const folder = mkdtempSync(join(tmpdir(), "adjutant-"));
soak(folder)
  .catch((fault) => {
    console.error(fault);
    process.exitCode = 1;
  })
  .finally(() => {
    killAllNodes();
    rmSync(folder, { recursive: true, force: true });
  });
