/** `adjutant store copy`: moves every game from one store to another. */

import { Command } from "commander";
import { openExistingStore, openStore, type StoreOptions } from "../../store";
import { CopyFailed, copyStreams, type CopyReport } from "../../store/copy";
import { ourStreams } from "./streams";

interface CopyOptions {
  readonly from: string;
  readonly to: string;
  readonly json?: boolean;
}

export function storeCommand(): Command {
  const store = new Command("store").description("work with whole stores");
  store
    .command("copy")
    .description("copy every game to another store and check it; run it again to resume")
    .requiredOption("--from <store>", "the directory or URL to copy from")
    .requiredOption("--to <store>", "the directory or URL to copy to")
    .option("--json", "print the result as one JSON object")
    .action(async ({ from, to, json }: CopyOptions, command: Command) => {
      try {
        const report = await copyStore(from, to);
        command.configureOutput().writeOut?.(`${json ? JSON.stringify(report) : describe(report)}\n`);
      } catch (error) {
        if (error instanceof CopyFailed) command.error(`error: ${error.message}`);
        throw error;
      }
    });
  return store;
}

async function copyStore(from: string, to: string): Promise<CopyReport> {
  const source = await openExistingStore(storeAt(from));
  try {
    const target = await openStore(storeAt(to));
    try {
      const streams = await ourStreams(source);
      const report = await copyStreams(source, target, streams);
      if ((await ourStreams(source)).length > streams.length) {
        throw new CopyFailed("A game was created during the copy. Stop the source's servers, and copy again.");
      }
      return report;
    } finally {
      await target.close();
    }
  } finally {
    await source.close();
  }
}

/** Anything like a URL is taken for one, or a mistyped URL would become a directory named after its password. */
const storeAt = (place: string): StoreOptions => (/^[\w+]{2,}:|:\/\//.test(place) ? { store: place } : { data: place });

const describe = ({ streams, copied, checked }: CopyReport): string =>
  `Copied ${copied} records. The target holds all ${checked} records of the source's ${streams} streams, byte for byte.`;
