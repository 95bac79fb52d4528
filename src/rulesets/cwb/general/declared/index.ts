/** The general rules, as a booklet or a scenario writes them under `generalRules`. */
import { z } from "zod";
import { flag, list, side, text, whole } from "../../../../kit";
import { commandRules } from "./command-rules";
import { eitherSide, oneSide, rows, selection, term, trigger } from "./common";
import { conditionField, formations, moment } from "./condition";
import { groundField } from "./ground";
import { nameOf, namesOf } from "./mentions";

const object = z.strictObject;
const figure = (description: string): z.ZodInt32 => whole(description).min(-20).max(20);
const works = (
  description: string,
): z.ZodEnum<{ railroad: "railroad"; trench: "trench"; "sunken-road": "sunken-road" }> =>
  z.enum(["railroad", "trench", "sunken-road"]).describe(description);

const timetableRules = {
  events: rows("Event", "Things that happen once, and that other conditions can then name.", {
    ...oneSide,
    when: conditionField("What makes it happen."),
    ...trigger,
  }),
  signals: rows("Signal", "Events that happen when troops reach some ground.", {
    ...oneSide,
    ...selection,
    ground: groundField("Entering any hex of this gives the signal."),
    starts: namesOf("command", "From next turn, these go on from an opening order's first step, to await.").optional(),
  }),
  arrivals: rows("Arrival", "When, where and how arrivals come on.", {
    ...eitherSide,
    ...term,
    arrivals: namesOf("arrival", "By id. By default, all.").optional(),
    when: conditionField("They come only once this holds. It is tested from their own time on.").optional(),
    ...trigger,
    event: nameOf("event", "They come when this has happened, whatever their own time.").optional(),
    follow: nameOf("arrival", "They come the turn after this arrival enters, whatever their own time.").optional(),
    delay: whole("With when, event or follow: turns that they then take.").min(0).max(1000).optional(),
    atLatest: flag("With event or follow: they come at their own time if nothing brings them sooner.").optional(),
    rolledTimes: list(
      moment("A time."),
      "A secret roll at set-up picks their time: 6 for one die, or 11 for two.",
    ).optional(),
    entries: namesOf("entry", "Entries that they may use besides their own, each with its queue.").optional(),
    edge: groundField("Hexes of the edge by which they may enter with no queue.").optional(),
    formation: z.enum(["march", "line"]).describe("The formation in which troops must enter.").optional(),
    mayWait: z
      .enum(["always", "ifBlocked"])
      .describe(
        "With `always` they never have to enter. With `ifBlocked` they may miss their first turn at a blocked entry.",
      )
      .optional(),
    forcedMarch: flag("Each infantry brigade loses a die less one as it enters.").optional(),
    stragglersReturn: flag("Brigades that come back have all their stragglers again.").optional(),
  }),
  departures: rows("Departure", "Commands that must march off the map. An arrival can bring them back.", {
    ...oneSide,
    command: nameOf("command", "Who leaves."),
    exit: nameOf("entry", "An entry, or a hex on the edge."),
    when: conditionField("What calls it away, once it is on the map."),
    ...trigger,
  }),
};

