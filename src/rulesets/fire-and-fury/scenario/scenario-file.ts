/** The file that says when a battle is fought, where everyone starts, and how it is won. */
import { z } from "zod";
import { basis, facingField, inchesField, writtenPoint } from "../../../geometry/table";
import { amount, flag, list, SIDES, spellTime, text, texts, whole } from "../../../kit";
import { FIRERS } from "../charts";
import { note } from "./forces-file";

export const FORMATIONS = ["line", "supportedLine", "fieldColumn", "marchColumn"] as const;
export type Formation = (typeof FORMATIONS)[number];

export const SPECIAL_RULES = ["courageousGestures", "openWoods", "roadsBeyondRiver"] as const;
export type SpecialRule = (typeof SPECIAL_RULES)[number];

const side = z.enum(SIDES);
const basisOf = (what: string): z.ZodDefault<typeof basis> => basis.describe(`Where ${what} from.`).default("house");

const HOUR = String.raw`([01]\d|2[0-3]):[0-5]\d`;
const DAY = String.raw`\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])`;
const time = (form: string, advice: string): z.ZodString =>
  z
    .string()
    .overwrite(spellTime)
    .regex(new RegExp(`^${form}$`), advice);
const hour = time(HOUR, "Write a time of day with no date, like 17:00 or 5:00pm");

const stretch = z.tuple([inchesField("One end."), inchesField("The other end.")]);

const zone = z.strictObject({
  id: text("How lines of the set-up name it.").min(1),
  x: stretch.describe("Its west and east limits."),
  y: stretch.describe("Its south and north limits."),
});

const placing = z.strictObject({
  id: text("The leader, brigade or battery."),
  at: writtenPoint.describe("Where a leader stands, or the middle of a unit's front edge, as [x, y]."),
  facing: facingField("For a unit, degrees clockwise from north. By default, the side's.").optional(),
  formation: z.enum(FORMATIONS).describe("For a brigade. By default, line.").optional(),
  mounted: flag("For cavalry. By default, true.").optional(),
  limbered: flag("For a battery. By default, false.").optional(),
  zone: text("For a unit, the zone that it may be put anywhere in when the set-up is free.").optional(),
});

const arrival = z.strictObject({
  name: text("What the reinforcement is called.").min(1),
  time: hour.describe("The turn in which it may first enter."),
  entry: text("The landmark at which it enters, which is on an edge of the table."),
  units: texts("Its leaders, brigades and batteries, by id.").min(1),
  basis: basisOf("its time and entry are"),
  note,
});

const gunGroup = z.strictObject({
  name: text("The landmark from which they fire, which is on an edge of the table."),
  units: texts("The batteries, by id.").min(1),
  basis: basisOf("the grouping is"),
  note,
});

const opening = z.strictObject({
  facing: facingField("The way that its units face at the start, unless a line of the set-up says.").default(0),
  basis: basisOf("the zones and the set-up are"),
  zones: list(zone, "The rectangles for a free set-up.").default([]),
  setUp: list(placing, "Where each leader and unit on the table starts."),
  arrivals: list(arrival, "Its reinforcements.").default([]),
  offTable: list(gunGroup, "Batteries that fire from heights beyond an edge, and never move.").default([]),
  absent: texts("Leaders and units of the order of battle that take no part, by id.").default([]),
});
export type Opening = z.infer<typeof opening>;

const fireRow = z.strictObject({
  name: text("What the row is called.").min(1),
  firers: list(z.enum(FIRERS), "Whose row it is. Cavalry fires only dismounted.").min(1),
  side: side.describe("Set if it is for one side alone.").optional(),
  points: list(amount("Fire points.").min(0).max(100), "For a stand, in each band until it is out of range.").min(1),
  repaired: list(amount("A band's limit."), "The bands in which the figure is a house reading.").default([]),
  note,
});

const fireChart = z.strictObject({
  basis: basisOf("its figures are"),
  bands: list(amount("Inches.").min(0).max(1000), "The far limit of each band of range, nearest first.").min(1),
  rows: list(fireRow, "One for each kind of firer that takes part."),
});

const objective = z.strictObject({
  name: text("What it is called.").min(1),
  place: text("The feature that is its area, or the landmark at its middle. By default, its name.").optional(),
  within: amount("For a landmark, how many inches it reaches from there.").min(0.5).max(100).optional(),
  side: side.describe("The side that scores for holding it."),
  points: whole("What it is worth at the end.").min(1).max(1000),
});

const victory = z.strictObject({
  basis: basisOf("these terms are"),
  decisive: whole("The least lead in points that wins decisively.").min(1),
  marginal: whole("The least lead in points that wins at all.").min(1),
  defender: side.describe("With a smaller lead either way, this side wins if the other holds no objective.").optional(),
  objectives: list(objective, "The ground that is worth points.").default([]),
});

const options = z.strictObject({
  fog: z
    .strictObject({
      last: hour.describe("The last turn of fog."),
      sight: amount("The longest line of sight in it, in inches.").min(1).max(1000),
    })
    .describe("Offers the option of a foggy start.")
    .optional(),
  freeSetUp: flag("Offers the option of setting up anywhere in the zones.").default(false),
});

export const scenarioFile = z.strictObject({
  id: text("GAME/NAME."),
  ruleSet: z.literal("fire-and-fury").describe("The rules that it is played by."),
  title: text("Its name in the list of scenarios."),
  description: text("A few sentences for those choosing a scenario."),
  uses: z
    .strictObject({ forces: text("The orders of battle."), map: text("The table.") })
    .describe("Paths from this file."),
  first: time(`${DAY} ${HOUR}`, "Write a date and a time, like 1862-12-13 7:00am").describe("The first turn."),
  last: hour.describe("The last turn, on the same day. Turns are half an hour apart."),
  clockBasis: basisOf("the first and last turn are"),
  rules: list(
    z.enum(SPECIAL_RULES),
    "Special rules: courageousGestures (FF-112); openWoods, by which plain woods do not slow men on foot (FF-100); " +
      "and roadsBeyondRiver, by which ground across a river from the middle of the table is closed but for roads (FF-121).",
  ).default([]),
  options: options.describe("What the players may choose to add.").default({ freeSetUp: false }),
  fireChart: fireChart.describe("Fire points in place of the standard ones.").optional(),
  victory: victory.describe("How the battle is won."),
  union: opening.describe("How the Union begins."),
  confederate: opening.describe("How the Confederates begin."),
});
export type ScenarioFile = z.infer<typeof scenarioFile>;
