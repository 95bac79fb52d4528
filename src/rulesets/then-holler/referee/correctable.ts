/** What each correction could be about. */
import type { Correctable } from "../../../kit";
import type { Leader, Regiment } from "../pieces";
import type { Position } from "../state";
import { hasEntered, type corrections } from "./corrections";

type Choice = Correctable & { readonly kind: keyof typeof corrections };

function ofRegiment({ id, side, name, stands, fatigue, disordered, pose, frontage, lead }: Regiment): Choice {
  const place = { to: pose ? { x: pose.x, y: pose.y } : null, facing: pose?.facing ?? null, frontage, lead };
  return { kind: "regiment", side, name, input: { unit: id }, current: { stands, fatigue, disordered, ...place } };
}

function ofLeader({ id, side, name, position, status }: Leader): Choice {
  const current = { to: position ?? null, killed: status === "lost" };
  return { kind: "leader", side, name, input: { leader: id }, current };
}

export const correctable = ({ state: { regiments, leaders } }: Position): Choice[] => [
  ...regiments.filter(hasEntered).map(ofRegiment),
  ...leaders.filter(hasEntered).map(ofLeader),
];
