/** How the API speaks of a table. The miniatures rule sets share these, so one client can draw them all. */
import type { z } from "zod";
import { amount, list, oneOf, shape, side, text, texts } from "../../kernel";

/** Far beyond any table, and small enough that no sum of squares loses the tolerance. */
const FURTHEST = 10_000;

export const inchesField = (description: string): z.ZodNumber => amount(description).min(-FURTHEST).max(FURTHEST);

export const facingField = (description: string): z.ZodNumber => amount(description).min(-360).max(360);

export const tablePoint = shape("TablePoint", "A spot on a measured table.", {
  x: inchesField("Inches east of the west edge."),
  y: inchesField("Inches north of the south edge."),
});

export const tablePose = shape("TablePose", "A spot on a measured table, and a facing.", {
  ...tablePoint.shape,
  facing: facingField("Degrees clockwise from north."),
});

const AREA_TERRAIN = ["hill", "wheat", "woods", "marsh", "town", "house", "abatis", "sunkenRoad", "ford"] as const;
export const LINE_TERRAIN = ["stream", "river", "canal", "road", "railroad", "wall", "breastworks"] as const;

export const tableTerrain = oneOf("TableTerrain", "A kind of ground. Each rule set gives effects to some of these.", [
  ...AREA_TERRAIN,
  ...LINE_TERRAIN,
]);
export type Terrain = z.infer<typeof tableTerrain>;

export const tableFeature = shape("TableFeature", "One piece of terrain: an area, or a line with a width.", {
  name: text("Its name, unique on the table."),
  kind: tableTerrain.describe("What it is."),
  polygon: list(tablePoint, "For an area, its corners in order.").optional(),
  line: list(tablePoint, "For a line, the points along its middle.").optional(),
  width: amount("For a line, its width in inches, if it has one.").optional(),
});
export type Feature = z.infer<typeof tableFeature>;

const tableLandmark = shape("TableLandmark", "A named spot, such as an entry point.", {
  name: text("Its name, unique on the table."),
  ...tablePoint.shape,
});

export const tableMap = shape("TableMap", "A measured table and its terrain.", {
  name: text("What the ground is called."),
  credit: text("Where the layout comes from."),
  width: amount("Inches from west to east."),
  depth: amount("Inches from south to north."),
  features: list(tableFeature, "Its terrain."),
  landmarks: list(tableLandmark, "Its named spots."),
});
export type TableMap = z.infer<typeof tableMap>;

export const tableZone = shape("TableZone", "An area that matters to a scenario, such as a set-up zone or objective.", {
  name: text("What it is called."),
  side: side.describe("Whose it is, if it is one side's.").optional(),
  polygon: list(tablePoint, "Its corners in order."),
});
export type Zone = z.infer<typeof tableZone>;

export const tableFootprint = shape("TableFootprint", "The ground that a unit's stands cover.", {
  standWidth: amount("Each stand's width in inches."),
  standDepth: amount("Each stand's depth in inches."),
  stands: list(tablePose, "The centre and facing of each stand, front rank first."),
});
export type Footprint = z.infer<typeof tableFootprint>;

/** The fields that every table game's legal actions have. */
export const choiceFields = {
  units: texts("The units or leaders that it is about."),
  targets: texts("The other units that it could name: enemies to fire at or charge, or friends to join."),
  distance: amount("For a move, the most inches that it could cover over open ground.").optional(),
  options: texts("Its other possible values, such as formations or answers."),
};
