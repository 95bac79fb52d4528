/** `adjutant store copy`: moves every game from one store to another. */

import { Command } from "commander";
import { counted } from "../../kit";
import type { DamagedStream, UnloadableGame } from "../../service/integrity/errors";
import { checkStore, storedGameIds } from "../../service/integrity/store-check";
import { openExistingStore, openStore, type StoreOptions } from "../../store";
import { CopyFailed, copyStreams, type CopyReport } from "../../store/copy";
import {
  describeFaults,
  describeStreams,
  faultsAsJson,
  streamsAsJson,
  type FaultJson,
  type StreamsJson,
} from "../faults";
import { printable } from "../printing";
import { MailCopy } from "./mail";
import { copyDeletions, forksOfDamaged, streamsToCopy } from "./streams";

interface CopyOptions {
  readonly from: string;
  readonly to: string;
  readonly json?: boolean;
}

interface Copied extends CopyReport {
  /** These games, and those below, were left out. */
  readonly faults: readonly UnloadableGame[];
  readonly withheld: readonly string[];
  /** Of players and webhooks. */
  readonly damagedStreams: readonly DamagedStream[];
}

interface CopiedJson extends CopyReport, StreamsJson {
  readonly damaged?: readonly FaultJson[];
  readonly withheld?: readonly string[];
}

export function storeCommand(): Command {
  const store = new Command("store");
  store
    .command("copy")
    .description("copy every game to another store and check it; run it again to resume")
    .requiredOption("--from <store>", "the directory or URL to copy from")
    .requiredOption("--to <store>", "the directory or URL to copy to")
    .option("--json", "print the result as one JSON object")
    .action(async ({ from, to, json }: CopyOptions, command: Command) => {
      try {
        const copied = await copyStore(from, to);
        const lines = json ? [JSON.stringify(asJson(copied))] : describe(copied);
        command.configureOutput().writeOut?.(lines.map((line) => `${printable(line)}\n`).join(""));
        const leftOut = copied.faults.length + copied.withheld.length;
        if (leftOut > 0) throw new CopyFailed(`${counted(leftOut, "game")} could not be copied.`);
        if (copied.damagedStreams.length > 0) throw new CopyFailed("Some players or webhooks could not be copied.");
      } catch (error) {
        if (error instanceof CopyFailed) command.error(`error: ${error.message}`);
        throw error;
      }
    });
  return store;
}

async function copyStore(from: string, to: string): Promise<Copied> {
  const source = await openExistingStore(storeAt(from));
  try {
    const target = await openStore(storeAt(to));
    try {
      const found = await checkStore(source);
      const { faults } = found;
      const withheld = await forksOfDamaged(source, found);
      const readable = [...found.sound.keys(), ...found.incomplete];
      const wanted = readable.filter((gameId) => !withheld.includes(gameId));
      // First, so that no fork arrives ahead of the deletion that keeps it withheld.
      await copyDeletions(source, target);
      const mail = await MailCopy.plan(source, target, wanted);
      const report = await copyStreams(source, target, [
        ...(await streamsToCopy(source, target, wanted)),
        ...mail.streams,
      ]);
      await mail.finish();
      const known = new Set([...readable, ...faults.map(({ gameId }) => gameId)]);
      if ((await storedGameIds(source)).some((gameId) => !known.has(gameId))) {
        throw new CopyFailed("A game was created during the copy. Stop the source's servers, and copy again.");
      }
      return { ...report, faults, withheld, damagedStreams: mail.found.damaged };
    } finally {
      await target.close();
    }
  } finally {
    await source.close();
  }
}

/** Anything like a URL is taken for one, or a mistyped URL would become a directory named after its password. */
const storeAt = (place: string): StoreOptions => (/^[\w+]{2,}:|:\/\//.test(place) ? { store: place } : { data: place });

const asJson = ({ faults, withheld, damagedStreams, ...report }: Copied): CopiedJson => ({
  ...report,
  ...(faults.length > 0 && { damaged: faultsAsJson(faults), withheld }),
  ...streamsAsJson(damagedStreams),
});

const describe = ({ streams, copied, checked, faults, withheld, damagedStreams }: Copied): string[] => [
  `Copied ${copied} records. The target holds all ${checked} records of ${streams} streams, byte for byte.`,
  ...describeFaults(faults),
  ...describeStreams(damagedStreams),
  ...withheld.map((gameId) => `Game ${gameId} is a fork that holds the secrets of a damaged game in play.`),
];
