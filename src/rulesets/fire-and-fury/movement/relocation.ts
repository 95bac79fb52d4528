/** Recording where a unit has gone, and what follows wherever one ends a move. */
import { inches, lengthOf, snap, spotName, type Point } from "../../../geometry/table";
import { counted, listed, ruledOn } from "../../../kit";
import { seekShelter } from "../command/leaders";
import type { DataOf } from "../events";
import { footprintOf, isNear } from "../footprint";
import type { Step } from "../pieces";
import { inWords, isBattery, isPlaced, namesOf, survivors, unitWith, type Placed } from "../position";
import type { FuryRecorder } from "../recorder";
import type { Contact } from "../state";
import { inSunkenRoad } from "../terrain";
import { isOblique, slantOf, type Plan } from "./draft";
import { rulingsOn } from "./rulings";

export const placementOf = (unit: Placed): DataOf<"fire-and-fury.placed"> => ({
  ...{ unit: unit.id, pose: unit.pose, drawnUp: unit.formation, mounted: unit.mounted, footprint: footprintOf(unit) },
  ...(unit.track && { columnTrack: unit.track }),
});

export const journeyOf = (
  unit: Placed,
  route: readonly Point[],
  crossedWorks: boolean,
): DataOf<"fire-and-fury.retreated"> => ({
  ...placementOf(unit),
  ...{ route: [...route], inches: snap(lengthOf(route)), crossedWorks },
});

const OVERRUN = 1;

/** FF-26, FF-96. */
export function settle(recorder: FuryRecorder, unit: Placed): void {
  for (const leader of recorder.state.leaders) {
    const { side, status, position } = leader;
    if (side !== unit.side && status === "detached" && position && isNear(position, unit, OVERRUN))
      seekShelter(recorder, leader, `gives way before ${unit.name}`);
  }
  if (unit.lowOnAmmunition && inSunkenRoad(recorder, unit)) {
    const summary = `${unit.name} fills its cartridge boxes in the sunken road.`;
    recorder.announce("fire-and-fury.resupplied", { unit: unit.id }, summary, [
      ruledOn("house", "FF-96", "resupplied"),
    ]);
  }
}

export function announceContacts(recorder: FuryRecorder, unit: Placed, contacts: readonly Contact[]): void {
  if (contacts.length === 0) return;
  const defenders = namesOf(
    survivors(
      recorder,
      contacts.map(({ defender }) => defender),
    ),
  );
  const how = contacts.some(({ outflanks }) => outflanks) ? " in the flank" : "";
  recorder.announce(
    "fire-and-fury.charged",
    { unit: unit.id, contacts: [...contacts] },
    `${unit.name} charges ${listed(defenders)}${how}.`,
    [ruledOn("house", "FF-67", "contact")],
  );
}

function told(step: Step, unit: Placed): string {
  const { kind, degrees = 0, formation = unit.formation } = step;
  const [hand, length] = [degrees > 0 ? "right" : "left", inches(step.inches ?? 0)];
  switch (kind) {
    case "advance":
      if (degrees === 0) return `advances ${length}`;
      if (isOblique(step)) return `obliques ${length} to the ${hand}`;
      return slantOf(step) < 135 ? `moves ${length} by the ${hand} flank` : `steps back ${length}`;
    case "wheel":
      return `wheels ${counted(Math.max(1, Math.round(slantOf(step))), "degree")} to the ${hand}`;
    case "march":
      return `${isBattery(unit) ? "drives" : "marches"} to ${spotName(unit.pose)}`;
    case "faceAbout":
      return "faces about";
    case "turn":
      return "turns its guns";
    case "form":
      return isBattery(unit) ? (formation === "limbered" ? "limbers" : "unlimbers") : `forms ${inWords(formation)}`;
    case "mount":
    case "dismount":
      return `${kind}s`;
  }
}

export function carryOut(recorder: FuryRecorder, plan: Plan): void {
  const { unit, steps, route, works, activity, contacts } = plan;
  const before = unitWith(recorder, unit.id);
  const deeds = steps
    .filter(({ kind }, index) => kind !== "march" || steps[index + 1]?.kind !== "march")
    .map((step) => told(step, unit));
  recorder.announce(
    "fire-and-fury.moved",
    { ...journeyOf(unit, route, works.length > 0), activity },
    `${unit.name} ${listed([...(isPlaced(before) ? [] : ["comes on to the field"]), ...deeds])}.`,
    rulingsOn(before, plan),
  );
  announceContacts(recorder, unit, contacts);
  settle(recorder, unit);
}
