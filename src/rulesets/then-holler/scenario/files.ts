/** The files that describe a battle. Its map is the common one of a measured table. */
import { z } from "zod";
import { basis, facingField, writtenPoint, type MapFile } from "../../../geometry/table";
import { flag, text, whole } from "../../../kit";

export const MOST_STANDS = 20;
export const MOST_PASSES = 100;

const id = (description: string): z.ZodString => text(description).min(1).max(80);
const name = text("Its name, for display.").min(1);

const regiment = z.strictObject({
  id: id("Unique in the battle, and short enough for a label, such as 2 WI."),
  name,
  stands: whole("Its companies.").min(1).max(MOST_STANDS),
  fatigueGrade: whole("The Fatigue Points that it sheds on an Ace: 2 is poor and 3 is usual.").min(0).max(10),
  elite: flag("Whether it adds 1 to its Combat Grade.").default(false),
  basis: z
    .strictObject({ name: basis.optional(), stands: basis.optional(), fatigueGrade: basis.optional() })
    .describe("For each figure whose basis is not the file's.")
    .default({}),
});

const command = z.strictObject({
  id: id("Unique among the commands."),
  name,
  leader: z
    .strictObject({
      id: id("Unique in the battle."),
      name,
      modifier: whole("What he adds to a D3 for Command Quality.").min(-10).max(10),
      basis: z
        .strictObject({ name: basis.optional(), modifier: basis.optional() })
        .describe("For each figure whose basis is not the file's.")
        .default({}),
    })
    .describe("Left out if he is absent.")
    .optional(),
  regiments: z.array(regiment).min(1).max(50).describe("Its regiments."),
});
export type CommandEntry = z.infer<typeof command>;

const commands = z.array(command).min(1).max(50).describe("The side's commands, in their order of battle.");

export const forcesFile = z.strictObject({
  credit: text("Where the order of battle comes from."),
  basis,
  union: commands,
  confederate: commands,
});
export type ForcesFile = z.infer<typeof forcesFile>;

const area = {
  name,
  feature: text("The name of an area on the map, in place of a polygon.").optional(),
  polygon: z.array(writtenPoint).min(3).max(200).describe("Its corners in order, each as [x, y].").optional(),
};
export type Area = z.infer<z.ZodObject<typeof area>>;

const placing = z.strictObject({
  id: id("A regiment or a leader."),
  at: writtenPoint.describe("The centre of its lead company, or the leader's spot, as [x, y]."),
  facing: facingField("For a regiment: degrees clockwise from north.").optional(),
  frontage: whole("For a regiment: the stands in its front rank. By default, all.").min(1).optional(),
  lead: whole("For a regiment: its lead company, from 1 on its own left. By default, the middle.").min(1).optional(),
});
export type Placing = z.infer<typeof placing>;

const reinforcement = z.strictObject({
  command: id("The command. Any of it that `setUp` does not place waits off the table."),
  entry: text("The name of the landmark where it comes on, within an inch of an edge."),
  card: whole("It is a reserve until its side's card of this number activates it. By default it may enter at once.")
    .min(2)
    .max(10)
    .optional(),
});
export type Reinforcement = z.infer<typeof reinforcement>;

const army = z.strictObject({
  zone: z.strictObject(area).describe("Where it may set up, with free set-up. Without one, it cannot.").optional(),
  setUp: z.array(placing).describe("Those who start on the table.").default([]),
  reinforcements: z.array(reinforcement).describe("The commands that start off it.").default([]),
});

export const scenarioFile = z.strictObject({
  id: text("GAME/NAME."),
  ruleSet: z.literal("then-holler").describe("The rule set that it is for."),
  title: text("Its name, for display."),
  description: text("The situation, in a few sentences."),
  uses: z.strictObject({ forces: text("The two armies."), map: text("The table.") }).describe("Paths from this file."),
  basis,
  passes: whole("How many times the deck is played through.").min(1).max(MOST_PASSES),
  objective: z
    .strictObject({ ...area, points: whole("What it is worth to the side that holds it at the end.").min(0) })
    .describe("The ground that is fought for.")
    .optional(),
  union: army.describe("How the Union starts."),
  confederate: army.describe("How the Confederates start."),
});
export type ScenarioFile = z.infer<typeof scenarioFile>;

export interface ScenarioContent {
  readonly scenario: ScenarioFile;
  readonly forces: ForcesFile;
  readonly map: MapFile;
}
