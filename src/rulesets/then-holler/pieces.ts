/** Regiments and leaders. */
import type { z } from "zod";
import { tableFootprint, tablePoint, tablePose, type Footprint, type Point, type Pose } from "../../geometry/table";
import { flag, oneOf, shape, side, text, whole } from "../../kit";

const status = oneOf(
  "ThenHollerStatus",
  "Where a regiment or leader is: in a reserve that is not yet active, ready to enter, on the table, or lost.",
  ["reserve", "ready", "onTable", "lost"],
);

const common = {
  id: text("Its id, unique in the battle and short enough for a label."),
  side: side.describe("Whose it is."),
  name: text("Its name, for display."),
  command: text("The id of its command."),
  status: status.describe("Where it is."),
  entry: tablePoint.describe("Where it comes on, if it began off the table.").optional(),
};

export const frontage = whole("The stands in its front rank.");
export const lead = whole("Which stand of the front rank is the lead company, from 1 on its own left.");
export const fatigue = whole("The Fatigue Points that it now has.");

export const regiment = shape("ThenHollerRegiment", "A regiment as it stands.", {
  ...common,
  startingStands: whole("Its stands in the order of battle."),
  stands: whole("The stands that it has left."),
  fatigueGrade: whole("The Fatigue Points that it sheds on an Ace."),
  elite: flag("Whether it adds 1 to its Combat Grade."),
  fatigue,
  disordered: flag("Whether it fights with a Frontage of 1, and cannot charge."),
  frontage,
  lead,
  pose: tablePose.describe("The centre of its lead company, and its facing. Absent while off the table.").optional(),
  footprint: tableFootprint.describe("Its stands. Absent while off the table.").optional(),
});
export type Regiment = z.infer<typeof regiment>;
export type FieldedRegiment = Regiment & { readonly pose: Pose; readonly footprint: Footprint };

export const leader = shape("ThenHollerLeader", "A leader as he stands.", {
  ...common,
  modifier: whole("What he adds to a D3 for Command Quality."),
  position: tablePoint.describe("Absent while he is off the table.").optional(),
});
export type Leader = z.infer<typeof leader>;
export type FieldedLeader = Leader & { readonly position: Point };

export type Piece = Regiment | Leader;

export const isRegiment = (piece: Piece): piece is Regiment => "stands" in piece;

export const isFielded = (unit: Regiment): unit is FieldedRegiment => unit.pose !== undefined;

export const isPresent = (one: Leader): one is FieldedLeader => one.position !== undefined;

/** The most Fatigue Points that a regiment bears without suffering on a Queen or a King (TH-16, TH-17). */
export const WAVERING = 5;

export const isOverTired = (unit: Regiment): boolean => unit.fatigue > WAVERING;
