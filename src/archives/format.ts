/** The lines of an archive. docs/archives.md specifies them; archives are kept for good, so no meaning may change. */
import { z } from "zod";
import { AUDIENCES, flag, list, ruling, text } from "../kernel";
import { GameError } from "../engine/errors";
import { isGameId } from "../engine/game-id";

export const ARCHIVE_VERSION = 1;

export const isHash = (candidate: string): boolean => /^[0-9a-f]{64}$/.test(candidate);

const hash = (description: string): z.ZodString => text(description).refine(isHash, "must be 64 hex digits");
const gameId = text("The game's id.").refine(isGameId, "must be 24 hex digits");
const fromOne = (description: string): z.ZodInt => z.int().min(1).describe(description);

export const headerLine = z.strictObject({
  type: z.literal("archive.header"),
  version: z.literal(ARCHIVE_VERSION).describe("Of the archive's format."),
  gameId,
  diceSecret: hash("Only for a live game, whose log has not yet revealed it.").optional(),
  withheldFor: list(gameId, "Only for a fork: the games still in play whose secrets it holds.").min(1).optional(),
});
export type Header = z.infer<typeof headerLine>;

export const contentLine = z.strictObject({
  type: z.literal("archive.content"),
  kind: text("What the file holds, such as scenario, forces or map."),
  hash: hash("Of the text."),
  text: text("The file as JSON. It is kept as text, so that its hash needs no agreement on how JSON is written."),
});
export type ContentFile = z.infer<typeof contentLine>;

const roll = z.strictObject({
  faces: fromOne("How many faces the die has.").max(2 ** 32),
  value: fromOne("Its face."),
});

export const eventLine = z.strictObject({
  id: z.uuid().describe("Random."),
  type: text("Its name in the event catalogue."),
  version: fromOne("Of the shape of its data."),
  audience: z.enum(AUDIENCES).describe("Who is shown it."),
  time: z.iso.datetime().describe("When it was recorded."),
  data: z.record(z.string(), z.unknown()).describe("What happened."),
  summary: text("The same, in a sentence."),
  rulings: list(ruling, "The rules that produced it."),
  rolls: list(roll, "Each die thrown for it."),
  previous: hash("Of the event before; null for the first.").nullable(),
  endsBatch: flag("True for the last event of an append."),
});

export const trailerLine = z.strictObject({
  type: z.literal("archive.trailer"),
  gameId: gameId.describe("The header's again, since no event holds it."),
  count: fromOne("How many events there are."),
  head: hash("Of the last event."),
});
export type Trailer = z.infer<typeof trailerLine>;

/** What a line holds, with its number in the file as an editor would show it. */
export type AtLine<T> = T & { readonly line: number };

/** The file is not an archive as the service wrote it. */
export class ArchiveFault extends GameError {
  constructor(
    /** Absent where no one line is to blame. */
    readonly line: number | undefined,
    readonly reason: string,
  ) {
    super("BAD_ARCHIVE", line === undefined ? reason : `line ${line}: ${reason}`);
  }
}

/** Checks what a line holds, and names the first field that is wrong. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, line: number, what: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { path = [], message = "" } = parsed.error.issues[0] ?? {};
  const field = path.length > 0 ? `${path.join(".")}: ` : "";
  throw new ArchiveFault(line, `This is not a well-formed ${what} (${field}${message}).`);
}
