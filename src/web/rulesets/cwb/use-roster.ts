import { useMemo } from "react";
import { CwbNamesDocument } from "../../generated/graphql";
import type { BoardProps } from "../../kit/rule-set-ui";
import { useAnswer } from "../../kit/use-answer";
import { Roster } from "./roster";
import type { Reference, View } from "./types";

/** Only a new detachment of guns adds to the names, so they are asked for again only when one appears. */
export function useRoster({ view, ask }: BoardProps<View>, reference: Reference | null | undefined): Roster {
  const printed = useMemo(() => new Roster(reference?.forces ?? [], reference?.names ?? []), [reference]);
  const strangers = [
    ...view.armies.flatMap(({ side, pieces }) => pieces.map(({ id }) => ({ side, id }))),
    ...view.stacks.flatMap(({ side, top }) => (top ? { side, id: top } : [])),
  ].filter(({ side, id }) => !printed.knows(side, id));
  const key = [...new Set(strangers.map(({ side, id }) => `${side} ${id}`))].sort().join();
  const names = useAnswer(key || null, () => ask(CwbNamesDocument, {})).data?.game?.at.cwb?.names;
  return useMemo(
    () => (names ? new Roster(reference?.forces ?? [], [...(reference?.names ?? []), ...names]) : printed),
    [printed, names],
  );
}
