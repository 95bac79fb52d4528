import { createContext, useContext } from "react";
import type { ActionInput, Refusal, ScenarioCommand, StandingFragment } from "../generated/graphql";
import type { Wording } from "../kit/rule-set-ui";
import type { Place, Scene } from "../review/place";
import type { GameFeed } from "./feed";

/** What every part of the frame may need. */
export interface Frame {
  /** As it stands now, even in review. */
  readonly game: StandingFragment;
  readonly feed: GameFeed;
  /** What subordinates can be given. Empty until it has been fetched. */
  readonly commands: readonly ScenarioCommand[];
  readonly token?: string;
  /** Its token can look, and do nothing else. */
  readonly readOnly: boolean;
  readonly busy: boolean;
  readonly worded: Wording;
  /** Shows the refusal, if there is one. */
  readonly act: (action: ActionInput, aimed?: boolean) => Promise<Refusal | null>;
  /** Null outside review. */
  readonly place: Place | null;
  /** What is on the map. */
  readonly scene: Pick<Scene, "view" | "viewer" | "lastEvent">;
  /** Goes to a place in the review, or with null back to the present. */
  readonly visit: (place: Place | null) => void;
}

export const FrameContext = createContext<Frame | null>(null);

export function useFrame(): Frame {
  const frame = useContext(FrameContext);
  if (!frame) throw new Error("useFrame needs a game's frame around it");
  return frame;
}

export const offers = ({ legalActions }: StandingFragment, kind: keyof ActionInput): boolean =>
  legalActions.some((offer) => offer.kind === kind);

export const isSide = (viewer: string): boolean => viewer === "union" || viewer === "confederate";

export const isAwaited = ({ seat, awaitingSeats }: StandingFragment): boolean => !!seat && awaitingSeats.includes(seat);

/** Whether the viewer may look through other eyes, and fork. */
export const seesAll = ({ viewer, status }: StandingFragment): boolean => viewer === "referee" || status === "FINISHED";
