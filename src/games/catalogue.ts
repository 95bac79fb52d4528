import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isNode, LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import type { Content, RuleSet } from "../kernel";

export const SHIPPED_SCENARIOS = resolve(__dirname, "../../scenarios");

export interface CatalogueEntry {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly ruleSet: RuleSet;
  readonly content: Content;
}

export class ScenarioFault extends Error {}

/** The part of a scenario file that every rule set shares. */
const header = z.looseObject({
  id: z.string(),
  ruleSet: z.string(),
  title: z.string(),
  description: z.string(),
  uses: z.record(z.string(), z.string()),
});

function readYaml<T>(path: string, schema: z.ZodType<T>): T {
  const lineCounter = new LineCounter();
  const document = parseDocument(readFileSync(path, "utf8"), { lineCounter, prettyErrors: false });
  const fault = (offset: number, message: string): string => `${path}:${lineCounter.linePos(offset).line}: ${message}`;
  if (document.errors.length > 0) {
    throw new ScenarioFault(document.errors.map(({ pos, message }) => fault(pos[0], message)).join("\n"));
  }
  const parsed = schema.safeParse(document.toJS());
  if (parsed.success) return parsed.data;
  const offsetOf = (keys: PropertyKey[]): number => {
    const node: unknown = document.getIn(keys, true);
    return isNode(node) ? (node.range?.[0] ?? 0) : keys.length > 0 ? offsetOf(keys.slice(0, -1)) : 0;
  };
  const faults = parsed.error.issues.map(({ path: keys, message }) =>
    fault(offsetOf(keys), `${keys.join(".")}: ${message}`),
  );
  throw new ScenarioFault(faults.join("\n"));
}

/** Reads every `*.scenario.yaml` under a folder, in the order of their paths, with the files that each uses. */
export function readCatalogue(ruleSets: readonly RuleSet[], folder = SHIPPED_SCENARIOS): CatalogueEntry[] {
  // A game's scenarios share their map and forces.
  const files = new Map<string, unknown>();
  const read = (ruleSet: RuleSet, kind: string, path: string): unknown => {
    const schema = ruleSet.files[kind];
    if (!schema) throw new ScenarioFault(`${path}: ${ruleSet.id} has no kind of file called "${kind}"`);
    if (!files.has(path)) files.set(path, readYaml(path, schema));
    return files.get(path);
  };
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".scenario.yaml"))
    .sort()
    .map((name) => {
      const path = join(folder, name);
      const { id, title, description, uses, ruleSet: ruleSetId } = readYaml(path, header);
      const ruleSet = ruleSets.find((candidate) => candidate.id === ruleSetId);
      if (!ruleSet) throw new ScenarioFault(`${path}: there is no rule set called "${ruleSetId}"`);
      const used = Object.entries(uses).map(([kind, file]) => [kind, read(ruleSet, kind, join(dirname(path), file))]);
      const content = { scenario: read(ruleSet, "scenario", path), ...Object.fromEntries(used) };
      return { id, title, description, ruleSet, content };
    });
}
