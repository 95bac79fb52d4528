import { mayKnow } from "../../../src/kernel";
import type { Table } from "../support/table";

const shownTo = (game: Table, viewer: "union" | "spectator") => ({
  events: game.log.filter(({ audience }) => mayKnow(viewer, audience)),
  view: game.view(viewer),
  score: game.ask(viewer, "score"),
});

/** All that the Union player and a spectator can find out without acting, with questions about the `hexes` given. */
function knownToUnion(game: Table, hexes: string[]) {
  const answers = game.army("union").pieces.map(({ id, hex: from }) => ({
    reach: game.ask("union", "reach", { pieces: [id] }),
    about: hexes.map((hex) => [
      game.ask("union", "sight", { from, to: hex }),
      game.ask("spectator", "sight", { from, to: hex }),
      game.ask("union", "previewFire", { firers: [id], target: hex }),
      game.ask("union", "previewFire", { firers: [id], target: hex, atGuns: true }),
      game.ask("union", "previewCloseCombat", { pieces: [id], hex }),
    ]),
  }));
  return {
    union: shownTo(game, "union"),
    spectator: shownTo(game, "spectator"),
    awaiting: game.rules.awaiting(game.state),
    legal: game.rules.legalActions(game.state, "union"),
    targets: game.ask("union", "targets"),
    answers,
  };
}

/** Plays each step in both games. What a step gives back, such as a refusal, must be the same too. */
export function expectTwins(twins: Table[], hexes: string[], steps: ((game: Table, twin: number) => unknown)[]) {
  expect(twins[0].view("referee")).not.toEqual(twins[1].view("referee"));
  for (const step of [() => undefined, ...steps]) {
    const [first, second] = twins.map((game, twin) => {
      const outcome = step(game, twin);
      return { outcome: outcome === game ? "accepted" : outcome, ...knownToUnion(game, hexes) };
    });
    expect(second).toEqual(first);
  }
}
