import { readFileSync } from "node:fs";
import { join } from "node:path";
import { refusalsInSource, SERVICE } from "./support/refusals";
import { ROOT } from "./support/releases";

test("docs/refusals.md lists just the codes that the service and each rule set give", () => {
  const sections = readFileSync(join(ROOT, "docs/refusals.md"), "utf8").split(/^## /m).slice(1);
  const listed = sections.map((section) => [
    /^For \[`(.+?)`\]/m.exec(section)?.[1] ?? SERVICE,
    [...section.matchAll(/^\| `(\w+)` +\| \S/gm)].map(([, code]) => code),
  ]);
  expect(Object.fromEntries(listed)).toEqual(refusalsInSource());
});
