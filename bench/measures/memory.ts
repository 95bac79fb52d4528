/** What the server holds for each game that it has loaded, one action short of the battle's end. */
import { post } from "../client";
import { stage, type Staged } from "../recorded-match";
import { table, type Findings } from "../report";
import { ServerProcess } from "../server-process";
import { total } from "../statistics";
import type { Workshop } from "../workshop";

const GAMES = 4;
const LOOK = "query ($id: ID!) { game(id: $id) { view { clock } } }";
/** It is not answered until the list of games has read the whole store. */
const SETTLE = "{ games(first: 1) { totalCount } analytics { complete } }";

export async function memory(workshop: Workshop): Promise<Findings> {
  const recording = await workshop.recording();
  const played = recording.plays.length - 1;
  const { data, stock } = await workshop.stocked((store) =>
    Promise.all(Array.from({ length: 1 + GAMES }, () => stage(store, workshop.catalogue, recording, played))),
  );
  const server = await ServerProcess.adjutant(data);
  const heldWith = async (games: readonly Staged[]): Promise<number> => {
    for (const { id, tokens } of games) await post(server.url, LOOK, { id }, tokens.union);
    return server.heldBytes();
  };
  await post(server.url, SETTLE);
  // The first game also prepares the scenario, which all its games share.
  const before = await heldWith(stock.slice(0, 1));
  const bytes = ((await heldWith(stock.slice(1))) - before) / GAMES;
  await server.stop();

  const log = recording.logAfter(played);
  const figures = {
    events: log.length,
    megabytesPerGame: bytes / 1e6,
    bytesPerEvent: bytes / log.length,
    logMegabytes: total(log.map(({ body }) => Buffer.byteLength(body))) / 1e6,
  };
  return {
    figures: { memory: figures },
    table: table(["Events", "In memory, MB", "An event, bytes", "Its log as JSON, MB"], [Object.values(figures)]),
  };
}
