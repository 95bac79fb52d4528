/** Checks the hash chain. A break shows at the link after the harm, so most of the work is in placing the blame. */
import { must } from "../kernel";
import { sha256 } from "../engine/hashing";
import { ArchiveFault } from "./format";
import type { ArchiveParts, Entry } from "./reading";

const linkTo = (hash: string | null): string => `"previous":${JSON.stringify(hash)}`;

function changed({ line, record }: Entry, vouchedAs: string | null, voucher: number): ArchiveFault {
  if (sha256(JSON.stringify(JSON.parse(record.body))) === vouchedAs) {
    return new ArchiveFault(line, "A JSON tool has rewritten this event. The hash is of its text: use the original.");
  }
  if (sha256(record.body.normalize()) === vouchedAs) {
    return new ArchiveFault(
      line,
      "An editor has decomposed this event's accents. Save the file in Unicode's NFC form.",
    );
  }
  const hint = record.body.includes("\ufffd") ? " The file may have been saved in an encoding other than UTF-8." : "";
  return new ArchiveFault(line, `This event was changed: line ${voucher} vouches for another text.${hint}`);
}

/** Why the event at `index` does not name the hash of the one before it. */
function blame({ entries, trailer }: ArchiveParts, index: number): ArchiveFault {
  const entry = must(entries[index], "event at the break");
  const { line, hash, event, record } = entry;
  const twin = entries.slice(0, index).find((other) => other.hash === hash);
  if (twin) return new ArchiveFault(line, `This event is doubled: it repeats line ${twin.line}.`);

  const named = entries.findIndex((other) => other.hash === event.previous);
  const intruder = named >= 0 && named < index ? entries[named + 1] : undefined;
  if (intruder) return new ArchiveFault(intruder.line, `This event was inserted: the chain goes on at line ${line}.`);
  if (named > index) {
    return new ArchiveFault(line, `This event is out of order: it belongs after line ${entries[named]?.line}.`);
  }

  // If mending its link gives the text that the next line vouches for, the link itself is all that was changed.
  const before = entries[index - 1];
  const next = entries[index + 1];
  const mended = record.body.replace(linkTo(event.previous), linkTo(before?.hash ?? null));
  const vouchedAs = next ? next.event.previous : trailer.head;
  if (sha256(mended) === vouchedAs) return changed(entry, vouchedAs, (next ?? trailer).line);

  if (!before || entries.length < trailer.count) return new ArchiveFault(line, "An event is missing before this one.");
  return changed(before, event.previous, line);
}

export function checkChain(parts: ArchiveParts): void {
  const { header, entries, trailer } = parts;
  const broken = entries.findIndex(({ event }, index) => event.previous !== (entries[index - 1]?.hash ?? null));
  if (broken >= 0) throw blame(parts, broken);

  const last = entries.at(-1);
  const counts = `The trailer counts ${trailer.count} events, and there are ${entries.length}.`;
  if (!last || (last.hash !== trailer.head && entries.length < trailer.count)) {
    throw new ArchiveFault(trailer.line, `An event is missing before this line. ${counts}`);
  }
  if (entries.length !== trailer.count) throw new ArchiveFault(entries[trailer.count]?.line ?? trailer.line, counts);
  if (last.hash !== trailer.head) throw changed(last, trailer.head, trailer.line);
  if (!last.event.endsBatch) throw new ArchiveFault(last.line, "The log is cut off in the middle of an action.");
  if (header.gameId !== trailer.gameId) {
    throw new ArchiveFault(header.line, `The header and the trailer, on line ${trailer.line}, name different games.`);
  }

  const lineOfId = new Map<string, number>();
  for (const { line, event } of entries) {
    const first = lineOfId.get(event.id);
    if (first !== undefined) throw new ArchiveFault(line, `This event has the id of the one on line ${first}.`);
    lineOfId.set(event.id, line);
  }
}
