/** A scenario as data, and its way to the rules. Nothing here reads a file. */
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { describeIssues } from "../engine/actions/input";
import { GameError } from "../engine/errors";
import { eventTypesOf, type PinnedScenario } from "../engine/events/declared";
import { contentIn } from "../engine/events/versions";
import type { PreparedRules } from "../engine/prepared-rules";
import { must, type Content, type RuleSet } from "../kernel";
import { memo } from "../kit";
import { Catalogue, rulesOf, shelve } from "../scenarios/catalogue";
import type { Setting } from "./setting";

/** A scenario with every file that it uses. It is plain JSON, so it can be saved or sent to a page. */
export interface Scenario {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly ruleSet: string;
  /** Of the form of `content`. An older one is brought up to date as it is read. */
  readonly contentVersion: number;
  /** Each file, by kind. */
  readonly content: Content;
}

const scenarioForm = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string(),
  ruleSet: z.string(),
  contentVersion: z.int().min(1),
  content: z.record(z.string(), z.looseObject({})),
});

function checked<T>(schema: z.ZodType<T>, value: unknown, name: string): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new GameError("BAD_USER_INPUT", describeIssues(parsed.error, name));
  return parsed.data;
}

function prepare(ruleSet: RuleSet, files: Setting["files"]): PreparedRules {
  // Parsed from the pinned text, as the service does, so that the game is the same once it is imported.
  const content = Object.fromEntries(files.map(({ kind, text }) => [kind, JSON.parse(text) as unknown]));
  const { scenario, ...used } = ruleSet.files;
  checked(z.strictObject(used).partial().extend({ scenario }), content, "scenario.content");
  return { ruleSet, rules: rulesOf(ruleSet, content), eventTypes: eventTypesOf(ruleSet) };
}

/** Preparing rules costs far more than starting a game, and a study starts thousands from one scenario. */
const preparedFor = memo((_ruleSet: RuleSet) => new LRUCache<string, PreparedRules>({ max: 8 }));

export function pin(
  given: Scenario,
  ruleSets: readonly RuleSet[],
): Pick<Setting, "prepared" | "files"> & { readonly scenario: PinnedScenario } {
  const { id, title, description, ...rest } = checked(scenarioForm, given, "scenario");
  const ruleSet = new Catalogue(ruleSets, []).ruleSet(rest.ruleSet);
  const content = contentIn(ruleSet, rest.content, rest.contentVersion);
  const { scenario, texts } = shelve({ id, title, description, ruleSet, content });
  const files = scenario.files.map(({ kind, hash }) => ({ kind, hash, text: must(texts.get(hash), `${kind} file`) }));
  const [kept, key] = [preparedFor(ruleSet), JSON.stringify(scenario.files)];
  const prepared = kept.get(key) ?? prepare(ruleSet, files);
  kept.set(key, prepared);
  return { prepared, files, scenario };
}
