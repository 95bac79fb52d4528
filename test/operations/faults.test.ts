/** Real processes play Brawner Farm through faults. `audit` holds the checks, and the figures show that they had work. */
import { Relay } from "../store/support/relay";
import { startTestStore } from "../store/support/store-url";
import { scratchFolders } from "../support/service";
import { Campaign } from "./support/campaign";
import { Cluster } from "./support/cluster";
import { ADJUTANT, killAllNodes } from "./support/node-process";

const GAMES = 4;
const KILLS = 4;

const folder = scratchFolders();
jest.setTimeout(300_000);
afterEach(killAllNodes);

async function survive(args: string[], trouble: (campaign: Campaign) => Promise<void>) {
  const cluster = await Cluster.start({ program: ADJUTANT, args });
  const campaign = new Campaign(cluster, GAMES);
  const figures = await campaign.run(() => trouble(campaign));
  await cluster.stop();
  return figures;
}

describe("no acknowledged action is lost or doubled, dice hold, and subscribers see each event once, in order", () => {
  it("when nodes on SQLite are killed", async () => {
    const { withDice, resumptions } = await survive(["--data", folder()], (campaign) => campaign.killNodes(KILLS));
    expect(Math.min(withDice, resumptions)).toBeGreaterThan(0);
  });

  it("when the connections to EventStoreDB are cut, stalled and delayed, and then its nodes are killed", async () => {
    const store = await startTestStore();
    const relay = await Relay.start(store.url);
    try {
      const { withDice, resumptions } = await survive(["--store", relay.url], async (campaign) => {
        await campaign.disturb(relay, 1);
        await campaign.killNodes(2);
      });
      expect(Math.min(withDice, resumptions)).toBeGreaterThan(0);
    } finally {
      await relay.stop();
      store.stop();
    }
  });
});
