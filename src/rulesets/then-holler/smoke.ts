/** The smoke variant (TH-68 to TH-74). */
import { pointAt, snapped, touchesLine, type Point } from "../../geometry/table";
import { ruledOn } from "../../kit";
import { frontOf } from "./formation";
import { SMOKE } from "./options";
import type { FieldedRegiment } from "./pieces";
import type { State } from "./state";
import type { HollerRecorder } from "./recorder";

const AHEAD = 0.25;

export const meetsSmoke = ({ smoke }: State, line: readonly Point[]): boolean =>
  smoke.some((marker) => touchesLine(line, marker.from, marker.to));

export function laySmoke(recorder: HollerRecorder, firer: FieldedRegiment): void {
  if (!recorder.state.options.includes(SMOKE.id)) return;
  const end = (way: number): Point => snapped(pointAt(frontOf(firer, AHEAD), 0, (way * firer.frontage) / 2));
  recorder.announce(
    "then-holler.smokeLaid",
    { smokeLine: { from: end(-1), to: end(1) } },
    `Smoke hangs in front of ${firer.name}.`,
    [
      ruledOn("stated", "TH-68", `a marker ${firer.frontage}" long`),
      ruledOn("house", "TH-69", `laid ${AHEAD}" ahead, after the shot`),
    ],
  );
}

export function clearSmoke(recorder: HollerRecorder): void {
  if (recorder.state.smoke.length === 0) return;
  recorder.announce("then-holler.smokeCleared", {}, "The smoke clears.", [ruledOn("stated", "TH-73", "all removed")]);
}
