import { halfHourAfter, type Notes } from "../../../kit";
import type { BookletFile, ScenarioFile } from "./files";

export interface Turn {
  /** Such as 1862-08-28 17:00, so that times compare as text. */
  readonly time: string;
  readonly night: boolean;
  /** In hexes; undefined in full daylight. */
  readonly visibility: number | undefined;
}

export const onTheHour = ({ time }: Turn): boolean => time.endsWith(":00");

const MOST_DAYS = 31;

/** Whether the clock passes the last turn soon enough. It never does if that is at the very end of the year 9999. */
export function checkLength(notes: Notes, { first, last }: ScenarioFile): boolean {
  let time = first;
  for (let half = 0; half <= MOST_DAYS * 48 && time <= last; half++) time = halfHourAfter(time);
  if (time <= last) notes.at("last").add(`The scenario lasts over ${MOST_DAYS} days.`, "Check the dates.");
  return time > last;
}

/** Rule 4.0: half-hour turns by day and hourly ones by night. */
export function turnTrack({ day }: BookletFile, scenario: ScenarioFile): Turn[] {
  const turns: Turn[] = [];
  for (let time = scenario.first; time <= scenario.last; time = halfHourAfter(time)) {
    const hour = time.slice(11);
    const extra = scenario.extraTurns[time];
    if (extra !== undefined) turns.push({ time, night: false, visibility: extra });
    else if (hour >= day.first && hour <= day.last)
      turns.push({ time, night: false, visibility: day.visibility[hour] });
    else if (hour.endsWith(":00")) turns.push({ time, night: true, visibility: 1 });
  }
  return turns;
}
