/** The refusal codes that the source can give. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./releases";

export const SERVICE = "the service";

/** By rule set, or else under `SERVICE`. */
export function refusalsInSource(): Record<string, string[]> {
  const codes: Record<string, Set<string>> = {};
  const paths = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" });
  for (const path of paths.filter((each) => each.endsWith(".ts")).sort()) {
    const owner = /^rulesets[\\/](.+?)[\\/]/.exec(path)?.[1] ?? SERVICE;
    const source = readFileSync(join(ROOT, "src", path), "utf8");
    for (const [, code] of source.matchAll(/\brefuse\(\s*(?:"([A-Z_]+)",)?/g)) {
      if (!code) throw new Error(`src/${path} must spell out each refusal's code, so that it can be listed`);
      (codes[owner] ??= new Set()).add(code);
    }
  }
  return Object.fromEntries(Object.entries(codes).map(([owner, own]) => [owner, [...own].sort()]));
}
