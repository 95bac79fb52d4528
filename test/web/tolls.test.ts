/** The labels on a CWB map, from the events of arranged fires. */
import { mayKnow, type Side } from "../../src/kernel";
import { episodesIn } from "../../src/web/kit/episodes";
import { Roster } from "../../src/web/rulesets/cwb/roster";
import { narrator } from "../../src/web/rulesets/cwb/story/narrator";
import { tollsOf } from "../../src/web/rulesets/cwb/story/tolls";
import { A, range, shoot, T } from "../cwb/fire/support";
import type { Table } from "../cwb/support/table";

function labels(game: Table, viewer: Side): string[] {
  const lines: any[] = game.log
    .filter(({ audience }) => mayKnow(viewer, audience))
    .map((event, index) => ({ ...event, json: event.data, cursor: index + 1 }));
  const roster = new Roster(game.ask(viewer, "forces"), game.ask(viewer, "names"));
  const happenings = { episodes: episodesIn(lines, narrator), detailed: [] };
  return tollsOf(happenings, game.view(viewer), roster, (side) => side === viewer).map(
    ({ side, hex, rows }) => `${side} ${hex}: ${rows.join(", ")}`,
  );
}

describe.each(["union", "confederate"] as const)("the %s is shown", (viewer) => {
  // Two sixes on the column for 4 fire points call for 2 strength points.
  it("the men really lost, when the table calls for more than there are", () => {
    const game = shoot(range([A], [{ ...T, strength: 1 }]), 6, 6);
    expect(labels(game, viewer)).toEqual(["confederate 10.12: −100, T destroyed"]);
  });

  it("a battery's loss in gun points only if it is his own", () => {
    const game = shoot(range([A], [{ id: "G", at: "10.12", gunPoints: 1, formation: "unlimbered" }]), 6, 6);
    const lost = viewer === "confederate" ? "−1 gun pt, " : "";
    expect(labels(game, viewer)).toEqual([`confederate 10.12: ${lost}G destroyed`]);
  });
});
