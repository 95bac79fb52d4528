import { LRUCache } from "lru-cache";
import type { Content, Rules, RuleSet } from "../kernel";
import type { PreparedRules } from "../engine/prepared-rules";
import type { CatalogueEntry } from "./reader";
import { GameError, unknown } from "../engine/errors";
import { eventTypesOf, type PinnedScenario } from "../engine/events/declared";
import { sha256 } from "../engine/hashing";
import { contentIn, contentVersionOf } from "../engine/events/versions";

export interface Shelved {
  readonly scenario: PinnedScenario;
  /** The JSON text of each file, by hash. */
  readonly texts: ReadonlyMap<string, string>;
}

const PREPARED_KEPT = 64;

const LOAD_IT = "Load its plug-in: with --rules on the command line, or with plugIns in the library.";

const plugInAbsent = (what: string): GameError => new GameError("UNREADABLE_GAME", `${what} ${LOAD_IT}`);

/** Whether a game was unreadable only for want of a plug-in. It goes by the words, for those are what analytics keep. */
export const lacksPlugIn = (reason: string): boolean => reason.endsWith(LOAD_IT);

export function rulesOf(ruleSet: RuleSet, content: Content): Rules {
  try {
    return ruleSet.prepare(content);
  } catch (fault) {
    // By its code, since a plug-in may throw the class of another copy of this package.
    const isAbsent = fault instanceof Error && "code" in fault && fault.code === "MISSING_SPECIAL_RULE";
    throw isAbsent ? plugInAbsent(fault.message) : fault;
  }
}

export function shelve({ id, title, description, ruleSet, content }: CatalogueEntry): Shelved {
  const texts = new Map<string, string>();
  const files = Object.entries(content).map(([kind, file]) => {
    const text = JSON.stringify(file);
    const hash = sha256(text);
    texts.set(hash, text);
    return { kind, hash };
  });
  const contentVersion = contentVersionOf(ruleSet);
  return { scenario: { id, ruleSet: ruleSet.id, title, description, files, contentVersion }, texts };
}

/** The scenarios on offer, and the rules prepared for them and for those that stored games have pinned. */
export class Catalogue {
  private readonly shelf: ReadonlyMap<string, Shelved>;
  private readonly prepared = new LRUCache<string, PreparedRules>({ max: PREPARED_KEPT });

  constructor(
    readonly ruleSets: readonly RuleSet[],
    entries: readonly CatalogueEntry[],
    /** The modules that the rule sets were loaded with, so that a worker thread can load the same. */
    readonly plugIns: readonly string[] = [],
  ) {
    this.shelf = new Map(entries.map((entry) => [entry.id, shelve(entry)]));
  }

  get scenarios(): PinnedScenario[] {
    return [...this.shelf.values()].map(({ scenario }) => scenario);
  }

  scenario(id: string): PinnedScenario {
    return this.shelved(id).scenario;
  }

  /** The JSON text of each of a scenario's files, by hash. */
  texts(id: string): ReadonlyMap<string, string> {
    return this.shelved(id).texts;
  }

  async prepare(scenario: PinnedScenario, content: { get(hash: string): Promise<string> }): Promise<PreparedRules> {
    const key = JSON.stringify([scenario.ruleSet, scenario.contentVersion, scenario.files]);
    const kept = this.prepared.get(key);
    if (kept) return kept;
    const ruleSet = this.ruleSet(scenario.ruleSet);
    const files: Record<string, unknown> = {};
    for (const { kind, hash } of scenario.files) {
      // Parsed from the pinned text even when it is on the shelf, so that a game is the same after a restart.
      files[kind] = JSON.parse(this.shelf.get(scenario.id)?.texts.get(hash) ?? (await content.get(hash)));
    }
    const rules = rulesOf(ruleSet, contentIn(ruleSet, files, scenario.contentVersion));
    const prepared = { ruleSet, rules, eventTypes: eventTypesOf(ruleSet) };
    this.prepared.set(key, prepared);
    return prepared;
  }

  ruleSet(id: string): RuleSet {
    const ruleSet = this.ruleSets.find((candidate) => candidate.id === id);
    if (!ruleSet) throw plugInAbsent(`The rule set "${id}" is not loaded.`);
    return ruleSet;
  }

  private shelved(id: string): Shelved {
    const shelved = this.shelf.get(id);
    if (!shelved) throw unknown("scenario", id, [...this.shelf.keys()]);
    return shelved;
  }
}
