/** Which units and orders an event concerns, worked out from what its viewer knows. */
import { enemyOf, isSide, mayKnow, type Side, type Subject, type Viewer } from "../../../kit";
import { orderInForce } from "../command/chain";
import type { CwbEvent } from "../events";
import { idsOf, parentOf, staffIn, type Face } from "../pieces";
import { armyOf, stackAt, type Position } from "../position";
import { knownStacks } from "../sight/enemy";

const countersIn = (face: Face): string[] => [...(face.top === undefined ? [] : [face.top]), ...staffIn(face)];

/** What befalls an extended line befalls its brigade. */
const units = (side: Side, ids: readonly string[]): Subject[] =>
  [...new Set(ids.flatMap((id) => [id, parentOf(id)]))].map((id) => ({ kind: "unit", side, id }));

const orders = (side: Side, id: string | undefined): Subject[] =>
  id === undefined ? [] : [{ kind: "order", side, id }];

/** Of an enemy's stack, only the counters that can be seen. */
function standingIn(at: Position, viewer: Viewer, side: Side, hexes: readonly string[]): Subject[] {
  if (mayKnow(viewer, side)) return units(side, idsOf(hexes.flatMap((hex) => stackAt(at, side, hex))));
  const faces = isSide(viewer) ? knownStacks(at, viewer) : at.state.shown[side];
  return units(side, faces.filter(({ hex }) => hexes.includes(hex)).flatMap(countersIn));
}

/** A lapse or a check is part of the history of the order that the command was under. */
function orderOver(at: Position, viewer: Viewer, side: Side, commandId: string): Subject[] {
  const command = mayKnow(viewer, side) ? armyOf(at, side).commands.find(({ id }) => id === commandId) : undefined;
  return orders(side, command && orderInForce(at, side, command)?.id);
}

/** Most events name their subjects in one of a few fields, whose meaning is the same in all of them. */
function namedIn(at: Position, viewer: Viewer, { data }: CwbEvent): Subject[] {
  if (!("side" in data)) return [];
  const { side } = data;
  if ("order" in data) return orders(side, data.order.id);
  if ("orderId" in data) return orders(side, data.orderId);
  if ("command" in data) return orderOver(at, viewer, side, data.command);
  if ("placed" in data) return units(side, idsOf(data.placed));
  if ("pieces" in data) return units(side, data.pieces);
  if ("piece" in data) return units(side, [data.piece]);
  if ("brigade" in data) return units(side, [data.brigade]);
  if ("leader" in data) return units(side, [data.leader]);
  return "hex" in data ? standingIn(at, viewer, side, [data.hex]) : [];
}

export function concerns(at: Position, event: CwbEvent, viewer: Viewer): Subject[] {
  const seen = (side: Side, stacks: readonly Face[], vacated: readonly string[]): Subject[] =>
    // Its owner has the events themselves, and needs no word of how they looked.
    mayKnow(viewer, side) ? [] : [...units(side, stacks.flatMap(countersIn)), ...standingIn(at, viewer, side, vacated)];
  const clash = (side: Side, from: readonly string[], hex: string): Subject[] => [
    ...standingIn(at, viewer, side, from),
    ...standingIn(at, viewer, enemyOf(side), [hex]),
  ];
  const { type, data } = event;
  switch (type) {
    case "cwb.stacksSeen":
      return seen(data.side, data.stacks, data.vacated);
    case "cwb.stacksSighted":
      return seen(enemyOf(data.side), data.stacks, data.vacated);
    case "cwb.fired":
      return clash(data.side, data.from, data.hex);
    case "cwb.closeCombatBegan":
      return clash(data.side, [data.approach, data.hex], data.hex);
    case "cwb.closeCombatDecided":
      return clash(data.side, [data.hex], data.hex);
    case "cwb.firePointsCounted":
      return units(
        data.side,
        data.firers.map(({ piece }) => piece),
      );
    case "cwb.choiceOffered":
      return units(data.side, data.choice.pieces);
    default:
      return namedIn(at, viewer, event);
  }
}
