/** A regiment's change of lead, Push and move. */
import { inches, isOnTable, lengthOf, snap, spotName } from "../../../geometry/table";
import { isRefusal, listed, must, net, refuse, type Refusal, ruledOn, when, type Ruling } from "../../../kit";
import { formationFor, shorthand, stanceOf } from "../formation";
import { isFielded, type FieldedRegiment, type Regiment } from "../pieces";
import { offTable, type Position } from "../state";
import type { HollerRecorder } from "../recorder";
import { displaceLeaders } from "./leaders";
import { ROAD_BONUS, type March } from "./march";

/** The same stands on the same ground, led by another of them (TH-12, TH-13). */
export function ledBy({ battle }: Position, unit: Regiment, lead: number): FieldedRegiment | Refusal {
  if (!isFielded(unit)) return offTable(unit);
  const formation = formationFor(unit, { lead });
  if (isRefusal(formation)) return formation;
  const pose = must(unit.footprint.stands[lead - 1], "a stand of the front rank");
  return isOnTable(battle.map, pose)
    ? { ...unit, pose, lead }
    : refuse("LEAVES_TABLE", `That company of ${unit.name} is off the table.`, "TH-13");
}

export function changeLead(recorder: HollerRecorder, { side, id, name, pose, lead }: FieldedRegiment): void {
  recorder.announce(
    "then-holler.leadChanged",
    { side, unit: id, pose, lead },
    `${name} gives the lead to company ${lead} from its left.`,
    [ruledOn("published", "TH-12", "no cost"), ruledOn("house", "TH-13", `its position is now ${spotName(pose)}`)],
  );
}

export const PUSH_FATIGUE = 1;

export function push(recorder: HollerRecorder, { side, id, name, fatigue }: Regiment): void {
  const die = recorder.die(3);
  recorder.announce(
    "then-holler.pushed",
    { side, unit: id, inches: die, fatigueCost: PUSH_FATIGUE, fatigue: fatigue + PUSH_FATIGUE },
    `${name} takes the double-quick: ${inches(die)} more, for ${PUSH_FATIGUE} FP.`,
    [
      ruledOn("published", "TH-32", `${inches(die)} more`, {
        dice: [die],
        modifiers: when(true, "TH-32", "the Push's cost in FP", PUSH_FATIGUE, "published"),
      }),
    ],
  );
}

function story(before: Regiment, { unit, route, charged, costs }: March): string {
  const way = `${inches(lengthOf(route))} to ${spotName(unit.pose)}`;
  const formed = unit.frontage === 1 && unit.stands > 1 ? "column" : shorthand(unit);
  const cost = net(costs) > 0 ? `, for ${net(costs)} FP` : "";
  if (charged.length > 0) return `${unit.name} charges ${listed(charged.map(({ name }) => name))}${cost}.`;
  if (unit.disordered) return `${unit.name} breaks off the melee in disorder, and goes ${way}${cost}.`;
  if (!before.pose) return `${unit.name} comes onto the field in ${formed}, and marches ${way}${cost}.`;
  const rallies = before.disordered ? " It is back in order." : "";
  if (route.length === 1)
    return `${unit.name} re-forms in ${formed}, facing ${Math.round(unit.pose.facing)}°${cost}.${rallies}`;
  return `${unit.name} marches ${way}${unit.frontage === before.frontage ? " in" : " and forms"} ${formed}${cost}.${rallies}`;
}

function rulingsOn(before: Regiment, { unit, route, allowance, byRoad, costs, charged }: March): Ruling[] {
  const applying: [boolean, Ruling][] = [
    [!before.pose, ruledOn("house", "TH-76", "enters, as if from a road")],
    [true, ruledOn("published", "TH-26", `${inches(lengthOf(route))} of ${inches(allowance)}`)],
    [byRoad, ruledOn("stated", "TH-31", `by road: ${inches(ROAD_BONUS)} further, and nothing for Frontage`)],
    [true, ruledOn("published", "TH-29", `${net(costs)} FP`, { modifiers: costs })],
    [costs.some(({ rule }) => rule === "TH-33"), ruledOn("house", "TH-34", "each kind of ground is paid for once")],
    [charged.length > 0, ruledOn("house", "TH-44", "in melee")],
    [unit.disordered, ruledOn("published", "TH-48", "disordered by leaving a melee")],
    [before.disordered && !unit.disordered, ruledOn("house", "TH-51", "back in order")],
  ];
  return applying.flatMap(([applies, ruling]) => (applies ? [ruling] : []));
}

export function march(recorder: HollerRecorder, before: Regiment, planned: March): void {
  const { unit, route, costs, charged } = planned;
  const data = {
    ...{ side: unit.side, unit: unit.id, ...stanceOf(unit), route, inches: snap(lengthOf(route)) },
    ...{ fatigueCost: net(costs), fatigue: unit.fatigue + net(costs) },
    ...{ enemiesCharged: charged.map(({ id }) => id), disordered: unit.disordered },
  };
  recorder.announce("then-holler.moved", data, story(before, planned), rulingsOn(before, planned));
  displaceLeaders(recorder, unit);
}
