import type { Archive } from "../archives/checking";
import type { ContentFile } from "../archives/format";
import type { PreparedRules } from "../engine/prepared-rules";

/** What all the values of one game share. */
export interface Setting {
  readonly prepared: PreparedRules;
  readonly files: readonly Omit<ContentFile, "type">[];
  readonly diceSecret: string;
  /** For a game from an archive: that archive, and how many of its events were taken. */
  readonly origin?: { readonly archive: Archive; readonly length: number };
}
