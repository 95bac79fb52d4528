/** Finding the cursor for a moment that a viewer has named. */
import type { Moment, Viewer } from "../../kernel";
import { spellTime } from "../../kit";
import { GameError } from "../errors";
import { endOf } from "../game";
import type { PhaseMark } from "../history/phases";
import { isSameMoment } from "../move-clock";
import { findEvent, type Past } from "./past";

/** One of: a cursor; an event, to go to it or to just before or after its action; or any of a turn, a time and a phase. */
export interface When extends Partial<Pick<Moment, "turn" | "time" | "phase">> {
  readonly cursor?: number;
  readonly before?: string;
  readonly after?: string;
  readonly event?: string;
}

const distinct = (values: readonly string[]): string[] => [...new Set(values)];

/** So that "Confederate offensive fire" is "confederate offensiveFire". */
const bare = (text: string): string => text.toLowerCase().replace(/\s/g, "");

const standingPhases = ({ history: { log, phases }, length }: Past): PhaseMark[] =>
  phases.filter(({ index }) => index < length && log.stands(index, length));

export interface PhaseStart {
  readonly moment: Moment;
  readonly cursor: number;
}

export function phaseStarts(past: Past, viewer: Viewer): PhaseStart[] {
  const marks = standingPhases(past);
  // A rewind sets the clock back to a phase that has its mark already.
  return marks
    .filter(({ moment }, at) => !isSameMoment(moment, marks[at - 1]?.moment))
    .map(({ moment, index }) => ({ moment, cursor: past.history.cursor(viewer, index + 1) }));
}

/** Those of a game's times that a person means by `typed`. With no date, he means that time on any day. */
function timesLike(typed: string, times: readonly string[]): string[] {
  const wanted = bare(spellTime(typed));
  const isTimeOfDay = /^\d\d:\d\d$/.test(wanted);
  return times.filter((time) => bare(spellTime(time)).slice(isTimeOfDay ? -wanted.length : 0) === wanted);
}

/** The first time that the game's clock read so, in play that still stands. */
function lengthAtClock(past: Past, { turn, time, phase }: When): number {
  const { history, length } = past;
  const { log } = history;
  const marks = standingPhases(past);
  // A battle has many phases to each time, and spelling one is slow.
  const times =
    time === undefined ? undefined : new Set(timesLike(time, distinct(marks.map(({ moment }) => moment.time))));
  const phaseWanted = phase === undefined ? undefined : bare(phase);
  const matches = (moment: Moment): boolean =>
    (turn ?? moment.turn) === moment.turn &&
    (times?.has(moment.time) ?? true) &&
    (phaseWanted === undefined || phaseWanted === bare(moment.phase));
  const found = marks.find(({ moment }) => matches(moment));
  if (!found) throw unknownMoment(marks.map(({ moment }) => moment));
  // A phase that needs no action passes within the action that opens it.
  const end = endOf(log.batchAt(found.index));
  const passed = marks.find(({ index, moment }) => index > found.index && index < end && !matches(moment));
  return Math.min(passed?.index ?? end, length);
}

function unknownMoment(moments: readonly Moment[]): GameError {
  const [first, last] = [moments[0], moments.at(-1)];
  const reached =
    first && last
      ? `It has run from turn ${first.turn} (${first.time}) to turn ${last.turn} (${last.time}), ` +
        `in the phases: ${distinct(moments.map(({ phase }) => phase)).join(", ")}.`
      : "Play has not begun.";
  return new GameError("UNKNOWN_MOMENT", `The game has had no such moment. ${reached}`);
}

/** `citing` is whose events may be named: the referee can go to the enemy's secret action through a side's eyes. */
export function cursorOf(past: Past, viewer: Viewer, citing: Viewer, when: When, argument: string): number {
  const { history, length } = past;
  const { cursor, before, after, event, turn, time, phase } = when;
  if ([cursor, before, after, event, turn ?? time ?? phase].filter((way) => way !== undefined).length !== 1) {
    const ways = "cursor; before; after; event; or any of turn, time and phase";
    throw new GameError("BAD_USER_INPUT", `${argument} must name a moment in just one of these ways: ${ways}.`);
  }
  if (cursor !== undefined) return cursor;
  if (event !== undefined) return history.cursor(viewer, findEvent(past, citing, event).index + 1);
  const eventId = before ?? after;
  if (eventId === undefined) return history.cursor(viewer, lengthAtClock(past, when));
  const { batch } = findEvent(past, citing, eventId);
  return history.cursor(viewer, before === undefined ? Math.min(endOf(batch), length) : batch.start);
}
