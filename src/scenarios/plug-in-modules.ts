/** Finds and imports the module of a plug-in, and checks the form of what it exports. */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { z } from "zod";
import { describeIssues } from "../engine/actions/input";
import { GameError } from "../engine/errors";
import type { RuleSet } from "../kernel";
import type { PlugIn } from "../kit";
import { isFile } from "./folders";

export const badPlugIn = (module: string, reason: string): GameError =>
  new GameError("BAD_PLUG_IN", `The plug-in ${module} cannot be loaded. ${reason}`);

const firstLine = (fault: unknown): string => String(fault).replace(/\n[^]*/, "");
const codeOf = (fault: unknown): unknown => (fault as { code?: unknown } | null)?.code;

function resolveFrom(folder: string, name: string): string {
  try {
    return createRequire(join(folder, "package.json")).resolve(name);
  } catch (fault) {
    if (codeOf(fault) !== "ERR_PACKAGE_PATH_NOT_EXPORTED") throw fault;
    // The package may export only to `import`. Node 20 resolves that from no folder but the importer's own.
    const args = ["--input-type=module", "--eval", "console.log(import.meta.resolve(process.argv[1]))", "--", name];
    return fileURLToPath(execFileSync(process.execPath, args, { cwd: folder, encoding: "utf8", stdio: "pipe" }).trim());
  }
}

/** Node reads a package's `exports` only when it is asked for by name, which it can be from its own folder. */
function resolvePath(path: string): string {
  const manifest = join(path, "package.json");
  const { name, exports } = (isFile(manifest) ? JSON.parse(readFileSync(manifest, "utf8")) : {}) as Record<
    string,
    string
  >;
  return name && exports ? resolveFrom(path, name) : resolveFrom(dirname(path), path);
}

/** The absolute path of a module that is given by a path or a package's name, from the current directory. */
export function findModule(name: string): string {
  try {
    const isPath = name.startsWith(".") || existsSync(name);
    return isPath ? resolvePath(resolve(name)) : resolveFrom(process.cwd(), name);
  } catch (fault) {
    const reason = `No such module or package is found from ${process.cwd()}.`;
    throw badPlugIn(JSON.stringify(name), codeOf(fault) === "MODULE_NOT_FOUND" ? reason : firstLine(fault));
  }
}

const isRuleSet = (value: unknown): value is RuleSet => {
  const { id, prepare, events, bots } = (value ?? {}) as Partial<RuleSet>;
  return typeof id === "string" && typeof prepare === "function" && Boolean(events && bots);
};

const plugIn = z
  .strictObject({
    ruleSets: z.array(z.custom<RuleSet>(isRuleSet, "must be made with defineRuleSet")).optional(),
    specialRules: z.record(z.string(), z.record(z.string(), z.unknown())).optional(),
    scenarios: z.string().optional(),
  })
  .refine((parts) => Object.keys(parts).length > 0, "is empty");

/** TypeScript's CommonJS output puts its default export one level further down. */
function defaultOf(namespace: { readonly default?: unknown }): unknown {
  const exported = namespace.default as { __esModule?: boolean; default?: unknown } | undefined;
  return exported?.__esModule ? exported.default : exported;
}

export async function importPlugIn(path: string): Promise<PlugIn> {
  const exported = await import(pathToFileURL(path).href).then(defaultOf, (fault: unknown) => {
    const lacksUs = /Cannot find (module|package) 'adjutant[/']/.test(String(fault));
    throw badPlugIn(path, `${firstLine(fault)}${lacksUs ? ". Install adjutant in the plug-in's own project." : ""}`);
  });
  if (isRuleSet(exported)) return { ruleSets: [exported] };
  const { data, error } = plugIn.safeParse(exported);
  if (data) return data;
  const forms = "Its default export must be a rule set, or an object with ruleSets, specialRules or scenarios";
  throw badPlugIn(path, `${forms} (${describeIssues(error, "default")}).`);
}
