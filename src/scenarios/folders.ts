/** Where scenario files are, and what the names in them refer to. */
import { readdirSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { fatal, suggest, type Spot } from "./faults";

export const SHIPPED_SCENARIOS = resolve(__dirname, "../../scenarios");

const NO_SUCH_PATH = ["ENOENT", "ENOTDIR", "ENAMETOOLONG"];

function pathIs(kind: "isFile" | "isDirectory", path: string): boolean {
  try {
    return statSync(path)[kind]();
  } catch (error) {
    if (NO_SUCH_PATH.includes((error as NodeJS.ErrnoException).code ?? "")) return false;
    throw error;
  }
}

export const isFile = (path: string): boolean => pathIs("isFile", path);
export const isFolder = (path: string): boolean => pathIs("isDirectory", path);
export const isTable = (path: string): boolean => /\.(csv|tsv)$/i.test(path);

/** Editors and other systems leave hidden copies, whose names begin with a dot. */
export const isScenarioFile = (path: string): boolean => /^[^.].*\.scenario\.ya?ml$/i.test(basename(path));

const namesUnder = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll("\\", "/"))
    .sort();

export const scenarioFilesUnder = (folder: string): string[] =>
  namesUnder(folder)
    .filter(isScenarioFile)
    .map((name) => join(folder, name));

/** A path from the file that names it, or else from the shipped folder. `ids` are other names that would have done. */
export function fileNamed(name: string, from: Spot, ids: readonly string[] = []): string {
  const path = name.trim().replaceAll("\\", "/");
  const folder = dirname(from.file);
  const found = [isAbsolute(path) ? path : join(folder, path), join(SHIPPED_SCENARIOS, path)].find(
    (candidate) => resolve(candidate) !== resolve(from.file) && isFile(candidate),
  );
  if (found !== undefined) return found;
  const beside = readdirSync(folder).filter((other) => other !== basename(from.file));
  const advice = "Give a path from this file, or a shipped one such as GAME/map.yaml.";
  throw fatal(
    from,
    `"${name}" was not found.`,
    suggest(path, [...ids, ...beside, ...namesUnder(SHIPPED_SCENARIOS)], advice),
  );
}
