import { existsSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { againIfRebuilt, AnalyticsDatabase } from "../projections/analytics/database";
import { ANALYTICS_FILE } from "../projections/analytics/database-file";
import { deleteGame, type Deletion } from "../service/deletions";
import { DEFAULT_DATA_DIRECTORY, openExistingStore } from "../store";
import { reasonOf } from "../store/reason";
import { analyticsDirectory, analyticsOption, type DirectoryOptions } from "./analytics/place";
import { dataOption, storeOption } from "./options";
import { print } from "./printing";
import type { Surroundings } from "./surroundings";

interface DeleteOptions extends DirectoryOptions {
  readonly json?: boolean;
}

/** Whoever next uses the analytics would do this too, but until then the file would still hold the game's rows. */
async function removeFromAnalytics(deleted: Deletion, options: DeleteOptions, { stderr }: Surroundings): Promise<void> {
  const directory = analyticsDirectory(options);
  if (directory === undefined || !existsSync(join(directory, ANALYTICS_FILE))) return;
  const database = new AnalyticsDatabase(directory, (fault) => stderr.write(`warning: ${reasonOf(fault)}\n`));
  await againIfRebuilt(async () => (await database.open()).remove([deleted])).finally(() => database.close());
}

export const deleteCommand = (surroundings: Surroundings): Command =>
  new Command("delete")
    .argument("<game>", "the game's id")
    .addOption(dataOption(`delete it from SQLite, in this directory; by default, ${DEFAULT_DATA_DIRECTORY}`))
    .addOption(storeOption())
    .addOption(analyticsOption())
    .option("--json", "print the result as one JSON object")
    .action(async (gameId: string, options: DeleteOptions) => {
      const store = await openExistingStore(options);
      const deleted = await deleteGame(store, gameId).finally(() => store.close());
      await removeFromAnalytics(deleted, options, surroundings);
      const sentence = deleted.alreadyDeleted ? `Game ${gameId} was already deleted.` : `Deleted game ${gameId}.`;
      print(surroundings, [options.json ? JSON.stringify(deleted) : sentence]);
    });
