/** The lines of an archive, wherever its events are kept. */
import { ARCHIVE_VERSION, type ContentFile, type Header, type Trailer } from "./format";

/** What goes before and after the events, which are written one a line, exactly as they were sealed. */
export function archiveFrame(
  { gameId, diceSecret, withheldFor, count, head }: Omit<Header, "type" | "version"> & Omit<Trailer, "type">,
  files: readonly Omit<ContentFile, "type">[],
): { readonly before: string[]; readonly after: string } {
  const header: Header = { type: "archive.header", version: ARCHIVE_VERSION, gameId, diceSecret, withheldFor };
  const content = files.map(({ kind, hash, text }): ContentFile => ({ type: "archive.content", kind, hash, text }));
  const trailer: Trailer = { type: "archive.trailer", gameId, count, head };
  return { before: [header, ...content].map((line) => JSON.stringify(line)), after: JSON.stringify(trailer) };
}
