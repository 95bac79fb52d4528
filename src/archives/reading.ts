/** Sorts an archive's lines into its parts. It checks the form of each line, and nothing that relates one to another. */
import type { StoredEvent } from "../engine/events/envelope";
import { GameError } from "../engine/errors";
import type { NewRecord } from "../engine/events/records";
import { sha256 } from "../engine/hashing";
import { ARCHIVE_VERSION, ArchiveFault, checked, contentLine, eventLine, headerLine, trailerLine } from "./format";
import type { AtLine, ContentFile, Header, Trailer } from "./format";
import type { Line } from "./lines";

/** One event of an archive. */
export interface Entry {
  readonly line: number;
  /** As written, in whichever version of its shape. */
  readonly event: StoredEvent;
  /** As a store holds it. */
  readonly record: NewRecord;
  readonly hash: string;
}

export interface ArchiveParts {
  readonly header: AtLine<Header>;
  readonly files: readonly AtLine<ContentFile>[];
  readonly entries: readonly Entry[];
  readonly trailer: AtLine<Trailer>;
}

type Fields = Readonly<Record<string, unknown>>;

/** Deeper JSON can be read, but writing it again would overflow the stack. */
const MOST_DEPTH = 100;

const isTooDeep = (value: unknown, depth: number): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth > MOST_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1)));

function fieldsOf({ line, text }: Line): Fields {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new ArchiveFault(line, "This line is not whole JSON. It was cut off, wrapped or edited, or does not belong.");
  }
  if (isTooDeep(value, 1)) throw new ArchiveFault(line, `This line is nested over ${MOST_DEPTH} deep.`);
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as Fields;
  throw new ArchiveFault(line, "An archive has one JSON object on each line, and this is not one.");
}

function readHeader(fields: Fields, line: number): AtLine<Header> {
  if (fields.type === "transcript.header") {
    throw new ArchiveFault(line, "This is a transcript, which holds one viewer's events only. An archive is needed.");
  }
  if (fields.type !== "archive.header") throw new ArchiveFault(line, "An archive must begin with its header.");
  if (typeof fields.version === "number" && fields.version > ARCHIVE_VERSION) {
    const reason = `This archive has format ${fields.version}, which needs a newer version of Adjutant.`;
    throw new GameError("UNREADABLE_GAME", `line ${line}: ${reason}`);
  }
  return { ...checked(headerLine, fields, line, "header"), line };
}

function readEntry(fields: Fields, { line, text }: Line): Entry {
  const event = checked(eventLine, fields, line, "event");
  return { line, event, record: { id: event.id, type: event.type, body: text }, hash: sha256(text) };
}

export async function readParts(lines: AsyncIterable<Line>): Promise<ArchiveParts> {
  let header: AtLine<Header> | undefined;
  let trailer: AtLine<Trailer> | undefined;
  const files: AtLine<ContentFile>[] = [];
  const entries: Entry[] = [];
  let line = 0;
  for await (const read of lines) {
    line = read.line;
    if (trailer) throw new ArchiveFault(line, `Nothing may follow the trailer, which is on line ${trailer.line}.`);
    const fields = fieldsOf(read);
    if (!header) header = readHeader(fields, line);
    else if (fields.type === "archive.header") throw new ArchiveFault(line, "This is a second header.");
    else if (fields.type === "archive.trailer") trailer = { ...checked(trailerLine, fields, line, "trailer"), line };
    else if (fields.type !== "archive.content") entries.push(readEntry(fields, read));
    else if (entries.length > 0) throw new ArchiveFault(line, "The scenario's files must come before the events.");
    else files.push({ ...checked(contentLine, fields, line, "scenario file"), line });
  }
  if (!header) throw new ArchiveFault(undefined, "The file is empty.");
  if (!trailer) throw new ArchiveFault(line, "The archive is cut off after this line: it has no trailer.");
  return { header, files, entries, trailer };
}
