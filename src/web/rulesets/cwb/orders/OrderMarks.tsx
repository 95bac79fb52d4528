/** An order on the map: an arrow from its command through each waypoint to each objective, and its bounds. */
import type { ReactElement } from "react";
import type { CwbBoundInput } from "../../../generated/graphql";
import type { Field, Hex } from "../map/field";
import { apart, lineThrough, type Point } from "../map/geometry";
import { Arrow, Ticket, Zone } from "../map/marks";
import { useSituation } from "../situation";
import type { Army, Step } from "../types";
import { hexOfCommand } from "./chain";

const nearest = (hexes: readonly Hex[], from: Point | undefined): Hex | undefined =>
  from ? hexes.toSorted((a, b) => apart(a, from) - apart(b, from))[0] : hexes[0];

function objectiveOf(field: Field, army: Army, { task, objective, command, between }: Step): Hex[] {
  const hexes = field.named((task === "join" ? hexOfCommand(army, command ?? "") : objective) ?? "");
  const ends = (between ?? [])
    .flatMap((name) => nearest(hexes, field.named(name)[0]) ?? [])
    .map((end) => hexes.indexOf(end));
  return ends.length === 2 ? hexes.slice(Math.min(...ends), Math.max(...ends) + 1) : hexes;
}

function Bound({ keep, of }: CwbBoundInput): ReactElement | null {
  const { field } = useSituation();
  const [hexes, { x, y, width, height }] = [field.named(of), field.box];
  const [hex] = hexes;
  if (!hex) return null;
  const level = keep === "north" || keep === "south";
  const line =
    hexes.length > 1
      ? null
      : level
        ? [
            { x, y: hex.y },
            { x: x + width, y: hex.y },
          ]
        : [
            { x: hex.x, y },
            { x: hex.x, y: y + height },
          ];
  return line ? (
    <path className="cwb-bound" d={lineThrough(line)} />
  ) : (
    <Zone hexes={hexes.map(({ name }) => name)} look="bound" />
  );
}

interface OrderMarksProps {
  readonly army: Army;
  readonly command: string;
  readonly steps: readonly Step[];
}

export function OrderMarks({ army, command, steps }: OrderMarksProps): ReactElement {
  const { field } = useSituation();
  let at = field.hex(hexOfCommand(army, command));
  const legs = steps.map((step, index) => {
    const objective = objectiveOf(field, army, step);
    const through = at ? [at] : [];
    for (const stop of [...(step.waypoints ?? []).map((name) => field.named(name)), objective]) {
      at = nearest(stop, at) ?? at;
      if (at) through.push(at);
    }
    return (
      <g key={index}>
        {step.bounds?.map((bound, place) => (
          <Bound key={place} {...bound} />
        ))}
        <Zone hexes={objective.map(({ name }) => name)} look="objective" />
        <Arrow through={through} look="order" clear={20} />
        {through.slice(1, -1).map(({ x, y }, place) => (
          <circle key={place} className="cwb-waypoint" cx={x} cy={y} r={9} />
        ))}
        {at && objective.length > 0 && (
          <Ticket hex={at.name} text={`${steps.length > 1 ? `${index + 1}. ` : ""}${step.task}`} look="order" />
        )}
      </g>
    );
  });
  return <>{legs}</>;
}
