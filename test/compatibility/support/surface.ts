/** All that programs and stored games depend on, less its descriptions. A baseline is this, one part to a line. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { parse, print, stripIgnoredCharacters, visit } from "graphql";
import { z } from "zod";
import { publishedFiles, supersededFiles } from "../../../src/api/published";
import { columnsOf, EXPORTED_NAMES, snakeCase } from "../../../src/cli/analytics/columns";
import { program } from "../../../src/cli/program";
import { ARCHIVE_VERSION, contentLine, eventLine, headerLine, trailerLine } from "../../../src/archives/format";
import { readCatalogue } from "../../../src/scenarios";
import { contentVersionOf, snapshotVersionOf } from "../../../src/engine/events/versions";
import type { RuleSet } from "../../../src/kernel";
import { ruleSets } from "../../../src/rulesets";
import { errorCodes, refusalCodes, warningCodes } from "../../../scripts/manual/codes";
import { searchOf } from "../../../scripts/manual/sources";
import { compiled } from "./compiled";
import { entryPoints, libraryTypes } from "./library-types";
import { OUTPUTS, outputSchema } from "./outputs";
import { BASELINE, LIBRARY, manifest, ROOT } from "./releases";
import type { Schema } from "./schema-breaks";
import { stateSchemas } from "./type-schemas";

export type Kind =
  | "event"
  | "old event"
  | "view"
  | "scenario file"
  | "pinned files"
  | "state"
  | "archive line"
  | "command"
  | "table"
  | "output"
  | "names";

export interface Form {
  readonly kind: Kind;
  readonly name: string;
  readonly version?: number;
  readonly schema: Schema;
}

export interface Surface {
  /** The GraphQL schema, a definition at a time. */
  readonly api: readonly string[];
  readonly forms: readonly Form[];
  /** The types of the entry points. 0.1.0 had none. */
  readonly library?: string;
}

const NOTES = ["$schema", "id", "title", "description", "readOnly", "deprecated"];

function bare(schema: any): any {
  if (Array.isArray(schema)) return schema.map(bare);
  if (typeof schema !== "object" || schema === null) return schema;
  const kept = Object.entries<any>(schema).filter(([keyword]) => !NOTES.includes(keyword));
  // The keys of these are fields' names, and a field may well be called title.
  const byName = (named: Schema): Schema => Object.fromEntries(Object.entries(named).map(([k, v]) => [k, bare(v)]));
  const inner = (keyword: string, value: any): any =>
    keyword === "default" ? value : ["properties", "$defs"].includes(keyword) ? byName(value) : bare(value);
  return Object.fromEntries(kept.map(([keyword, value]) => [keyword, inner(keyword, value)]));
}

const form = (kind: Kind, name: string, schema: object, version?: number): Form => ({
  kind,
  name,
  version,
  schema: bare(schema),
});

export const apiOf = (text: string): string[] =>
  visit(parse(text), {
    enter: (node) => ("description" in node && node.description ? { ...node, description: undefined } : undefined),
  }).definitions.map((definition) => stripIgnoredCharacters(print(definition)));

/** A command line is an object whose fields are its arguments, by position, its options and its variables. */
export function commandForms(command: Command, name = command.name()): Form[] {
  const properties: Schema = {};
  const required: string[] = [];
  const add = (
    key: string,
    type: unknown,
    needed: boolean,
    from: { argChoices?: string[]; defaultValue?: unknown },
  ) => {
    properties[key] = { type, enum: from.argChoices, default: from.defaultValue };
    if (needed) required.push(key);
  };
  for (const [index, argument] of command.registeredArguments.entries()) {
    add(`argument ${index + 1}`, argument.variadic ? ["string", "array"] : "string", argument.required, argument);
  }
  for (const option of command.options) {
    const type = option.optional ? ["string", "boolean"] : option.required ? "string" : "boolean";
    for (const key of [option.long, option.short, option.envVar]) {
      if (key) add(key, type, option.mandatory && key === option.long, option);
    }
  }
  const schema = JSON.parse(JSON.stringify({ type: "object", properties, required }));
  return [
    form("command", name, schema),
    ...command.commands.flatMap((sub) => commandForms(sub, `${name} ${sub.name()}`)),
  ];
}

/** A CSV file may be read by position, so a column's place is part of its name. */
export function tableForm(name: string, columns: readonly { name: string; type: string; optional: boolean }[]): Form {
  const keyed = columns.map((column, index) => ({ ...column, key: `column ${index + 1} (${column.name})` }));
  return form("table", name, {
    type: "object",
    properties: Object.fromEntries(keyed.map(({ key, type }) => [key, { type }])),
    required: keyed.filter(({ optional }) => !optional).map(({ key }) => key),
  });
}

export const eventForm = (type: string, schema: object, version: number): Form => form("event", type, schema, version);

