/** `npm run soak:teams`: six clients on two nodes play the second day of August Fury. docs/soaks.md gives its figures. */
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readArchive } from "../../src/archives/checking";
import { verifyArchive } from "../../src/archives/verifying";
import { Cluster } from "../operations/support/cluster";
import { ADJUTANT, killAllNodes } from "../operations/support/node-process";
import { clubNight } from "./club-night";
import { catalogue } from "./support";

const subordinates = [
  { side: "union", commands: ["1v", "3v"] },
  { side: "union", commands: ["3p", "9p", "5p"] },
  { side: "confederate", commands: ["Lw"] },
  { side: "confederate", commands: ["Rw"] },
];

async function soak(folder: string): Promise<void> {
  const began = performance.now();
  const cluster = await Cluster.start({ program: ADJUTANT, args: ["--data", folder, "--request-rate", "1000000"] });
  const { id, tallies } = await clubNight(cluster.nodes, { scenario: "august-fury/second-day", subordinates });
  const seconds = Math.round((performance.now() - began) / 1000);
  const { game } = await cluster.send(`query ($id: ID!) { game(id: $id) { moment { turn } outcome { summary } } }`, {
    id,
  });
  const archive = await (await cluster.nodes[1].get(`/games/${id}/archive`)).text();
  await cluster.stop();
  const { events, differences } = await verifyArchive(await readArchive([Buffer.from(archive)]), catalogue);
  assert.deepEqual(differences, []);
  console.log(JSON.stringify({ turns: game.moment.turn, verdict: game.outcome.summary, events, seconds, tallies }));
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
