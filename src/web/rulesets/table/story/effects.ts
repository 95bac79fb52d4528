/** What has befallen each figure on the table, summed up for its label. */
import type { DieRoll } from "../../../generated/graphql";
import type { Happenings } from "../../../kit/episodes";
import type { LogLine } from "../../../kit/rule-set-ui";
import { counted } from "../../../kit/words";

/** What one line does to one unit or leader. With nothing but its id, it was attacked. */
export interface Effect {
  readonly id: string;
  readonly stands?: number;
  readonly fatigue?: number;
  /** A word or two, such as "disordered". */
  readonly words?: string;
  /** It has left the table for good. */
  readonly isGone?: boolean;
  /** The result of a roll that costs nothing. It is shown only with its dice. */
  readonly isPassing?: boolean;
  /** By default, all of its line's. */
  readonly rolls?: readonly DieRoll[];
}

export type EffectsOf = (line: LogLine) => readonly Effect[];

export interface FigureToll {
  readonly id: string;
  readonly rows: readonly string[];
  readonly rolls: readonly DieRoll[];
  readonly isGone: boolean;
}

export function tollsOf({ episodes, detailed }: Happenings, effectsOf: EffectsOf): FigureToll[] {
  const effects = episodes.flatMap((episode) => {
    const isDetailed = detailed.includes(episode);
    return episode.lines
      .flatMap((line) =>
        effectsOf(line).map((one) => ({ ...one, isDetailed, rolls: isDetailed ? (one.rolls ?? line.rolls) : [] })),
      )
      .filter(({ isPassing }) => isDetailed || !isPassing);
  });
  return [...new Set(effects.map(({ id }) => id))].flatMap((id) => {
    const own = effects.filter((effect) => effect.id === id);
    const total = (key: "stands" | "fatigue"): number => own.reduce((sum, effect) => sum + (effect[key] ?? 0), 0);
    const end = own.find(({ isGone }) => isGone);
    const rows = [
      ...(total("stands") > 0 ? [`−${counted(total("stands"), "stand")}`] : []),
      ...(total("fatigue") > 0 ? [`+${total("fatigue")} FP`] : []),
      ...new Set((end ? [end] : own).flatMap(({ words }) => words ?? [])),
    ];
    const rolls = own.findLast((effect) => effect.rolls.length > 0)?.rolls ?? [];
    // A whole turn has many fires that do nothing, and their labels would hide the rest.
    if (rows.length === 0 && !own.some(({ isDetailed }) => isDetailed)) return [];
    return { id, rows: rows.length > 0 ? rows : ["no loss"], rolls, isGone: end !== undefined };
  });
}
