/** What the table and its panels share: the frame's props, the figures, and which one is selected. */
import { createContext, useContext, useState } from "react";
import type { BoardProps, Offer } from "../../kit/rule-set-ui";
import type { Face } from "./board/faces";

/** The part of a legal action that both rule sets have. */
export interface Limits {
  readonly units: readonly string[];
  readonly targets: readonly string[];
  readonly options: readonly string[];
  readonly distance?: number | null;
}

export interface Situation extends BoardProps {
  readonly faces: readonly Face[];
  readonly faceOf: (id: string) => Face | undefined;
  readonly nameOf: (id: string) => string;
  readonly selected?: Face;
  readonly select: (id: string | undefined) => void;
  /** Those that some legal action is about. */
  readonly ready: readonly Face[];
  /** The legal actions of a kind that are about one unit alone. */
  readonly offersFor: (id: string | undefined, kind: string) => readonly (Offer & Limits)[];
}

export const SituationContext = createContext<Situation | null>(null);

export function useSituation(): Situation {
  const situation = useContext(SituationContext);
  if (!situation) throw new Error("useSituation needs a table around it");
  return situation;
}

/** `limitsOf` gives a legal action's choices under this rule set. */
export function useNewSituation(
  props: BoardProps,
  faces: readonly Face[],
  limitsOf: (offer: Offer) => Limits | null | undefined,
): Situation {
  const [selectedId, setSelectedId] = useState<string>();
  const offers = props.legalActions.flatMap((offer) => {
    const limits = limitsOf(offer);
    return limits?.units.length === 1 ? [{ ...offer, ...limits }] : [];
  });
  const faceOf = (id?: string): Face | undefined => faces.find((face) => face.id === id);
  return {
    ...{ ...props, faces, faceOf },
    nameOf: (id) => faceOf(id)?.name ?? id,
    selected: faceOf(selectedId),
    select(id) {
      setSelectedId(id);
      if (id !== undefined) props.showPanel("unit");
    },
    ready: faces.filter(({ id }) => offers.some(({ units }) => units[0] === id)),
    offersFor: (id, kind) => offers.filter((offer) => offer.kind === kind && offer.units[0] === id),
  };
}

/** State that is dropped when `key` changes, as a plan is when its unit or the position does. */
export function useDraft<Draft>(key: string, empty: Draft): [Draft, (draft: Draft) => void] {
  const [held, hold] = useState({ key, draft: empty });
  return [held.key === key ? held.draft : empty, (draft) => hold({ key, draft })];
}
