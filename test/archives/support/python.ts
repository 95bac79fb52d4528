import { spawnSync } from "node:child_process";
import { join } from "node:path";

/** Runs the verifier that was written from the manual. */
export function verifyInPython(...args: string[]) {
  const script = join(__dirname, "../verify.py");
  const { error, status, stdout, stderr } = spawnSync("python3", [script, ...args], { encoding: "utf8" });
  if (error) throw new Error(`This test needs python3 on the PATH, to run ${script}: ${error.message}`);
  return { status, stderr, found: status === 0 ? JSON.parse(stdout) : undefined };
}
