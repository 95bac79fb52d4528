/** The parts of a scenario that are neither side's: its clock, fire chart and victory terms. */
import type { MapFile } from "../../../geometry/table";
import { dayOf, isRealDay, sideName, SIDES, type Notes } from "../../../kit";
import { fireRowFor, type Firer } from "../charts";
import type { ScenarioContent } from "../scenario";
import { turnAt, turnTrack } from "../scenario/clock";
import type { ScenarioFile } from "../scenario/scenario-file";

/** Gives the turns, or none if the clock is at fault. */
export function checkClock(notes: Notes, scenario: ScenarioFile): string[] {
  const { first, last } = scenario;
  const before = notes.count;
  if (!isRealDay(dayOf(first))) notes.at("first").add(`There is no such day as ${dayOf(first)}.`, "Check the date.");
  for (const end of ["first", "last"] as const) {
    if (/:[03]0$/.test(scenario[end])) continue;
    notes.at(end).add(`No turn begins at ${scenario[end]}.`, "Give a time on the hour or the half hour.");
  }
  if (last < first.slice(11)) {
    notes.at("last").add(`The last turn, ${last}, is before the first.`, "Give a later one. A battle lasts one day.");
  }
  return notes.count === before ? turnTrack(scenario) : [];
}

export function checkTurn(notes: Notes, turns: readonly string[], hour: string): void {
  if (turns.length === 0 || turnAt(turns, hour) > 0) return;
  const [first, last] = [turns[0], turns.at(-1)].map((time) => time?.slice(11));
  notes.add(`No turn begins at ${hour}.`, `Turns come each half hour from ${first} to ${last}.`);
}

type Chart = NonNullable<ScenarioFile["fireChart"]>;

function checkFireRow(notes: Notes, { bands, rows }: Chart, row: Chart["rows"][number]): void {
  if (row.points.length > bands.length) {
    const message = `${row.name} has ${row.points.length} figures, for ${bands.length} bands.`;
    notes.at("points").add(message, "Take a figure out, or add a band.");
  }
  const rise = row.points.findIndex((points, band) => points > (row.points[band - 1] ?? Infinity));
  if (rise >= 0) notes.at("points", rise).add(`The fire of ${row.name} grows with range.`, "Check this figure.");
  row.repaired.forEach((limit, index) => {
    if (bands.includes(limit)) return;
    notes.at("repaired", index).add(`No band ends at ${limit}.`, `Choose from: ${bands.join(", ")}.`);
  });
  row.firers.forEach((firer, index) => {
    const rival = (row.side ? [row.side] : SIDES)
      .map((side) => fireRowFor({ rows }, side, firer))
      .find((other) => other !== row);
    if (!rival) return;
    notes.at("firers", index).add(`The row "${rival.name}" is for ${firer} too.`, "Keep one, or give each a side.");
  });
}

export function checkFireChart(notes: Notes, { scenario, forces }: ScenarioContent): void {
  const chart = scenario.fireChart;
  if (!chart) return;
  const fall = chart.bands.findIndex((limit, index) => limit <= (chart.bands[index - 1] ?? 0));
  if (fall >= 0) notes.at("bands", fall).add("This band has no length.", "Give limits that rise, from above 0.");
  chart.rows.forEach((row, index) => checkFireRow(notes.at("rows", index), chart, row));
  for (const side of SIDES) {
    const { brigades, batteries } = forces[side];
    const present = [...brigades, ...batteries].filter(({ id }) => !scenario[side].absent.includes(id));
    for (const firer of new Set<Firer>(present.map((unit) => ("arm" in unit ? unit.arm : unit.guns)))) {
      if (fireRowFor(chart, side, firer)) continue;
      notes.at("rows").add(`No row is for the ${sideName(side)} ${firer}.`, `Add one with firers: [${firer}].`);
    }
  }
}

export function checkVictory(
  notes: Notes,
  map: MapFile,
  { decisive, marginal, objectives }: ScenarioFile["victory"],
): void {
  if (decisive < marginal) {
    notes.at("decisive").add("A decisive victory needs less than a marginal one.", `Give ${marginal} or more.`);
  }
  const areas = map.features.filter(({ polygon }) => polygon).map(({ name }) => name);
  const landmarks = map.landmarks.map(({ name }) => name);
  notes.at("objectives").unique(objectives.map(({ name }) => name));
  objectives.forEach(({ name, place: given, within }, index) => {
    const [place, here] = [given ?? name, notes.at("objectives", index, given === undefined ? "name" : "place")];
    if ((within === undefined ? areas : landmarks).includes(place)) return;
    if (landmarks.includes(place)) here.add(`${place} is a landmark, with no area.`, "Give within, in inches.");
    else if (areas.includes(place)) here.add(`${place} has an area of its own.`, "Leave out within.");
    else here.knows(place, [...areas, ...landmarks], "area or landmark", "Add it to the map.");
  });
}
