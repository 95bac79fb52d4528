/** FF-1, FF-90: turns are half an hour apart, on one day. */
import { dayOf, halfHourAfter } from "../../../kit";
import type { ScenarioFile } from "./scenario-file";

/** Each turn's time, such as 1862-12-13 07:00. */
export function turnTrack({ first, last }: Pick<ScenarioFile, "first" | "last">): string[] {
  const end = `${dayOf(first)} ${last}`;
  const turns: string[] = [];
  for (let time = first; time <= end && dayOf(time) === dayOf(first); time = halfHourAfter(time)) turns.push(time);
  return turns;
}

/** Counts from 1; 0 if no turn begins at that time of day. */
export const turnAt = (turns: readonly string[], hour: string): number =>
  turns.findIndex((time) => time.endsWith(` ${hour}`)) + 1;
