/** What must be on disk before anything is measured. */
import { execSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(__dirname, "..");

/** Beside the sources, since the system's temporary folder may be in memory, where an fsync costs nothing. */
export const CACHE = join(__dirname, ".cache");

export const filesIn = (folder: string): string[] =>
  existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: "utf8" })
        .map((name) => join(folder, name))
        .filter((path) => statSync(path).isFile())
        .sort()
    : [];

const lastChange = (folder: string): number =>
  Math.max(0, ...filesIn(join(ROOT, folder)).map((path) => statSync(path).mtimeMs));

/** Its output goes to stderr, for stdout is the report's. */
const run = (command: string, cwd: string): void => void execSync(command, { cwd, stdio: ["ignore", 2, 2] });

export function buildIfStale(): void {
  if (lastChange("src") > lastChange("dist")) run("npm run build", ROOT);
}

export function installPeerIfMissing(): void {
  if (!existsSync(join(__dirname, "node_modules/boardgame.io"))) run("npm ci --ignore-scripts --no-audit", __dirname);
}
