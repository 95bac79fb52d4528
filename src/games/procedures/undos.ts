import { AUDIENCES, type Fact } from "../../kernel";
import { gameFact, type GameEventData } from "../game-events";
import type { Batch } from "../log";
import type { Situation } from "./situation";

type Undoing = GameEventData<"game.undone">["undoing"];

const SUMMARIES: Record<Undoing, string> = {
  takeBack: "An action is taken back.",
  rewind: "What was played since is undone.",
};

/** The actions and corrections that have not been undone, oldest first. */
export const standingPlay = ({ history: { log }, length }: Situation): Batch[] =>
  log.batches.filter(({ start, end, isPlay }) => isPlay && end <= length && log.stands(start, length));

/** Each audience is told only of its own events, and one that had none is told nothing. */
export function undo({ history: { log } }: Situation, batches: readonly Batch[], undoing: Undoing): Fact[] {
  const events = batches.flatMap((batch) => log.eventsOf(batch));
  return AUDIENCES.flatMap((audience) => {
    const own = events.filter((event) => event.audience === audience);
    const [first, last] = [own[0], own.at(-1)];
    if (!first || !last) return [];
    const undone = { undoing, firstUndone: first.id, lastUndone: last.id };
    return [gameFact("game.undone", audience, undone, SUMMARIES[undoing])];
  });
}
