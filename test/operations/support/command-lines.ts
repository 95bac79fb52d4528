import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** The command line of each running process. A small Linux image has no `ps`, and other systems have no /proc. */
export function commandLines(): string[] {
  if (process.platform !== "linux")
    return execFileSync("ps", ["-eww", "-o", "args="], { encoding: "utf8" }).split("\n");
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  return pids.flatMap((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ");
    } catch {
      // It has ended since it was listed.
      return [];
    }
  });
}
