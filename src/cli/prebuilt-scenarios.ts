/** The shipped scenarios as JSON, written by the build. Reading their YAML takes longer than all the rest of a start. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { must, type RuleSet } from "../kernel";
import { readCatalogue, SHIPPED_SCENARIOS, type CatalogueEntry } from "../scenarios";
import { isFile } from "../scenarios/folders";

type Stored = Omit<CatalogueEntry, "ruleSet"> & { readonly ruleSet: string };

/** The file is named for all that it was made from, so one that is out of date is never found. */
function fileFor(scenarios: string, folder: string): string {
  const hash = createHash("sha256");
  const names = readdirSync(scenarios, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(ya?ml|[ct]sv)$/i.test(name),
  );
  for (const name of names.map((each) => each.replaceAll("\\", "/")).sort()) {
    if (isFile(join(scenarios, name))) hash.update(`${name}\0`).update(readFileSync(join(scenarios, name)));
  }
  return join(folder, `scenarios-${hash.digest("hex").slice(0, 16)}.json`);
}

export function writePrebuilt(ruleSets: readonly RuleSet[], scenarios = SHIPPED_SCENARIOS, folder = __dirname): void {
  const stored: Stored[] = readCatalogue(ruleSets, scenarios).map((entry) => ({ ...entry, ruleSet: entry.ruleSet.id }));
  writeFileSync(fileFor(scenarios, folder), JSON.stringify(stored));
}

/** Undefined if the scenarios have been edited since the build. */
export function readPrebuilt(
  ruleSets: readonly RuleSet[],
  scenarios = SHIPPED_SCENARIOS,
  folder = __dirname,
): CatalogueEntry[] | undefined {
  const file = fileFor(scenarios, folder);
  if (!existsSync(file)) return undefined;
  return (JSON.parse(readFileSync(file, "utf8")) as Stored[]).map((entry) => ({
    ...entry,
    ruleSet: must(
      ruleSets.find(({ id }) => id === entry.ruleSet),
      "rule set of a shipped scenario",
    ),
  }));
}
