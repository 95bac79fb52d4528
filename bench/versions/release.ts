/** Release 0.1.0, built once from its commit. */
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { CACHE, ROOT } from "../preparing";

const COMMIT = "271194d";
const PARTS = ["src", "scenarios", "bench", "scripts", "package.json", "tsconfig.json", "schema.graphql", "events"];

/** Linters and test runners pass over a folder named node_modules. */
const RELEASE = join(CACHE, "node_modules/adjutant-0.1.0");

/** Gives its folder. It runs on today's dependencies, so that only Adjutant's own code differs. */
export function buildReleaseIfMissing(): string {
  if (existsSync(RELEASE)) return RELEASE;
  if (spawnSync("git", ["cat-file", "-e", `${COMMIT}^{commit}`], { cwd: ROOT }).status !== 0) {
    throw new Error(
      `This measure builds 0.1.0 from the commit ${COMMIT}, which git cannot find in ${ROOT}. ` +
        "Run it in a full clone; `git fetch --unshallow` completes a shallow one.",
    );
  }
  console.error(`  building 0.1.0 from ${COMMIT}`);
  mkdirSync(dirname(RELEASE), { recursive: true });
  const folder = mkdtempSync(join(CACHE, "build-"));
  const run = (cwd: string, program: string, ...args: string[]): void =>
    void execFileSync(program, args, { cwd, stdio: ["ignore", 2, 2] });
  try {
    run(ROOT, "git", "archive", "--output", join(folder, "source.tar"), COMMIT, ...PARTS);
    run(folder, "tar", "-xf", "source.tar");
    run(folder, process.execPath, join(ROOT, "node_modules/typescript/bin/tsc"), "-p", "tsconfig.json", "--noCheck");
    renameSync(folder, RELEASE);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return RELEASE;
}
