/** Finding the cursor for a moment that a viewer has named. */
import { isDeepStrictEqual } from "node:util";
import { isRefusal, type Moment, type Viewer } from "../../kernel";
import { GameError } from "../errors";
import { placeCited, type Situation } from "../procedures/situation";
import type { PhaseMark } from "../history/timeline";

/** One of: a cursor; an event, to go to just before or just after its action; or any of a turn, a time and a phase. */
export interface When extends Partial<Pick<Moment, "turn" | "time" | "phase">> {
  readonly cursor?: number;
  readonly before?: string;
  readonly after?: string;
}

export function placeOfEvent(situation: Situation, viewer: Viewer, eventId: string): number {
  const place = placeCited(situation, viewer, eventId);
  if (isRefusal(place)) throw GameError.from(place);
  return place;
}

const distinct = (values: readonly string[]): string[] => [...new Set(values)];

const standingPhases = ({ history: { log, timeline }, length }: Situation): PhaseMark[] =>
  timeline.phases.filter(({ place }) => place < length && log.stands(place, length));

export interface PhaseStart {
  readonly moment: Moment;
  readonly cursor: number;
}

export function phaseStarts(situation: Situation, viewer: Viewer): PhaseStart[] {
  const marks = standingPhases(situation);
  // A rewind sets the clock back to a phase that has its mark already.
  return marks
    .filter(({ moment }, index) => !isDeepStrictEqual(moment, marks[index - 1]?.moment))
    .map(({ moment, place }) => ({ moment, cursor: situation.history.cursor(viewer, place + 1) }));
}

/** The first time that the game's clock read so, in play that still stands. */
function lengthAtClock(situation: Situation, { turn, time, phase }: When): number {
  const { history, length } = situation;
  const { log } = history;
  const marks = standingPhases(situation);
  const is = <T>(wanted: T | undefined, actual: T): boolean => wanted === undefined || wanted === actual;
  const matches = (moment: Moment): boolean =>
    is(turn, moment.turn) && is(time, moment.time) && is(phase, moment.phase);
  const found = marks.find(({ moment }) => matches(moment));
  if (!found) throw unknownMoment(marks.map(({ moment }) => moment));
  // A phase that needs no action passes within the action that opens it.
  const { end } = log.batchAt(found.place);
  const passed = marks.find(({ place, moment }) => place > found.place && place < end && !matches(moment));
  return Math.min(passed?.place ?? end, length);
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
export function cursorOf(situation: Situation, viewer: Viewer, citing: Viewer, when: When, argument: string): number {
  const { history, length } = situation;
  const { cursor, before, after, turn, time, phase } = when;
  if ([cursor, before, after, turn ?? time ?? phase].filter((way) => way !== undefined).length !== 1) {
    const ways = "cursor; before; after; or any of turn, time and phase";
    throw new GameError("BAD_USER_INPUT", `${argument} must name a moment in just one of these ways: ${ways}.`);
  }
  if (cursor !== undefined) return cursor;
  const eventId = before ?? after;
  if (eventId === undefined) return history.cursor(viewer, lengthAtClock(situation, when));
  const { start, end } = history.log.batchAt(placeOfEvent(situation, citing, eventId));
  return history.cursor(viewer, before === undefined ? Math.min(end, length) : start);
}
