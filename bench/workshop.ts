/** What the measures share: the scenarios, the recordings, and a scratch folder that goes when the run ends. */
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { EventStore, NewRecord } from "../src/service/event-store";
import { Catalogue, openStore, readOffered, ruleSets } from "./built";
import { CACHE, filesIn, ROOT } from "./preparing";
import { playBattle, Recording, type Terms } from "./recording";
import type { RowName } from "./rows";

export interface Settings {
  readonly scenario: string;
  readonly options: readonly string[];
  /** Fewer and smaller runs, which show that the benchmark works and little else. */
  readonly quick?: boolean;
  /** The folder for the servers' CPU profiles. */
  readonly profile?: string;
  /** The rows of `throughput` to play; by default, all. */
  readonly rows?: readonly RowName[];
}

export const SHORT_BATTLE: Terms = { scenario: "august-fury/brawner-farm", options: [], seed: "bench-1" };

/** A recording is good for as long as these, and its scenario, are unchanged. */
const RULES = ["dist/kernel", "dist/geometry", "dist/kit", "dist/rulesets/cwb", "dist/engine", "dist/service/bots"];

const SEEDS = [1, 2, 3];

export class Workshop {
  readonly catalogue = new Catalogue(ruleSets, readOffered(ruleSets));
  private readonly scratch: string;
  private readonly rules = createHash("sha256");

  constructor(readonly settings: Settings) {
    mkdirSync(CACHE, { recursive: true });
    this.scratch = mkdtempSync(join(CACHE, "run-"));
    process.once("exit", () => rmSync(this.scratch, { recursive: true, force: true }));
    for (const path of RULES.map((part) => join(ROOT, part))) {
      for (const file of path.endsWith(".js") ? [path] : filesIn(path)) this.rules.update(readFileSync(file));
    }
  }

  terms(seed: number): Terms {
    return { scenario: this.settings.scenario, options: this.settings.options, seed: `bench-${seed}` };
  }

  async recording(terms = this.terms(1)): Promise<Recording> {
    const file = this.fileOf(terms);
    if (existsSync(file)) return new Recording(terms, JSON.parse(readFileSync(file, "utf8")) as NewRecord[]);
    console.error(`  recording ${terms.scenario} from the seed ${terms.seed}`);
    return this.keep(terms, (await playBattle(this.catalogue, terms)).records);
  }

  /** Several courses of the battle, so that no figure hangs on one. */
  async recordings(): Promise<Recording[]> {
    const recordings: Recording[] = [];
    for (const seed of this.settings.quick ? [1] : SEEDS) recordings.push(await this.recording(this.terms(seed)));
    return recordings;
  }

  keep(terms: Terms, records: readonly NewRecord[]): Recording {
    const file = this.fileOf(terms);
    const name = file.slice(0, file.lastIndexOf("@"));
    const kept = readdirSync(CACHE).map((each) => join(CACHE, each));
    for (const older of kept.filter((path) => path.startsWith(`${name}@`))) rmSync(older);
    // An interrupted run must not leave half a recording.
    writeFileSync(join(this.scratch, "recording"), JSON.stringify(records));
    renameSync(join(this.scratch, "recording"), file);
    return new Recording(terms, records);
  }

  newFolder(): string {
    return mkdtempSync(join(this.scratch, "data-"));
  }

  /** A new SQLite store, which is closed again once `stock` has filled it. */
  async stocked<T>(stock: (store: EventStore) => Promise<T>): Promise<{ data: string; stock: T }> {
    const data = this.newFolder();
    const store = await openStore({ data });
    try {
      return { data, stock: await stock(store) };
    } finally {
      await store.close();
    }
  }

  private fileOf({ scenario, options, seed }: Terms): string {
    const version = this.rules.copy().update(JSON.stringify(this.catalogue.scenario(scenario)));
    const name = [scenario.replace("/", "-"), ...options, seed].join("+");
    return join(CACHE, `${name}@${version.digest("hex").slice(0, 12)}.json`);
  }
}
