/** What has changed between two looks at an army, and how to say it. */
import { sideName, type Side } from "../../../kernel";
import { listed, nameById } from "../names";
import { MORALE_WORDS, type Face } from "../pieces";
import type { Position } from "../position";

export interface Changes {
  readonly stacks: Face[];
  readonly vacated: string[];
}

const MOST_STACKS_DESCRIBED = 3;

const sameFace = (a: Face | undefined, b: Face): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

export function changesBetween(before: readonly Face[], after: readonly Face[]): Changes {
  const old = new Map(before.map((face) => [face.hex, face]));
  // In the order of the map, for the order of a side's own list would betray what lies beneath the top counters.
  const stacks = after.filter((face) => !sameFace(old.get(face.hex), face)).sort((a, b) => (a.hex < b.hex ? -1 : 1));
  for (const { hex } of after) old.delete(hex);
  return { stacks, vacated: [...old.keys()].sort() };
}

function describe(at: Position, face: Face): string {
  const { side, top, formation, facing, morale, hex } = face;
  if (top === undefined) return `${listed([...face.leaders, ...face.headquarters, ...face.wagons])} at ${hex}`;
  const drawnUp = formation === "line" || formation === "column" ? `in ${formation}` : formation;
  const state = morale && morale !== "normal" ? `, ${MORALE_WORDS[morale]}` : "";
  // An extended line is in no other formation.
  return `${nameById(at, side, top)} at ${hex}, ${top.includes("+") ? "" : `${drawnUp} `}facing ${facing}${state}`;
}

export function describeChanges(at: Position, side: Side, { stacks, vacated }: Changes): string {
  if (stacks.length === 0) return `Nothing of the ${sideName(side)} army is now seen at ${listed(vacated)}.`;
  if (stacks.length > MOST_STACKS_DESCRIBED) return `Seen: ${stacks.length} ${sideName(side)} stacks.`;
  return `Seen: ${stacks.map((face) => describe(at, face)).join("; ")}.`;
}
