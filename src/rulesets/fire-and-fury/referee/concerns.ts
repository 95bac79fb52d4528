/** Which units and leaders an event concerns. Nothing on the table is secret, so it is the same for every viewer. */
import type { Subject } from "../../../kit";
import type { FuryEvent } from "../events";
import type { State } from "../state";

/** Events name their subjects in a few fields, whose meaning is the same in all of them. */
function idsIn({ data }: FuryEvent): string[] {
  if ("awaitedChoice" in data) return [...data.awaitedChoice.combat.attackers, ...data.awaitedChoice.combat.defenders];
  return [
    ...("unit" in data ? [data.unit] : []),
    ...("leader" in data ? [data.leader] : []),
    ...("officer" in data ? [data.officer] : []),
    ...("target" in data ? [data.target, ...data.contributions.map(({ unit }) => unit)] : []),
    ...("contacts" in data ? data.contacts.map(({ defender }) => defender) : []),
    ...("unitsHolding" in data ? data.unitsHolding : []),
    ...("attackers" in data ? data.attackers : []),
    ...("chargeResult" in data ? data.defenders : []),
  ];
}

export function concerns(state: State, event: FuryEvent): Subject[] {
  const subject = ({ side, id }: Pick<Subject, "side" | "id">): Subject => ({ kind: "unit", side, id });
  if (event.type === "fire-and-fury.deployed") return [...event.data.troops, ...event.data.generals].map(subject);
  const ids = idsIn(event);
  // An attached leader goes wherever his brigade does.
  const carrier = "pose" in event.data ? event.data.unit : undefined;
  return [
    ...state.units.filter(({ id }) => ids.includes(id)),
    ...state.leaders.filter(({ id, attachedTo }) => ids.includes(id) || (carrier && attachedTo === carrier)),
  ].map(subject);
}
