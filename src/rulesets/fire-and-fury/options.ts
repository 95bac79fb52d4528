import type { GameOption } from "../../kit";
import type { Position } from "./position";
import type { Battle } from "./scenario";

const FOG = "fog";
export const FREE_SET_UP = "free-set-up";

export function optionsOf({ options: { fog, freeSetUp } }: Battle): GameOption[] {
  const offered: GameOption[] = [];
  if (fog) {
    const description = `Until the end of turn ${fog.lastTurn}, no line of sight is longer than ${fog.sight} inches.`;
    offered.push({ id: FOG, title: "Morning fog", description });
  }
  if (freeSetUp) {
    const description = "Each side may set up anywhere in its units' zones, the Confederates first.";
    offered.push({ id: FREE_SET_UP, title: "Free set-up", description });
  }
  return offered;
}

/** FF-91: the longest line of sight, while there is fog. */
export const visibility = ({ battle: { options }, state }: Position): number | undefined =>
  options.fog && state.options.includes(FOG) && state.turn <= options.fog.lastTurn ? options.fog.sight : undefined;
