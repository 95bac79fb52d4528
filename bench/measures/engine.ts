/** Deciding an action and making both sides' patches, in 0.1.0 and today. They take turns, a tenth of a battle each. */
import { table, type Findings } from "../report";
import { median, total } from "../statistics";
import { VersionProcess, VERSIONS, type ByVersion } from "../versions/version-process";
import type { Played } from "../versions/worker";
import type { Workshop } from "../workshop";

const PARTS = 10;

type Round = ByVersion<Played[]>;

const perAction = (parts: readonly Played[], figure: keyof Played): number =>
  total(parts.map((part) => part[figure])) / total(parts.map(({ actions }) => actions));

export async function engine({ settings }: Workshop): Promise<Findings> {
  const versions = VersionProcess.both(settings);
  const rounds: Round[] = [];
  // Round 0 warms up.
  for (let round = 0; round <= (settings.quick ? 1 : 3); round++) {
    const played: Round = { release: [], current: [] };
    for (const name of VERSIONS) await versions[name].run("restart");
    for (let part = 0; part < PARTS; part++) {
      for (const name of VERSIONS) played[name].push(await versions[name].run("play", part, PARTS));
    }
    if (round > 0) rounds.push(played);
  }
  for (const name of VERSIONS) await versions[name].stop();

  const ratios = rounds.map(({ release, current }) => perAction(release, "cpuMs") / perAction(current, "cpuMs"));
  const summarise = (name: keyof Round): Record<string, number> => ({
    actions: median(rounds.map((round) => total(round[name].map(({ actions }) => actions)))),
    operationsPerAction: median(rounds.map((round) => perAction(round[name], "operations"))),
    cpuMsPerAction: median(rounds.map((round) => perAction(round[name], "cpuMs"))),
  });
  const [release, current] = [summarise("release"), summarise("current")];
  return {
    figures: { engineVsRelease: median(ratios), engine: { release, current, ratios } },
    table: table(
      ["Version", "Actions", "Patch operations an action", "CPU an action, ms"],
      [
        ["0.1.0", ...Object.values(release)],
        ["Today's", ...Object.values(current)],
      ],
    ),
  };
}
