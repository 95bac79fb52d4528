import type { BookletFile, ScenarioFile } from "./files";

export interface Turn {
  /** Such as 1862-08-28 17:00, so that times compare as text. */
  readonly time: string;
  readonly night: boolean;
  /** In hexes; undefined in full daylight. */
  readonly visibility: number | undefined;
}

export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
const two = (value: number): string => String(value).padStart(2, "0");

export const dayOf = (time: string): string => time.slice(0, 10);
export const onTheHour = ({ time }: Turn): boolean => time.endsWith(":00");

const parts = (time: string): [year: number, month: number, day: number, hour: number, minute: number] =>
  time.split(/[- :]/).map(Number) as [number, number, number, number, number];

export function halfHourAfter(time: string): string {
  const [year, month, day, hour, minute] = parts(time);
  if (minute < 30) return `${dayOf(time)} ${two(hour)}:30`;
  if (hour < 23) return `${dayOf(time)} ${two(hour + 1)}:00`;
  const days = month === 2 ? (year % 4 === 0 ? 29 : 28) : [4, 6, 9, 11].includes(month) ? 30 : 31;
  if (day < days) return `${year}-${two(month)}-${two(day + 1)} 00:00`;
  return month < 12 ? `${year}-${two(month + 1)}-01 00:00` : `${year + 1}-01-01 00:00`;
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

/** Such as "5:00pm, 28 August 1862". */
export function spoken(time: string): string {
  const [year, month, day, hour, minute] = parts(time);
  return `${hour % 12 || 12}:${two(minute)}${hour < 12 ? "am" : "pm"}, ${day} ${MONTHS[month - 1]} ${year}`;
}
