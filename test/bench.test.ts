import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

/** It asserts no speed. The benchmark checks for itself that every action and update goes as recorded. */
it("the benchmark still records a battle and plays it again on the built server", async () => {
  const program = [
    "--require",
    join(__dirname, "store/support/typescript-hook.cjs"),
    join(__dirname, "../bench/main.ts"),
  ];
  const args = ["loading", "views", "growth", "--scenario", "august-fury/brawner-farm", "--quick", "--json"];
  const { stdout } = await promisify(execFile)(process.execPath, [...program, ...args]);
  const { lateVsEarly, pastVsPresentView, loadVsParse } = JSON.parse(stdout.trimEnd().split("\n").at(-1)!);
  for (const ratio of [lateVsEarly, pastVsPresentView, loadVsParse]) expect(ratio).toBeGreaterThan(0);
}, 180_000);
