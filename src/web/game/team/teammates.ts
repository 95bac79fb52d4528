/** What a seat's teammates do should not spoil what he is in the middle of. */
import type { StandingFragment } from "../../generated/graphql";
import { isHeading } from "../../kit/episodes";
import type { LogLine } from "../../kit/rule-set-ui";
import { sideOf } from "../../kit/seats";

export const isTeammates = ({ seat, viewer }: StandingFragment, { actor }: LogLine): boolean =>
  !!actor && actor !== seat && sideOf(actor) === viewer;

const isTalk = ({ type, json }: LogLine): boolean =>
  type === "game.said" || (json as { actionInput?: { say?: unknown } }).actionInput?.say !== undefined;

/** The cursor of the last line that was neither talk nor a teammate's doing within a phase, if one is held. */
export const ownCursorIn = (game: StandingFragment, lines: readonly LogLine[]): number | undefined =>
  lines.findLast((line) => isHeading(line) || !(isTalk(line) || isTeammates(game, line)))?.cursor;
