/** What a map and a loss chart show beside the view: the ground that scores, and what is left of the guns. */
import type { z } from "zod";
import { shape, side, SIDES, text, whole, type Viewer } from "../../../kit";
import { nameById } from "../names";
import { objectivesOf } from "../planning/stakes";
import { armyOf, type Position } from "../position";
import { totalGunPoints } from "../strength";
import { surveyFor } from "../survey";
import { knownTo } from "../victory";

export const victoryHex = shape("CwbVictoryHex", "A hex of the ground that counts toward victory.", {
  hex: text("The hex."),
  objective: text("What that ground is called."),
  scoresFor: side.describe("The only side that can score it.").optional(),
  holder: side.describe("The side that was last in it, as far as the viewer knows.").optional(),
});

export function victoryHexes(at: Position, viewer: Viewer): z.infer<typeof victoryHex>[] {
  const { map, booklet, scenario } = at.battle;
  const { holder } = surveyFor(at, knownTo(at, viewer));
  const objectives = objectivesOf(at.battle);
  const listed = new Set(objectives.flatMap(({ hexes }) => hexes));
  // A booklet's own awards turn on the places that it watches.
  const watched = (scenario.victory === "points" ? (booklet.points?.watch ?? []) : [])
    .flatMap((id) => map.place(id) ?? [])
    .map(({ name, hexes }) => ({ name, hexes: hexes.filter((hex) => !listed.has(hex)), side: undefined }));
  return [...objectives, ...watched].flatMap(({ name, hexes, side: scoresFor }) =>
    hexes.map((hex) => ({ hex: hex.name, objective: name, scoresFor, holder: holder(hex) })),
  );
}

export const battery = shape("CwbBattery", "A battery's line on its army's loss chart.", {
  side,
  id: text("Its id."),
  name: text("What to call it."),
  startingGunPoints: whole("What it brought onto the field."),
  gunPoints: whole("What it has now, with its detachments and any guns that have merged into it."),
});

export function batteries(at: Position, viewer: Viewer): z.infer<typeof battery>[] {
  return SIDES.filter(knownTo(at, viewer)).flatMap((own) => {
    const { appeared, pieces, exited } = armyOf(at, own);
    const counters = [...pieces, ...exited];
    return [...at.battle.rosters[own].counters.values()]
      .filter(({ id, kind }) => kind === "artillery" && appeared.includes(id))
      .map(({ id, gunPoints = 0 }) => ({
        ...{ side: own, id, name: nameById(at, own, id), startingGunPoints: gunPoints },
        gunPoints: totalGunPoints(counters.filter(({ command }) => command === id)),
      }));
  });
}
