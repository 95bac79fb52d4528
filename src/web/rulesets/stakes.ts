/** A scenario's length and victory terms in words, from its rule set's answers. */
import type { CwbVictoryMeasure, StakesFragment } from "../generated/graphql";
import { capitalised, counted, listed } from "../kit/words";

export interface Stakes {
  readonly length: string;
  /** The gist, then the particulars. */
  readonly victory: readonly string[];
}

interface Objective {
  readonly name: string;
  readonly points: number;
  readonly side?: string | null;
}

function groundInWords(objectives: readonly Objective[]): string[] {
  return [...new Set(objectives.map(({ side }) => side))].map((side) => {
    const places = objectives.filter((each) => each.side === side).map(({ name, points }) => `${name} (${points})`);
    return `Points to ${side ? `the ${capitalised(side)} side` : "either side"} for holding ${listed(places)}.`;
  });
}

const MEASURES: Readonly<Record<CwbVictoryMeasure, string>> = {
  wreckedBrigades: "By enemy brigades wrecked by casualties.",
  points: "On points.",
  exchange: "By the casualties inflicted for those suffered.",
  objectives: "By the ground held at the end.",
  conditions: "By conditions of its own.",
};

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });

/** Takes two times such as 1862-08-28 17:00. */
function spanInWords(first: string, last: string): string {
  const [from, to] = [first, last].map((time) => ({
    day: DAY.format(new Date(time.slice(0, 10))),
    hour: time.slice(11),
  }));
  return `from ${from?.hour}${from?.day === to?.day ? "" : ` on ${from?.day}`} to ${to?.hour} on ${to?.day}`;
}

function ofCwb({ turns, victoryTerms: terms }: NonNullable<StakesFragment["cwb"]>, length: string): Stakes {
  const [first, last] = [turns?.[0], turns?.at(-1)];
  const span = first && last ? `, ${spanInWords(first.time, last.time)}` : "";
  if (!terms) return { length: length + span, victory: [] };
  const { measure, objectives, conditions } = terms;
  const ground =
    measure === "objectives"
      ? [`The objectives: ${listed(objectives.map(({ name }) => name))}.`]
      : groundInWords(objectives);
  return { length: length + span, victory: [MEASURES[measure], ...ground, ...conditions] };
}

export function stakesOf({ cwb, fireAndFury, thenHoller }: StakesFragment, lastTurn: number): Stakes {
  const length = counted(lastTurn, "turn");
  if (cwb) return ofCwb(cwb, length);
  if (fireAndFury?.victoryTerms) {
    const { decisive, marginal, defender, objectives } = fireAndFury.victoryTerms;
    const victory = [
      `On points, for the enemy's losses and for ground. A lead of ${marginal} wins, and one of ${decisive} is decisive.`,
      ...groundInWords(objectives),
      ...(defender ? [`The ${capitalised(defender)} side wins a closer battle, if the enemy holds no objective.`] : []),
    ];
    return { length, victory };
  }
  if (!thenHoller?.victoryTerms) return { length, victory: [] };
  const { passes, standPoints, leaderPoints, objective, objectivePoints } = thenHoller.victoryTerms;
  const victory = [
    `On points: ${standPoints} for each enemy stand lost, and ${leaderPoints} for each enemy leader killed.`,
    ...groundInWords(objective ? [{ ...objective, points: objectivePoints ?? 0 }] : []),
    "A side that loses more than half of its stands breaks, and loses.",
  ];
  return { length: `${counted(passes, "pass", "passes")} through the deck`, victory };
}
