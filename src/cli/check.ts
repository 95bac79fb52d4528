import { Command } from "commander";
import { counted } from "../kit";
import { checkStore, type StoreCheck } from "../service/integrity/store-check";
import { DEFAULT_DATA_DIRECTORY, openExistingStore, type StoreOptions } from "../store";
import { describeFaults, faultsAsJson } from "./faults";
import { dataOption, storeOption } from "./options";
import { print } from "./printing";
import type { Surroundings } from "./surroundings";

interface CheckOptions extends StoreOptions {
  readonly json?: boolean;
}

function linesOf({ sound, incomplete, faults }: StoreCheck, json = false): string[] {
  const games = sound.size + incomplete.length + faults.length;
  if (json) return [JSON.stringify({ games, sound: sound.size, incomplete, damaged: faultsAsJson(faults) })];
  return [
    ...describeFaults(faults),
    ...incomplete.map((gameId) => `Game ${gameId} is still being created or imported, or that was interrupted.`),
    `Checked ${counted(games, "game")}: ${sound.size} sound, ${faults.length} damaged.`,
  ];
}

export const checkCommand = (surroundings: Surroundings): Command =>
  new Command("check")
    .addOption(dataOption(`check the games in SQLite, in this directory; by default, ${DEFAULT_DATA_DIRECTORY}`))
    .addOption(storeOption())
    .option("--json", "print the result as one JSON object")
    .action(async (options: CheckOptions, command: Command) => {
      const store = await openExistingStore(options);
      const found = await checkStore(store).finally(() => store.close());
      print(surroundings, linesOf(found, options.json));
      if (found.faults.length > 0) command.error(`error: ${counted(found.faults.length, "game")} could not be read.`);
    });
