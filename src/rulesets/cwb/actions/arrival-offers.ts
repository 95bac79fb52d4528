/** What can be done with pieces that are not on the map: reinforcements, and destroyed brigades. */
import { allowed, isRefusal, type Side } from "../../../kernel";
import { anchorOf, commandOf, lineOfCommand } from "../command/chain";
import { waitingPiece } from "../movement/arrivals";
import { planEntry, planEntryLeg } from "../movement/entry";
import { entryTerms } from "../movement/entry-terms";
import { nameById } from "../names";
import { formation, isUnit } from "../pieces";
import { armyOf, findPiece, hexOf, type Position } from "../position";
import { planRecovery } from "../supply/recovery";
import { namesOf, offer, type CwbOffer } from "./offer";

export function entryOffers(at: Position, side: Side): CwbOffer[] {
  return armyOf(at, side).reinforcements.flatMap((group) => {
    const { gate, edge } = entryTerms(at, side, group);
    const hexes = namesOf([...new Set([...(gate ? [gate] : []), ...edge])]);
    return group.pieces.flatMap((id) => {
      const entry = planEntry(at, side, { pieces: [id] });
      if (isRefusal(entry)) return [];
      const to = allowed(planEntryLeg(at, entry, {})) ? entry.march.start : entry.march.firstDestination();
      const options = formation.options.filter(
        (drawnUp) => entry.placed.some(isUnit) && allowed(planEntry(at, side, { pieces: [id], formation: drawnUp })),
      );
      return to
        ? [
            offer(
              "enter",
              `${nameById(at, side, id)}: enter`,
              { pieces: [id], to: to.hex.name },
              { pieces: [id], hexes, options },
            ),
          ]
        : [];
    });
  });
}

/** Destroyed brigades that could re-form near what is left of their command. */
export function reformingOffers(at: Position, side: Side): CwbOffer[] {
  const gone = armyOf(at, side).lossChart.filter(({ id, stragglers }) => stragglers > 1 && !findPiece(at, side, id));
  return gone.flatMap(({ id: brigade }) => {
    const counter = waitingPiece(at, side, brigade);
    const anchors = counter
      ? lineOfCommand(at, side, commandOf(at, side, counter.command)).flatMap(
          (command) => anchorOf(at, side, command) ?? [],
        )
      : [];
    const centre = anchors[0] && hexOf(at, anchors[0]);
    const sites = centre
      ? at.battle.map.grid.within(centre, 2).filter((hex) => allowed(planRecovery(at, side, brigade, hex.name)))
      : [];
    const label = `${nameById(at, side, brigade)}: re-form from stragglers`;
    const hexes = namesOf(sites);
    return hexes[0] ? [offer("markRecovery", label, { brigade, hex: hexes[0] }, { pieces: [brigade], hexes })] : [];
  });
}
