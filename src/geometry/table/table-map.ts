/** A table's map file, and the ground that it describes. */
import { z } from "zod";
import { amount, ruleBasis, text } from "../../kernel";
import { inchesField, tableTerrain, type Feature, type TableMap, type Terrain } from "./declared";
import { within, type Point } from "./points";
import { covers } from "./regions";

export const writtenPoint = z.tuple([inchesField("Inches east."), inchesField("Inches north.")]);
export type WrittenPoint = z.infer<typeof writtenPoint>;

export const pointOf = ([x, y]: WrittenPoint): Point => ({ x, y });

export const basis = z
  .enum(ruleBasis.options)
  .describe("Where a figure is from: stated by the designer, published elsewhere, recalled, or our house's own.");

export const mapFile = z.strictObject({
  name: text("What the ground is called.").min(1),
  credit: text("Where the layout comes from."),
  basis,
  width: amount("Inches from west to east.").min(6).max(1000),
  depth: amount("Inches from south to north.").min(6).max(1000),
  features: z
    .array(
      z.strictObject({
        name: text("Its name, unique on the table.").min(1),
        kind: z.enum(tableTerrain.options).describe("What it is."),
        polygon: z.array(writtenPoint).min(3).describe("For an area, its corners in order, each as [x, y].").optional(),
        line: z.array(writtenPoint).min(2).describe("For a line, the points along its middle.").optional(),
        width: amount("For a line, its width in inches.").min(0).max(100).optional(),
      }),
    )
    .describe("The terrain.")
    .default([]),
  landmarks: z
    .array(
      z.strictObject({ name: text("Its name, unique on the table.").min(1), at: writtenPoint.describe("[x, y].") }),
    )
    .describe("Named spots, such as entry points.")
    .default([]),
});
export type MapFile = z.infer<typeof mapFile>;

export const tableMapOf = ({ name, credit, width, depth, features, landmarks }: MapFile): TableMap => ({
  ...{ name, credit, width, depth },
  features: features.map(({ polygon, line, ...rest }) => ({
    ...rest,
    ...(polygon && { polygon: polygon.map(pointOf) }),
    ...(line && { line: line.map(pointOf) }),
  })),
  landmarks: landmarks.map((landmark) => ({ name: landmark.name, ...pointOf(landmark.at) })),
});

export const isOnTable = ({ width, depth }: Pick<TableMap, "width" | "depth">, { x, y }: Point): boolean =>
  within(0, x) && within(x, width) && within(0, y) && within(y, depth);

export const featuresOf = (map: TableMap, ...kinds: readonly Terrain[]): Feature[] =>
  map.features.filter(({ kind }) => kinds.includes(kind));

export const isIn = (map: TableMap, kind: Terrain, point: Point): boolean =>
  map.features.some((feature) => feature.kind === kind && covers(feature, point));
