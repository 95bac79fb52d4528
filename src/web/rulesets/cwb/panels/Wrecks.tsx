/** Stragglers can wreck a brigade for the day, but most scores count only those that casualties have wrecked. */
import type { ReactElement } from "react";
import { CwbMeasureDocument, type CwbBrigade } from "../../../generated/graphql";
import { useAsk } from "../../../kit/use-ask";
import { spelledOut } from "../../../kit/words";
import { useSituation } from "../situation";

const WAYS = ["Wrecked by casualties", "Wrecked with stragglers"] as const;

export const wreckOf = ({ wrecked, casualties, wreckedAt }: CwbBrigade): string | undefined =>
  wrecked ? WAYS[casualties >= wreckedAt ? 0 : 1] : undefined;

export function Wrecks(): ReactElement | null {
  const { view, roster } = useSituation();
  const armies = view.armies.filter(({ lossChart }) => lossChart.some(({ wrecked }) => wrecked));
  const terms = useAsk(CwbMeasureDocument, armies[0] ? { side: armies[0].side } : null).data?.game?.cwb?.victoryTerms;
  if (armies.length === 0) return null;
  return (
    <div>
      <h3>Wrecked brigades</h3>
      <ul>
        {armies.flatMap(({ side, lossChart }) =>
          WAYS.map((way) => {
            const ids = lossChart.filter((brigade) => wreckOf(brigade) === way).map(({ id }) => id);
            return (
              ids.length > 0 && (
                <li key={side + way}>
                  {spelledOut(side)}, {way.toLowerCase()}: {roster.names(side, ids)}.
                </li>
              )
            );
          }),
        )}
      </ul>
      {terms?.measure === "wreckedBrigades" && (
        <p className="small">Only a brigade wrecked by casualties scores. Its stragglers do not count.</p>
      )}
    </div>
  );
}
