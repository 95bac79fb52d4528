/** The commands behind `npm run check:compatibility`, `release:baseline` and `release:fixtures`. */
import { existsSync, renameSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { Command } from "commander";
import { readCatalogue } from "../../src/scenarios";
import { Catalogue } from "../../src/scenarios/catalogue";
import { ruleSets } from "../../src/rulesets";
import { breaksBetween } from "./support/breaks";
import { archiveName, writeFixtures } from "./support/fixtures";
import { BASELINE, GAMES, LIBRARY, manifest, RELEASES, releasesWith, ROOT, write } from "./support/releases";
import { baselineText, readRelease, todaysSurface } from "./support/surface";

const release = new Command("release");

function placeFor(part: string, { replace }: { replace?: boolean }): string {
  const path = join(RELEASES, manifest().version, part);
  if (existsSync(path) && !replace) {
    const advice = "Raise the version in package.json, or give --replace if this one has not been released.";
    release.error(`${relative(ROOT, path)} exists, and a release's records are never rewritten. ${advice}`);
  }
  return path;
}

release
  .command("check")
  .description("refuse a change that would break any release's programs or stored games")
  .action(async () => {
    const versions = releasesWith(BASELINE);
    if (versions.length === 0) return console.log("No release has a baseline, so nothing is promised yet.");
    const today = todaysSurface();
    for (const version of versions) {
      const breaks = await breaksBetween(readRelease(join(RELEASES, version)), today);
      if (breaks.length === 0) console.log(`Compatible with ${version}.`);
      else release.error([`These changes break ${version} (see docs/compatibility.md):`, ...breaks].join("\n  "));
    }
  });

const recording = (name: string, description: string): Command =>
  release.command(name).description(description).option("--replace", "write over those of an unreleased version");

recording("baseline", "record what this version promises").action((options) => {
  const [baseline, library] = [placeFor(BASELINE, options), placeFor(LIBRARY, options)];
  const today = todaysSurface();
  write(baseline, baselineText(today));
  write(library, today.library!);
  console.log(`Wrote ${relative(ROOT, baseline)} and ${LIBRARY}.`);
});

recording("fixtures", "play and store the games that every later version must open").action(async (options) => {
  const path = placeFor(GAMES, options);
  const draft = `${path}.part`;
  try {
    const fixtures = await writeFixtures(new Catalogue(ruleSets, readCatalogue(ruleSets)), draft);
    rmSync(path, { recursive: true, force: true });
    renameSync(draft, path);
    for (const fixture of fixtures) {
      const { cursor, moment } = fixture.seen.at(-1)!;
      const stop = fixture.interrupted ? ", in mid-resolution" : "";
      console.log(`${archiveName(fixture)}: ${cursor} events, to turn ${moment?.turn}${stop}`);
    }
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
});

void release.parseAsync();