const groundRules = {
  fire: rows("FireShift", "Shifts of column on the fire table.", {
    side: side.describe("Only this side's fire.").optional(),
    ...term,
    shift: figure("Columns to the right."),
    firers: groundField("Only if a firer is in this ground.").optional(),
    target: groundField("Only if the target is.").optional(),
    behind: works("Only if all the fire crosses hexsides that such a feature protects.").optional(),
  }),
  morale: rows("MoraleShift", "Shifts of row on the morale table.", {
    ...eitherSide,
    ...selection,
    ...term,
    shift: figure("Rows up."),
    ground: groundField("Only for a stack in this ground.").optional(),
    behind: works("Only if all the fire crosses hexsides that such a feature protects.").optional(),
  }),
  sight: rows("Sight", "Fog, rain or smoke.", {
    ...term,
    visibility: whole("The most hexes that one can see.").min(1).max(100),
    ground: groundField("Only into or out of this ground.").optional(),
  }),
  movementCosts: rows("MovementCost", "Extra movement points, for everyone and throughout.", {
    extra: whole("How many.").min(1).max(20),
    ground: groundField("Only to enter this ground.").optional(),
    across: works("Only to cross a hexside that such a feature protects.").optional(),
  }),
  streets: rows("Street", "Ground in which a road joins every two hexes that touch.", {
    ground: groundField("Such as every town hex."),
    class: z.enum(["primary", "secondary", "trail"]).describe("Of the roads."),
    outward: flag("They also lead into the hexes around it.").optional(),
  }),
  sunkenRoads: rows(
    "SunkenRoad",
    "A sunken road helps morale and close combat only through the hexsides that it protects.",
    {},
  ),
  freeSupply: rows("FreeSupply", "Guns whose supply line may be any path that they could move along.", {
    ...eitherSide,
    ...selection,
    ...term,
    ground: groundField("Only in this ground.").optional(),
  }),
  bridgeWork: rows("BridgeWork", "Rolls for work on bridges. A unit uses the first row that fits.", {
    ...eitherSide,
    ...selection,
    ...term,
    job: z.enum(["destroy", "repair", "build"]).describe("A bridge is built at a ford."),
    dice: whole("How many.").min(1).max(3),
    needs: whole("The least total that succeeds.").min(1).max(40),
    shift: figure("Added to the dice.").optional(),
  }),
};

export const generalRules = object({
  ...timetableRules,
  ...commandRules,
  ...groundRules,
  awards: rows("Award", "Victory points.", {
    side: side.describe("The side that scores."),
    points: whole("How many; with forEachWrecked, for each.").min(-1000).max(1000),
    when: conditionField("Only if this holds as the battle ends.").optional(),
    forEachWrecked: object({ side: side.describe("Whose they are."), ...formations.shape })
      .describe("Formations that score while they are wrecked.")
      .optional(),
  }),
}).meta({ id: "CwbGeneralRules", description: "Special rules that are written as data. See docs/general-rules.md." });

/** Stored games hold the notes that a released rule kept, so its preset says how they were spelled. */
interface ReleasedNotes {
  stored?: { happened?: string; failed?: string; failedKey?: string };
}

type Written = z.infer<typeof generalRules>;
export type Kind = keyof Written;
export type Rule<K extends Kind> = NonNullable<Written[K]>[number] & ReleasedNotes;
export type GeneralRules = { readonly [K in Kind]?: readonly Rule<K>[] | undefined };

/** All the general rules of a battle, with a list for every kind. */
export type RulesInPlay = { readonly [K in Kind]: readonly Rule<K>[] };

export const KINDS = Object.keys(generalRules.shape) as Kind[];

export const merged = (sets: readonly GeneralRules[], isKept: (name: string) => boolean = () => true): RulesInPlay =>
  Object.fromEntries(
    KINDS.map((kind) => [
      kind,
      sets.flatMap((set): readonly { name: string }[] => set[kind] ?? []).filter(({ name }) => isKept(name)),
    ]),
  ) as unknown as RulesInPlay;

export const victoryFields = {
  results: list(
    object({
      side: side.describe("Who wins. None for a draw.").optional(),
      name: text("Such as major victory, or draw."),
      when: conditionField("By default, always.").optional(),
    }),
    "The first that holds as the battle ends is the result, whatever the score. List each side's best first.",
  )
    .max(100)
    .optional(),
  levelShifts: list(
    object({
      side: side.describe("In whose favour."),
      levels: whole("How many levels of victory, of which a draw is one.").min(1).max(20),
      when: conditionField("If this holds as the battle ends."),
    }),
    "Each side has the best of its lines that hold.",
  )
    .max(100)
    .optional(),
};
