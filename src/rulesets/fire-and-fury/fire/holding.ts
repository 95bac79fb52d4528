/** FF-54: fire that could have been given, and was not. */
import { counted, listed, sideName, type Side } from "../../../kit";
import { idsOf, namesOf } from "../position";
import type { FuryRecorder } from "../recorder";
import { firersOf, volleysOf, type Volley } from "./declaration";

const MOST_NAMED = 3;

const firersIn = (volleys: readonly Volley[]): Set<string> =>
  new Set(volleys.flatMap(({ contributions }) => contributions.map(({ unit }) => unit)));

/** Call before a step's `volleys` are rolled. It gives no reason, since standing orders are secret. */
export function noteHeldFire(recorder: FuryRecorder, side: Side, volleys: readonly Volley[]): void {
  const firing = firersIn(volleys);
  const silent = firersOf(recorder, side).filter(({ id }) => !firing.has(id));
  const able = firersIn(volleysOf(recorder, side, [], idsOf(silent)));
  const held = silent.filter(({ id }) => able.has(id));
  if (held.length === 0) return;
  const who = held.length > MOST_NAMED ? counted(held.length, `${sideName(side)} unit`) : listed(namesOf(held));
  const summary = `${who} ${held.length > 1 ? "hold" : "holds"} fire.`;
  recorder.announce("fire-and-fury.fireHeld", { side, unitsHolding: idsOf(held) }, summary);
}
