/** The ground that counts toward victory. */
import { useState, type ReactElement } from "react";
import { CwbVictoryHexesDocument, type CwbVictoryHex } from "../../../generated/graphql";
import { useAsk } from "../../../kit/use-ask";
import { spelledOut } from "../../../kit/words";
import { useSituation } from "../situation";
import type { Side } from "../types";
import { written } from "./geometry";
import { Zone } from "./marks";

/** Most scenarios have none, and are asked only once. */
export function useVictoryHexes(): readonly CwbVictoryHex[] {
  const [hasNone, setHasNone] = useState(false);
  const hexes = useAsk(CwbVictoryHexesDocument, hasNone ? null : {}).data?.game?.at.cwb?.victoryHexes;
  if (hexes?.length === 0 && !hasNone) setHasNone(true);
  return hexes ?? [];
}

export const victoryWords = ({ objective, scoresFor, holder }: CwbVictoryHex): string =>
  `Victory hex of ${objective}${scoresFor ? `, which only the ${spelledOut(scoresFor)} side scores` : ""}. ` +
  (holder ? `Last held by the ${spelledOut(holder)} side.` : "Not yet held.");

export const Star = ({ holder, transform }: { holder?: Side | null; transform?: string }): ReactElement => (
  <path
    className={`cwb-star ${holder ?? ""}`}
    transform={transform}
    d="M0-9L2.4-3.2 8.6-2.8 3.8 1.2 5.3 7.3 0 4-5.3 7.3-3.8 1.2-8.6-2.8-2.4-3.2Z"
  />
);

/** Each star is at the foot of its hex, where a counter does not hide it. */
export function VictoryHexes({ hexes }: { hexes: readonly CwbVictoryHex[] }): ReactElement {
  const { field } = useSituation();
  const distinct = new Map(hexes.map(({ hex, holder }) => [hex, holder]));
  return (
    <g data-layer="victory">
      <Zone hexes={[...distinct.keys()]} look="victory" />
      {field.all([...distinct.keys()]).map(({ name, x, y }) => (
        <g key={name} data-hex={name}>
          <Star holder={distinct.get(name)} transform={`translate(${written({ x, y: y + 29 })})`} />
        </g>
      ))}
    </g>
  );
}
