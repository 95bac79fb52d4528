/** Whether a side's opening accounts for its whole order of battle, once each, in places that exist. */
import { checkOnTable, sideName, type Notes, type Side } from "../../../kit";
import { fewNames } from "../../../kit/few-names";
import { isIn, pointOf, tableMapOf, within, type Point } from "../../../geometry/table";
import type { ScenarioContent } from "../scenario";
import type { ArmyFile } from "../scenario/forces-file";
import type { Opening } from "../scenario/scenario-file";
import { idsIn } from "./forces-check";
import { checkTurn } from "./terms-check";

const MOST_NAMED = 5;

function checkRollCall(notes: Notes, side: Side, army: ArmyFile, opening: Opening): void {
  const ids = idsIn(army);
  const called = new Set<string>();
  const before = notes.count;
  const call = (here: Notes, id: string): void => {
    if (!here.knows(id, ids, `${sideName(side)} leader or unit`, "Add it to the forces, or take it out here.")) return;
    if (called.has(id)) here.add(`${id} is given a start twice.`, "Keep one of them.");
    called.add(id);
  };
  opening.setUp.forEach(({ id }, index) => call(notes.at("setUp", index, "id"), id));
  for (const list of ["arrivals", "offTable"] as const) {
    opening[list].forEach(({ units }, row) =>
      units.forEach((id, index) => call(notes.at(list, row, "units", index), id)),
    );
  }
  opening.absent.forEach((id, index) => call(notes.at("absent", index), id));
  // A misspelt id leaves its unit out too, and that is no second fault.
  if (notes.count > before) return;
  const missing = ids.filter((id) => !called.has(id));
  if (missing.length > 0) {
    const names = fewNames(missing, MOST_NAMED);
    notes.at("setUp").add(`No start is given for ${names}.`, "Put each in setUp, arrivals, offTable or absent.");
  } else if (army.brigades.every(({ id }) => opening.absent.includes(id))) {
    notes.add(`No ${sideName(side)} brigade takes part.`, "Set one up, or let one arrive.");
  }
}

type Placing = Opening["setUp"][number];

/** What the piece is, and the fields of a line that mean nothing for it. */
function needless(army: ArmyFile, id: string): [what: string, fields: (keyof Placing)[]] {
  const arm = army.brigades.find((brigade) => brigade.id === id)?.arm;
  if (arm) return [arm, arm === "cavalry" ? ["limbered"] : ["mounted", "limbered"]];
  if (army.batteries.some((battery) => battery.id === id)) return ["a battery", ["formation", "mounted"]];
  const isLeader = army.leaders.some((leader) => leader.id === id);
  return ["a leader", isLeader ? ["facing", "formation", "mounted", "limbered", "zone"] : []];
}

function checkLines(notes: Notes, side: Side, { scenario, forces, map }: ScenarioContent): void {
  const { zones, setUp } = scenario[side];
  const zoneIds = zones.map(({ id }) => id);
  notes.at("zones").unique(zoneIds);
  zones.forEach(({ id, x, y }, index) => {
    const here = notes.at("zones", index);
    if (checkOnTable(here, map, [x[0], y[0]])) checkOnTable(here, map, [x[1], y[1]]);
    if (x[0] === x[1] || y[0] === y[1]) here.add(`The zone ${id} has no area.`, "Give two different limits each way.");
  });
  setUp.forEach((line, index) => {
    const here = notes.at("setUp", index);
    const [what, fields] = needless(forces[side], line.id);
    for (const field of fields.filter((each) => line[each] !== undefined)) {
      here.at(field).add(`${line.id} is ${what}, so "${field}" does not apply.`, "Leave it out.");
    }
    checkOnTable(here.at("at"), map, line.at);
    if (what === "a leader") return;
    here.at("zone").knows(line.zone, zoneIds, `${sideName(side)} zone`, "Add it to the zones.");
    if (scenario.options.freeSetUp && line.zone === undefined) {
      here.add(`${line.id} has no zone for a free set-up.`, "Give it one, or do not offer freeSetUp.");
    }
  });
}

/** Gives the landmark, if it is on an edge. */
function checkEdge(notes: Notes, { map }: ScenarioContent, name: string): Point | undefined {
  const landmark = map.landmarks.find((each) => each.name === name);
  const names = map.landmarks.map((each) => each.name);
  if (!notes.knows(name, names, "landmark", "Add it to the map, on an edge.") || !landmark) return undefined;
  const { x, y } = pointOf(landmark.at);
  if (within(Math.min(x, y, map.width - x, map.depth - y), 0)) return { x, y };
  notes.add(`${name} is not on an edge of the table.`, "Move the landmark there, or name another.");
  return undefined;
}

export function checkOpening(notes: Notes, side: Side, content: ScenarioContent, turns: readonly string[]): void {
  const [opening, army, map] = [content.scenario[side], content.forces[side], tableMapOf(content.map)];
  checkRollCall(notes, side, army, opening);
  checkLines(notes, side, content);
  notes.at("arrivals").unique(opening.arrivals.map(({ name }) => name));
  opening.arrivals.forEach(({ time, entry }, index) => {
    const here = notes.at("arrivals", index);
    checkTurn(here.at("time"), turns, time);
    const point = checkEdge(here.at("entry"), content, entry);
    if (point && isIn(map, "river", point) && !isIn(map, "road", point)) {
      here.at("entry").add(`${entry} is in a river.`, "Move the landmark, or bridge the river with a road.");
    }
  });
  notes.at("offTable").unique(opening.offTable.map(({ name }) => name));
  const others = [...army.leaders, ...army.brigades].map(({ id }) => id);
  opening.offTable.forEach(({ name, units }, row) => {
    checkEdge(notes.at("offTable", row, "name"), content, name);
    units.forEach((id, index) => {
      if (!others.includes(id)) return;
      notes.at("offTable", row, "units", index).add(`${id} is not a battery.`, "List it as absent instead.");
    });
  });
}
