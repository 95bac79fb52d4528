/** `npm run soak:faults`: the trials of faults.test.ts, at length. docs/soaks.md gives its method and figures. */
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { wholeNumber } from "../../src/cli/options";
import { Relay } from "../store/support/relay";
import { startTestStore } from "../store/support/store-url";
import { createAndSeat } from "../support/client";
import { BRAWNER_FARM, Campaign, type Figures } from "./support/campaign";
import { Cluster } from "./support/cluster";
import { dropSubscriptions } from "./support/dropping";
import { ADJUTANT, killAllNodes } from "./support/node-process";

const count = wholeNumber(1, 1_000_000);
const { kills, games, between, rounds, drops, minutes, only } = new Command("soak")
  .option("--kills <n>", "SIGKILLs, shared between the two stores", count, 40)
  .option("--games <n>", "games at once", count, 6)
  .option("--between <n>", "actions between one mishap and the next", count, 200)
  .option("--rounds <n>", "rounds of seven mishaps to the store's connections", count, 2)
  .option("--drops <n>", "subscriptions to drop", count, 10_000)
  .option("--minutes <n>", "fail if it is not done by then", wholeNumber(1, 10_000), 60)
  .option("--only <names...>", "run only the trials whose names hold one of these")
  .parse()
  .opts<Record<"kills" | "games" | "between" | "rounds" | "drops" | "minutes", number> & { only?: string[] }>();

async function trial(name: string, args: string[], work: (cluster: Cluster) => Promise<object>): Promise<void> {
  if (only && !only.some((part) => name.includes(part))) return;
  const began = performance.now();
  const cluster = await Cluster.start({ program: ADJUTANT, args });
  const figures = await work(cluster);
  await cluster.stop();
  console.log(JSON.stringify({ trial: name, ...figures, seconds: Math.round((performance.now() - began) / 1000) }));
}

/** Faults that fall only on opening turns would never meet a prompt, a rout or a game's end. */
function pastOpenings(figures: Figures): Figures {
  assert(figures.playedOut > 0, `No game was played to its end: ${JSON.stringify(figures)}`);
  return figures;
}

const killing = (share: number) => async (cluster: Cluster) => {
  const campaign = new Campaign(cluster, games);
  return { kills: share, ...pastOpenings(await campaign.run(() => campaign.killNodes(share, between))) };
};

async function soak(folder: string): Promise<void> {
  await trial("kills, SQLite", ["--data", join(folder, "kills")], killing(Math.ceil(kills / 2)));

  const forKills = await startTestStore();
  await trial("kills, EventStoreDB", ["--store", forKills.url], killing(Math.floor(kills / 2)));
  forKills.stop();

  const forRelay = await startTestStore();
  const relay = await Relay.start(forRelay.url);
  await trial("relay, EventStoreDB", ["--store", relay.url], async (cluster) => {
    const campaign = new Campaign(cluster, games);
    return { rounds, ...pastOpenings(await campaign.run(() => campaign.disturb(relay, rounds, between))) };
  });
  await relay.stop();
  forRelay.stop();

  await trial("dropped subscriptions, SQLite", ["--data", join(folder, "drops")], async (cluster) => {
    const node = await cluster.anyNode();
    await dropSubscriptions(node, (await createAndSeat(node.http, { scenario: BRAWNER_FARM })).id, drops);
    return { drops };
  });
}

function fail(reason: unknown): never {
  console.error(reason);
  process.exit(1);
}

const scratch = mkdtempSync(join(tmpdir(), "adjutant-soak-"));
process.on("exit", () => {
  killAllNodes();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => fail(`Stopped by ${signal}.`));
setTimeout(() => fail(`Not done in ${minutes} minutes.`), minutes * 60_000);
soak(scratch).then(() => process.exit(0), fail);
