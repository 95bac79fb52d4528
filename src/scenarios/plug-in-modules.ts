/** Finds and imports the module of a plug-in. */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { PlugIn } from "../kit";
import { isFile, isFolder } from "./folders";
import { badPlugIn, checkedPlugIn } from "./plug-in-rules";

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
    const reason = isFolder(name)
      ? "The folder has no index.js, and no package.json that names a module in it. Give the module's own path."
      : `No such module or package is found from ${process.cwd()}.`;
    throw badPlugIn(JSON.stringify(name), codeOf(fault) === "MODULE_NOT_FOUND" ? reason : firstLine(fault));
  }
}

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
  return checkedPlugIn(path, exported);
}
