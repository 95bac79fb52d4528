import type { FireAndFuryLeader, FireAndFuryUnit, FireAndFuryView } from "../../../generated/graphql";
import type { ViewDocument } from "../../../kit/rule-set-ui";
import { capitalised, spelledOut } from "../../../kit/words";
import { remembering, type Face, type Look } from "../board/faces";
import { inches } from "../board/geometry";
import { standsOf, type Samples } from "../board/Legend";

export type View = ViewDocument<FireAndFuryView>;

export const inWords = (name: string): string => spelledOut(name).toLowerCase();

const TROUBLES: readonly (readonly [flag: string, words: string, has: (unit: FireAndFuryUnit) => boolean])[] = [
  ["W", "worn", ({ condition }) => condition === "worn"],
  ["S", "spent", ({ condition }) => condition === "spent"],
  ["D", "disordered", ({ disordered }) => disordered],
  ["A", "low on ammunition", ({ lowOnAmmunition }) => lowOnAmmunition],
  ["Q", "silenced", ({ silencedFor }) => silencedFor > 0],
  ["X", "damaged", ({ damaged }) => damaged],
];

export function troublesOf(unit: FireAndFuryUnit): string[] {
  if (unit.fate) return [inWords(unit.fate)];
  return [
    ...(unit.whereabouts === "expected" ? ["yet to come"] : []),
    ...TROUBLES.flatMap(([, words, has]) => (has(unit) ? [words] : [])),
  ];
}

export function lookOf({ arm, formation, mounted }: FireAndFuryUnit): Look {
  if (arm === "artillery") return formation === "limbered" ? "limbered" : "guns";
  return mounted ? "mounted" : arm;
}

/** "Caldwell's brigade" and "John Caldwell" are both Caldwell on the table. */
export const surname = (name: string): string =>
  name
    .replace(/['’]s? .*| \(.*|,.*/, "")
    .split(" ")
    .at(-1) ?? name;

/** Batteries stand too close for more than four letters: "Sturgis's 2nd battery" is Stu2, and "Hunt's 3rd Left" is L3. */
function batteryLabel(name: string): string {
  const [, number = "", wing = ""] = /(\d+)\w*((?: [A-Z]\w*)*)(?: battery)?$/.exec(name) ?? [];
  return `${wing.replace(/[^A-Z]/g, "") || surname(name).slice(0, 3)}${number}`;
}

function summaryOf(unit: FireAndFuryUnit): string {
  const { arm, guns, rating, stands, formation, condition, commander, activity, mounted } = unit;
  const facts = [
    rating
      ? `${mounted ? "Mounted " : ""}${arm} in ${inWords(formation)}`
      : `${inWords(guns ?? arm)} battery, ${formation}`,
    rating && `${stands} of ${rating.stands} stands, worn at ${rating.wornAt} and spent at ${rating.spentAt}`,
    condition === "fresh" && "fresh",
    commander?.exceptional && "exceptional commander",
    ...troublesOf(unit),
    activity?.result && `rolled ${inWords(activity.result)}`,
    activity && `${inches(activity.inchesLeft)} of its move left`,
  ];
  return `${capitalised(facts.filter(Boolean).join("; "))}.`;
}

const unitFace = remembering((unit: FireAndFuryUnit): Face => {
  const { id, side, name, pose, footprint, disordered, rating, stands } = unit;
  return {
    ...{ id, side, name, footprint, disordered },
    look: lookOf(unit),
    position: pose,
    label: rating ? `${surname(name)} ${stands}` : batteryLabel(name),
    // A label would hide a unit of a stand or two, so it goes beside them.
    isCrowded: !!rating && unit.arm !== "skirmishers" && unit.arm !== "snipers",
    flags: TROUBLES.flatMap(([flag, , has]) => (has(unit) ? [flag] : [])).join(""),
    summary: summaryOf(unit),
  };
});

const leaderFace = remembering(({ id, side, name, position, level, exceptional, status }: FireAndFuryLeader): Face => ({
  ...{ id, side, name, position },
  look: "leader",
  label: surname(name).slice(0, 3),
  isCrowded: true,
  flags: "",
  summary: `${spelledOut(level)} leader${exceptional ? ", exceptional" : ""}; ${inWords(status)}.`,
}));

/** Batteries beyond the edge are drawn in a row outside it, by the point that they fire from. */
function beyondTheEdge(unit: FireAndFuryUnit, units: readonly FireAndFuryUnit[]): Face {
  const { station } = unit;
  if (!station || unit.fate) return unitFace(unit);
  const group = units.filter((other) => other.station?.x === station.x && other.station.y === station.y);
  const along = (group.indexOf(unit) - (group.length - 1) / 2) * 1.5;
  const isWest = station.x === 0;
  const stand = isWest
    ? { x: -1, y: station.y + along, facing: 90 }
    : { x: station.x + along, y: station.y + (station.y > 0 ? 1 : -1), facing: station.y > 0 ? 180 : 0 };
  // A label behind it would hide the name of the heights.
  return {
    ...unitFace(unit),
    isCrowded: true,
    position: station,
    footprint: { standWidth: 1, standDepth: 1.5, stands: [stand] },
  };
}

export function facesOf({ units, leaders, arrivals }: View): Face[] {
  return [...units.map((unit) => beyondTheEdge(unit, units)), ...leaders.map(leaderFace)].map((face) => {
    const entry = arrivals.find((arrival) => arrival.units.includes(face.id))?.position;
    return entry ? { ...face, entry } : face;
  });
}

export const SAMPLES: Samples = [
  ["Leader, by the start of his name", { look: "leader", footprint: null, label: "Lee", isCrowded: true }],
  ["A brigade's name and stands", { label: "Zook 7", isCrowded: true }],
  ["Skirmishers", { look: "skirmishers" }],
  ["Snipers, who fire only at leaders", { look: "snipers", footprint: standsOf(1, 0.875) }],
  ["Cavalry on foot", { look: "cavalry" }],
  ["Mounted", { look: "mounted" }],
  ["Battery, by its leader or wing and its number", { look: "guns", footprint: standsOf(1, 1), label: "Stu2" }],
  ["Limbered", { look: "limbered", footprint: standsOf(1, 1.5) }],
  ...TROUBLES.filter(([flag]) => flag !== "D").map(
    ([flags, words]) => [spelledOut(words), { flags, isCrowded: true }] as const,
  ),
];
