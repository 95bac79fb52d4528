import { Command } from "commander";
import { counted } from "../../kit";
import { importArchive, type Imported } from "../../service/transfer/importing";
import { checkWitnesses } from "../../archives/witnesses";
import { DEFAULT_DATA_DIRECTORY, openStore, type StoreOptions } from "../../store";
import { dataOption, storeOption } from "../options";
import { indented, print } from "../printing";
import type { Surroundings } from "../surroundings";
import { aboutFile, headOption, readArchiveFile, receiptOption, type WitnessOptions } from "./archive-file";

interface ImportOptions extends StoreOptions, WitnessOptions {
  readonly json?: boolean;
}

function describe({ gameId, formerId, scenario, status, events, added, invitations }: Imported): string[] {
  const game = `${gameId} (${scenario}, ${status.toLowerCase()}, ${counted(events, "event")})`;
  return [
    added === 0 ? `The store already has game ${game}.` : `Imported game ${game}.`,
    ...indented(
      formerId === undefined ? [] : [`It has a new id, because game ${formerId} was deleted from this store.`],
    ),
    ...indented(invitations.map(({ seat, code }) => `Invitation to the ${seat} seat: ${code}`)),
  ];
}

async function importFile(path: string, options: ImportOptions, surroundings: Surroundings): Promise<void> {
  const archive = await readArchiveFile(path);
  checkWitnesses(archive, { head: options.head, receipts: options.receipt });
  const store = await openStore(options);
  try {
    const imported = await importArchive(store, surroundings.catalogue(), archive);
    print(surroundings, options.json ? [JSON.stringify(imported)] : describe(imported));
  } finally {
    await store.close();
  }
}

export const importCommand = (surroundings: Surroundings): Command =>
  new Command("import")
    .argument("<file>", "the archive")
    .addOption(headOption())
    .addOption(receiptOption())
    .addOption(dataOption(`keep the game in SQLite, in this directory; by default, ${DEFAULT_DATA_DIRECTORY}`))
    .addOption(storeOption())
    .option("--json", "print the result as one JSON object")
    .action((path: string, options: ImportOptions) => aboutFile(path, () => importFile(path, options, surroundings)));
