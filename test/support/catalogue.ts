/** The shipped scenarios. Reading their YAML takes over a second, so a run of Jest does it once for all its files. */
import { readFileSync } from "node:fs";
import type { CatalogueEntry } from "../../src/scenarios";
import { ruleSets } from "../../src/rulesets";

function read(): CatalogueEntry[] {
  const file = process.env.TEST_CATALOGUE;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Loading the reader is part of the cost.
  if (!file) return require("../../src/scenarios").readCatalogue(ruleSets);
  return JSON.parse(readFileSync(file, "utf8")).map((entry) => ({
    ...entry,
    ruleSet: ruleSets.find(({ id }) => id === entry.ruleSet),
  }));
}

let entries: CatalogueEntry[] | undefined;

/** The files of one worker share these entries, and so the rules prepared for them. Change only a copy. */
export const shippedCatalogue = (): CatalogueEntry[] => [...(entries ??= read())];
