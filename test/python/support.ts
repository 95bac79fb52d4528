import { spawnSync } from "node:child_process";
import { join } from "node:path";

/** Runs `python3` in the checkout. */
export function python(...args: string[]) {
  const options = { cwd: join(__dirname, "../.."), encoding: "utf8", timeout: 100_000 } as const;
  const { error, status, stdout, stderr } = spawnSync("python3", args, options);
  if (error) throw new Error(`These tests need python3 on the PATH: ${error.message}`);
  return { status, stdout, stderr };
}
