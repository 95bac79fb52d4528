/** The API's values, as a player would say them. */
import type { CwbOrderStatus } from "../../generated/graphql";
import { spelledOut } from "../../kit/words";
import type { Field } from "./map/field";
import { countersIn, type Roster } from "./roster";
import type { Direction, Stack, Step } from "./types";

const COMPASS: Readonly<Record<Direction, string>> = {
  E: "east",
  SE: "south-east",
  SW: "south-west",
  W: "west",
  NW: "north-west",
  NE: "north-east",
};

export const ORDER_STATUS: Readonly<Record<CwbOrderStatus, string>> = {
  carried: "On its way",
  held: "Put off",
  delay1: "Delayed (D1)",
  delay2: "Delayed (D2)",
  accepted: "Accepted",
  inForce: "In force",
  distorted: "Distorted",
  fulfilled: "Fulfilled",
  cancelled: "Cancelled",
  stopped: "Stopped",
};

export const lowered = (name: string): string => spelledOut(name).toLowerCase();

export const halves = (value: number): string =>
  String(Math.round(value * 100) / 100).replace(/^0?\.5$|(?<=\d)\.5$/, "½");

/** "1862-08-28 17:00" becomes "5:00pm, 28 Aug". */
export function spokenTime(time: string): string {
  const date = new Date(`${time.replace(" ", "T")}Z`);
  if (Number.isNaN(date.getTime())) return time;
  const day = date.toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });
  return `${date.getUTCHours() % 12 || 12}${time.slice(-3)}${date.getUTCHours() < 12 ? "am" : "pm"}, ${day}`;
}

/** A half is rounded up or down by a die, so it is one loss or the other. */
export function fireResultWords(result: string, atGuns: boolean): string {
  if (result === "-") return "No effect";
  if (result.startsWith("m")) return `Morale check ${result.slice(1).replace("-", "−")}`.trim();
  const points = [...new Set([Math.floor(Number(result)), Math.ceil(Number(result))])];
  if (!atGuns) return `${points.map((each) => 100 * each).join(" or ")} men`;
  return `${points.join(" or ")} gun point${points.at(-1) === 1 ? "" : "s"}`;
}

export function describeStack(roster: Roster, stack: Stack): string {
  const { side, top, topKind, formation, facing, morale, lowAmmo, troops, artillery } = stack;
  const staff = countersIn(stack).slice(top ? 1 : 0);
  const facts = [
    `${spelledOut(side)} ${top ? `${topKind}, ${roster.name(side, top)}` : roster.names(side, staff)}`,
    formation && facing && `${formation} facing ${COMPASS[facing]}`,
    morale && morale !== "normal" && lowered(morale),
    lowAmmo && "low on ammunition",
    topKind === "artillery" ? troops && "over troops" : artillery && "over guns",
    top && staff.length > 0 && `with ${roster.names(side, staff)}`,
  ];
  return facts.filter(Boolean).join(", ");
}

export function describeStep(field: Field, step: Step): string {
  const places = (names: readonly string[]): string => names.map((name) => field.spoken(name)).join(" and ");
  const where = step.objective && field.spoken(step.objective);
  const then = (to: number | null | undefined): string => (to === 0 ? "end" : to ? `step ${to}` : "the next step");
  const task = {
    move: `Move to ${where}`,
    attack: `Attack toward ${where}`,
    exit: `Leave the map at ${where}`,
    defend: `Defend ${where ?? "in place"}`,
    join: `Join ${step.command}`,
    await: where ? `Await orders at ${where}` : "Await orders",
  }[step.task];
  const conditions = (step.until ?? []).map(({ when, hexes, time, of, goTo }) => {
    const cause = {
      attacked: of ? `if ${of} is attacked` : "if attacked",
      enemyWithin: `if the enemy is within ${hexes}`,
      time: `at ${spokenTime(time ?? "")}`,
      arrived: `when ${of} arrives`,
    }[when];
    return `${cause}, ${then(goTo)}`;
  });
  const terms = [
    task,
    step.inLine && "in line",
    step.between && `between ${places(step.between)}`,
    step.radius && `(within ${step.radius})`,
    step.roads?.length && `by ${places(step.roads)}`,
    step.waypoints?.length && `via ${places(step.waypoints)}`,
    ...(step.bounds ?? []).map(({ keep, of }) => `keeping ${keep} of ${field.spoken(of)}`),
    step.reserve?.length && `with ${step.reserve.join(" and ")} in reserve`,
    step.startAt && `from ${spokenTime(step.startAt)}`,
    step.startWith && `when ${step.startWith} attacks`,
  ];
  const next = typeof step.next === "number" ? [`when done, ${then(step.next)}`] : [];
  return [terms.filter(Boolean).join(" "), ...conditions, ...next].join("; ");
}
