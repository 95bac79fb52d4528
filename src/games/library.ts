import { LRUCache } from "lru-cache";
import type { EventTable, Rules, RuleSet } from "../kernel";
import type { CatalogueEntry } from "./catalogue";
import type { ContentStore } from "./content";
import { GameError, unknown } from "./errors";
import { eventTypesOf, type PinnedScenario } from "./game-events";
import { sha256 } from "./hashing";
import { contentIn, contentVersionOf } from "./versions";

/** A rule set, bound to one exact text of a scenario. */
export interface Edition {
  readonly ruleSet: RuleSet;
  readonly rules: Rules;
  readonly eventTypes: EventTable;
}

interface Shelved {
  readonly scenario: PinnedScenario;
  /** The JSON text of each file, by hash. */
  readonly texts: ReadonlyMap<string, string>;
}

const EDITIONS_KEPT = 64;

function shelve({ id, title, description, ruleSet, content }: CatalogueEntry): Shelved {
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
export class Library {
  private readonly shelf: ReadonlyMap<string, Shelved>;
  private readonly editions = new LRUCache<string, Edition>({ max: EDITIONS_KEPT });

  constructor(
    readonly ruleSets: readonly RuleSet[],
    catalogue: readonly CatalogueEntry[],
  ) {
    this.shelf = new Map(catalogue.map((entry) => [entry.id, shelve(entry)]));
  }

  get scenarios(): PinnedScenario[] {
    return [...this.shelf.values()].map(({ scenario }) => scenario);
  }

  scenario(id: string): PinnedScenario {
    return this.shelved(id).scenario;
  }

  /** Stores a scenario's files, so that a game can begin with them. */
  async pin(id: string, content: ContentStore): Promise<void> {
    for (const [hash, text] of this.shelved(id).texts) await content.put(hash, text);
  }

  async edition(scenario: PinnedScenario, content: Pick<ContentStore, "get">): Promise<Edition> {
    const key = JSON.stringify([scenario.ruleSet, scenario.contentVersion, scenario.files]);
    const kept = this.editions.get(key);
    if (kept) return kept;
    const ruleSet = this.ruleSet(scenario.ruleSet);
    const files: Record<string, unknown> = {};
    for (const { kind, hash } of scenario.files) {
      // Parsed from the pinned text even when it is on the shelf, so that a game is the same after a restart.
      files[kind] = JSON.parse(this.shelf.get(scenario.id)?.texts.get(hash) ?? (await content.get(hash)));
    }
    const rules = ruleSet.prepare(contentIn(ruleSet, files, scenario.contentVersion));
    const edition = { ruleSet, rules, eventTypes: eventTypesOf(ruleSet) };
    this.editions.set(key, edition);
    return edition;
  }

  ruleSet(id: string): RuleSet {
    const ruleSet = this.ruleSets.find((candidate) => candidate.id === id);
    if (!ruleSet) throw new GameError("UNREADABLE_GAME", `This service does not have the rule set "${id}".`);
    return ruleSet;
  }

  private shelved(id: string): Shelved {
    const shelved = this.shelf.get(id);
    if (!shelved) throw unknown("scenario", id, [...this.shelf.keys()]);
    return shelved;
  }
}