export function ruleSetForms(ruleSet: RuleSet, state: Schema): Form[] {
  const { id, files, view, viewVersion, bots } = ruleSet;
  // Not the editors' schemas, which let a time be spelled in any way.
  const asWritten = Object.entries(files).map(([kind, file]) =>
    form("scenario file", `${id}.${kind}`, z.toJSONSchema(file, { io: "input" })),
  );
  const pinned = z.toJSONSchema(z.strictObject(files).partial(), { unrepresentable: "any", reused: "ref" });
  return [
    form("view", id, z.toJSONSchema(view), viewVersion),
    ...asWritten,
    form("pinned files", id, pinned, contentVersionOf(ruleSet)),
    form("state", id, state, snapshotVersionOf(ruleSet)),
    form("names", `of ${id}'s bots`, { enum: Object.keys(bots) }),
  ];
}

function eventForms(files: Map<string, string>): Form[] {
  const { events } = JSON.parse(files.get("events/catalogue.json")!);
  return [
    ...events.map(({ type, version, schemas }: any) =>
      eventForm(type, JSON.parse(files.get(`events/${schemas.at(-1)}`)!), version),
    ),
    ...supersededFiles(ruleSets).map((path) =>
      form("old event", path, JSON.parse(readFileSync(join(ROOT, path), "utf8"))),
    ),
  ];
}

export function codeForms(source: string): Form[] {
  const names = (name: string, codes: string[]): Form => form("names", name, { enum: [...new Set(codes)].sort() });
  const closings = searchOf(source)(/\bthis\.close\([\w.]+, "([A-Z_]+)"\)/g).map(([, code]) => code);
  return [
    ...Object.entries<string[]>(refusalCodes(source)).map(([owner, own]) => names(`of ${owner}'s refusals`, own)),
    names("of the warnings", warningCodes(source)),
    names("of the errors", [...Object.values<string[]>(errorCodes(source)).flat(), ...closings]),
  ];
}

export const outputForm = (name: string, schema: Schema): Form => form("output", name, schema);

/** The commands that take `--json`, and whose output would go unrecorded. */
export const unrecordedOutputs = (commands: readonly Form[]): string[] =>
  commands
    .filter(({ schema }) => "--json" in schema.properties)
    .map(({ name }) => `${name.replace("adjutant ", "")} --json`)
    .filter((name) => !(name in OUTPUTS));

export function todaysSurface(): Surface {
  const files = publishedFiles(ruleSets);
  const [source, entries] = [join(ROOT, "src"), entryPoints()];
  const registry = join(source, "rulesets/index.ts");
  const writers = Object.values(OUTPUTS).map(([file]) => join(source, file));
  const types = compiled([registry, ...Object.values(entries), ...writers]);
  const states = stateSchemas(types, registry);
  const lines = { header: headerLine, content: contentLine, event: eventLine, trailer: trailerLine };
  const catalogue = () => {
    throw new Error("No command is run");
  };
  const commands = commandForms(program({ catalogue, stdout: process.stdout, stderr: process.stderr }));
  const unrecorded = unrecordedOutputs(commands);
  if (unrecorded.length > 0) throw new Error(`OUTPUTS must say what writes ${unrecorded.join(" and ")}.`);
  return {
    api: apiOf(files.get("schema.graphql")!),
    forms: [
      ...eventForms(files),
      ...ruleSets.flatMap((ruleSet, index) => ruleSetForms(ruleSet, states[index])),
      ...Object.entries(lines).map(([name, line]) => form("archive line", name, z.toJSONSchema(line), ARCHIVE_VERSION)),
      ...commands,
      ...Object.entries(OUTPUTS).map(([name, writer]) => outputForm(name, outputSchema(types, source, writer))),
      ...EXPORTED_NAMES.map((table) => tableForm(snakeCase(table), columnsOf(table))),
      form("names", "of the scenarios", { enum: readCatalogue(ruleSets).map(({ id }) => id) }),
      ...codeForms(source),
      form("names", "that the package exports", { enum: Object.keys(manifest().exports) }),
    ],
    library: libraryTypes(types, entries),
  };
}

export const baselineText = ({ api, forms }: Surface): string =>
  [...api, ...forms].map((part) => `${JSON.stringify(part)}\n`).join("");

export function readBaseline(text: string): Surface {
  const parts = text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { api: parts.filter((part) => typeof part === "string"), forms: parts.filter(({ kind }) => kind) };
}

/** A kind of check that is newer than a release has a baseline of its own, beside the first. */
export function readRelease(folder: string): Surface {
  const read = (name: string): string => readFileSync(join(folder, name), "utf8");
  const baselines = readdirSync(folder).filter((name) => name.endsWith(BASELINE));
  const library = existsSync(join(folder, LIBRARY)) ? read(LIBRARY) : undefined;
  return { ...readBaseline(baselines.map(read).join("")), library };
}
