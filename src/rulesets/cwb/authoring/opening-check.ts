/** Whether what a scenario and its booklet say of one side names things that exist. */
import type { Notes } from "../../../kit";
import { idsOf } from "../pieces";
import type { Arrival, Opening, PanicTable, PointsTable } from "../scenario/files";
import type { Gazetteer } from "./gazetteer";
import { checkArrival, checkOrders, type Staff } from "./orders-check";
import type { SideNames } from "./side-names";

/** Whether the side can be mustered as the scenario has it. */
export function checkMuster(notes: Notes, names: SideNames, opening: Opening): boolean {
  for (const list of ["strengths", "estimatedStrengths"] as const) {
    for (const [id, strength] of Object.entries(opening[list])) {
      const here = notes.at(list, id);
      if (!names.has(here, "brigade or battery", id)) continue;
      const full =
        names.roster.brigades.get(id)?.strength ??
        names.roster.file.batteries.find((battery) => battery.id === id)?.gunPoints ??
        0;
      if (strength < 0 || strength > full)
        here.add(`${id} cannot start at ${strength}.`, `Its full strength is ${full}.`);
    }
  }
  for (const list of ["estimatedStrengths", "stragglers"] as const) {
    for (const { id } of names.roster.file.batteries.filter((battery) => battery.id in opening[list])) {
      notes
        .at(list, id)
        .add(`${id} is a battery, and ${list} is for brigades.`, "Give its gun points under strengths.");
    }
  }
  names.among(notes.at("lostLeaders"), "leader", opening.lostLeaders);
  const before = notes.count;
  for (const id of Object.keys(opening.stragglers)) names.has(notes.at("stragglers", id), "brigade or battery", id);
  for (const [corps, leader] of Object.entries(opening.successors)) {
    names.has(notes.at("successors", corps), "command", corps);
    names.has(notes.at("successors", corps), "leader", leader);
  }
  for (const [id, command] of Object.entries(opening.attached)) {
    const here = notes.at("attached", id);
    names.has(here, "command", id);
    here.knows(command, [...names.roster.printedCommands.keys()], "command", "Name an army, a corps or a division.");
  }
  return notes.count === before;
}

export function checkOpening(notes: Notes, staff: Staff, opening: Opening, schedule: readonly Arrival[]): void {
  staff.names.among(notes.at("detached"), "brigade or battery", opening.detached);
  staff.gazetteer.places(notes.at("holds"), opening.holds);
  checkOrders(notes.at("orders"), staff, opening.orders);
  opening.bounds.forEach(({ of }, index) => staff.gazetteer.place(notes.at("bounds", index, "of"), of));
  for (const [command, option] of Object.entries(opening.freeOrders)) {
    staff.names.has(notes.at("freeOrders", command), "command", command);
    notes.at("freeOrders", command).knows(option, staff.options, "option", "Add it to the booklet's options.");
  }
  notes.at("scheduled").knowsAll(opening.scheduled, idsOf(schedule), "arrival", "Add it to the booklet's arrivals.");
  notes.at("arrivals").unique(idsOf(opening.arrivals), new Set(opening.scheduled));
  opening.arrivals.forEach((arrival, index) => checkArrival(notes.at("arrivals", index), staff, arrival));
}

/** A booklet's tables may name any part of the map, in play or not. */
export function checkPanic(notes: Notes, names: SideNames, wholeMap: Gazetteer, table: PanicTable): void {
  names.among(notes.at("steadyCorps"), "command", table.steadyCorps);
  table.leaderLosses.forEach(({ leaders }, index) =>
    names.among(notes.at("leaderLosses", index, "leaders"), "leader", leaders),
  );
  wholeMap.places(notes.at("exits"), table.exits);
  wholeMap.places(notes.at("lastResort", "exits"), table.lastResort.exits);
  names.has(notes.at("lastResort", "command"), "command", table.lastResort.command);
  const columns = table.wreckedDivisions.length;
  for (const row of ["needsAtStatus2", "needsAtStatus1"] as const) {
    if (table[row].length === columns) continue;
    notes.at(row).add(`This row has ${table[row].length} columns.`, `Give ${columns}, as wreckedDivisions does.`);
  }
}

export function checkPoints(notes: Notes, commands: readonly string[], wholeMap: Gazetteer, table: PointsTable): void {
  for (const corps of Object.keys(table.wreckedCorps)) {
    notes.at("wreckedCorps", corps).knows(corps, commands, "command", "Use an id from the forces file.");
  }
  table.terrain.forEach(({ place, between }, index) => {
    wholeMap.place(notes.at("terrain", index, "place"), place);
    wholeMap.places(notes.at("terrain", index, "between"), between);
  });
  wholeMap.places(notes.at("watch"), table.watch);
}
