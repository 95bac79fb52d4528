/** The log cut into episodes, each of which is one thing to see on the map. It holds only the viewer's own lines. */
import type { LogLineFragment as LogLine } from "../generated/graphql";

export interface Episode {
  /** A clash is one fire or one charge with all that came of it. An aside has nothing to show on the map. */
  readonly kind: "clash" | "moves" | "aside";
  /** Bookkeeping included. */
  readonly lines: readonly LogLine[];
  /** The cursors of the first and the last of them. */
  readonly first: number;
  readonly last: number;
}

/** What a rule set knows of its own lines. */
export interface Narrator {
  /** The kind of episode that a line begins. It is undefined for one that goes with the line before. */
  opens(line: LogLine, current: Episode | undefined): Episode["kind"] | undefined;
  /** True for a line, such as a card turned up, from which nothing is the doing of the player who acted last. */
  isFate?(line: LogLine): boolean;
  /** The side that attacks, if this line says. */
  attackerOf?(line: LogLine): string | undefined;
  /** False for a throw that is no die to the players, such as the one that picks a card. */
  showsDice?(line: LogLine): boolean;
  /** True for the line that gives the outcome, where that is not the first with dice. */
  decides?(line: LogLine): boolean;
  /** Those of an episode's lines that add nothing to the others. */
  needless?(lines: readonly LogLine[]): readonly LogLine[];
  /** True for a fire that did nothing. */
  isHarmless?(line: LogLine): boolean;
}

/** What a board is to show of the fighting and the moves. */
export interface Happenings {
  /** Oldest first. */
  readonly episodes: readonly Episode[];
  /** Those whose dice are shown too. */
  readonly detailed: readonly Episode[];
  /** The one to bring into sight: up close for a step, and otherwise with as little panning as will do. */
  readonly focus?: { readonly episode: Episode; readonly isStep: boolean };
}

const MOST_LINES_OF_MOVES = 8;
const MOST_HARMLESS_FIRES = 8;

export const isHeading = ({ type }: LogLine): boolean => /\.(turn|phase)(Began|Begun|Started)$/.test(type);

/** Talk interrupts nothing, and the answer to a choice carries on the clash that stopped for it. */
function isFreshAction({ type, json }: LogLine): boolean {
  const { actionInput = {} } = json as { actionInput?: Record<string, { answer?: unknown } | undefined> };
  const carriesOn = "say" in actionInput || Object.values(actionInput).some((input) => input?.answer !== undefined);
  return type === "game.refereeActed" || (type === "game.actionTaken" && !carriesOn);
}

/** The lines of an episode that a player would want to read. */
export function worthTelling(lines: readonly LogLine[], narrator: Narrator | undefined): LogLine[] {
  const told = lines.filter(({ bookkeeping }) => !bookkeeping);
  const needless = new Set(narrator?.needless?.(told));
  return told.filter((line) => !needless.has(line));
}

/** Makes one step of each run of fires that did nothing, since a cannonade has dozens. */
export function gathered(episodes: readonly Episode[], narrator: Narrator | undefined): Episode[] {
  const steps: Episode[] = [];
  let run = 0;
  for (const episode of episodes) {
    const told = worthTelling(episode.lines, narrator);
    const isHarmless = told.length > 0 && told.every((line) => narrator?.isHarmless?.(line));
    run = isHarmless ? (run % MOST_HARMLESS_FIRES) + 1 : 0;
    const before = run > 1 ? steps.pop() : undefined;
    steps.push(before ? { ...before, lines: [...before.lines, ...episode.lines], last: episode.last } : episode);
  }
  return steps;
}

export function episodesIn(lines: readonly LogLine[], narrator: Narrator | undefined): Episode[] {
  const episodes: Episode[] = [];
  let current: { kind: Episode["kind"]; lines: LogLine[]; first: number; last: number } | undefined;
  for (const line of lines) {
    if (isHeading(line) || isFreshAction(line)) current = undefined;
    if (isHeading(line) || line.type.startsWith("game.")) continue;
    const kind = narrator?.opens(line, current);
    const hasRoom =
      kind === "moves" && current?.kind === kind && worthTelling(current.lines, narrator).length < MOST_LINES_OF_MOVES;
    if (!current || (kind && !hasRoom)) {
      current = { kind: kind ?? "aside", lines: [], first: line.cursor, last: line.cursor };
      episodes.push(current);
    }
    current.lines.push(line);
    current.last = line.cursor;
  }
  return episodes;
}
