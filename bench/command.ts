import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "./preparing";

/** Settings that would give a program another store than the one that is meant. */
const NOT_INHERITED = /^(ADJUTANT_|FLATFILE_DIR$)/;

export const environment = (mode = "production"): NodeJS.ProcessEnv => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name))),
  NODE_ENV: mode,
});

export const commandIn = (root: string): string => join(root, "dist/cli/main.js");

/** Runs `adjutant` to its end, and gives what it printed. */
export async function runCommand(args: readonly string[], root = ROOT): Promise<string> {
  return (await promisify(execFile)(process.execPath, [commandIn(root), ...args], { env: environment() })).stdout;
}
