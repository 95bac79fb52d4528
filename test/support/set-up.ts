/** Runs once before Jest's workers start. They, and the processes that they start, inherit what it sets. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readCatalogue } from "../../src/scenarios";
import { ruleSets } from "../../src/rulesets";

export default function setUp(): void {
  const folder = mkdtempSync(join(tmpdir(), "adjutant-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  process.env.TEST_CATALOGUE = join(folder, "catalogue.json");
  const entries = readCatalogue(ruleSets).map((entry) => ({ ...entry, ruleSet: entry.ruleSet.id }));
  writeFileSync(process.env.TEST_CATALOGUE, JSON.stringify(entries));
  // Play makes much short-lived garbage, which Node's default nursery spends a good part of the run on.
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --max-semi-space-size=64`;
}
