import { useEffect, type MutableRefObject } from "react";
import type { Box, Camera } from "./camera";
import type { Happenings } from "./episodes";

/**
 * Brings each new focus into sight, once. `box` is where it is, if that is known yet, and `legible` the scale at which
 * labels can be read. While the player is `engrossed` in a plan of his own, only a step moves the board.
 */
export function useFollowing(
  camera: MutableRefObject<Camera | null>,
  { focus }: Happenings,
  { box, legible, engrossed }: { box: Box | undefined; legible: number; engrossed: boolean },
): void {
  useEffect(() => {
    if (!box || !focus) return;
    if (focus.isStep) camera.current?.centreOn(box, legible);
    else if (!engrossed) camera.current?.reveal(box);
  }, [focus?.episode.first, focus?.isStep, box === undefined]);
}
