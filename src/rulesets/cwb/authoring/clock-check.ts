/** Whether the times in a scenario are times, and make a run of turns. */
import { dayOf, isRealDay, type Notes } from "../../../kit";
import { checkLength, turnTrack } from "../scenario/clock";
import type { BookletFile, ScenarioFile } from "../scenario/files";
import { lacksDate } from "../scenario/spelling";

const TIME = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01]) ([01]\d|2[0-3]):[0-5]\d$/;

export function checkTime(notes: Notes, time: string | undefined): boolean {
  if (time === undefined) return true;
  const isTime = TIME.test(time) && isRealDay(dayOf(time));
  if (lacksDate(time)) notes.add(`${time} could be on more than one day.`, `Give its date, like 1862-08-29 ${time}.`);
  else if (!isTime) notes.add(`There is no such time as ${time}.`, "Write the year, month and day, then the hour.");
  return isTime;
}

/** Whether a turn track can be made. */
export function checkClock(notes: Notes, scenario: ScenarioFile, booklet: BookletFile): boolean {
  const { first, last } = scenario;
  const before = notes.count;
  for (const end of ["first", "last"] as const) checkTime(notes.at(end), scenario[end]);
  if (notes.count > before) return false;
  if (last < first) notes.at("last").add(`The last turn, ${last}, is before the first.`, `Give ${first} or later.`);
  else checkLength(notes, scenario);
  if (notes.count > before) return false;
  const turns = turnTrack(booklet, scenario).map(({ time }) => time);
  const { day } = booklet;
  for (const end of ["first", "last"] as const) {
    if (/:[03]0$/.test(scenario[end]) && turns.includes(scenario[end])) continue;
    const advice = `Turns come each half hour from ${day.first} to ${day.last}, and on the hour at night.`;
    notes.at(end).add(`No turn begins at ${scenario[end]}.`, advice);
  }
  return notes.count === before;
}
