/** Checks an archive against what was kept apart from it. Only that can expose one rewritten and chained again. */
import { must } from "../kernel";
import { receiptFor } from "../engine/dice";
import type { Archive } from "./checking";
import { ArchiveFault } from "./format";

export interface Witnesses {
  /** As the service published it at the end of the game. */
  readonly head?: string;
  /** As the service gave them out during play. */
  readonly receipts?: readonly string[];
}

const REWRITTEN = "The archive was rewritten or cut short, or is of another game.";

function lineOfHead({ entries, closing }: Archive, head: string): number {
  const entry = entries.find(({ hash }) => hash === head);
  if (entry) return entry.line;
  const { line, hash } = closing ?? must(entries.at(-1), "last event");
  throw new ArchiveFault(line, `This event's hash is ${hash}, not the head ${head}. ${REWRITTEN}`);
}

function linesOfReceipts({ entries, diceSecret }: Archive, receipts: readonly string[]): number[] {
  if (receipts.length === 0) return [];
  const lines = new Map(entries.map(({ hash, line }) => [receiptFor(diceSecret, hash), line]));
  const found = receipts.flatMap((receipt) => lines.get(receipt) ?? []);
  const failed = receipts.find((receipt) => !lines.has(receipt));
  if (failed === undefined) return found;
  const bound = found.length > 0 ? ` Other receipts vouch for it through line ${Math.max(...found)}.` : "";
  throw new ArchiveFault(undefined, `No event matches the receipt ${failed}. ${REWRITTEN}${bound}`);
}

/** Gives the last line that a witness vouches for, with all before it; undefined if there is no witness. */
export function checkWitnesses(archive: Archive, { head, receipts = [] }: Witnesses): number | undefined {
  // Receipts come first, since they can say where the rewriting began.
  const lines = [...linesOfReceipts(archive, receipts), ...(head === undefined ? [] : [lineOfHead(archive, head)])];
  return lines.length > 0 ? Math.max(...lines) : undefined;
}
