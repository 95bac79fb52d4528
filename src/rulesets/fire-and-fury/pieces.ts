/** Brigades, batteries and leaders, as the state and the events hold them (FF-14). */
import type { z } from "zod";
import { facingField, tablePoint, tablePose } from "../../geometry/table";
import { amount, flag, list, oneOf, shape, side, text, texts, whole } from "../../kit";
import { GUNS, MANEUVER_RESULTS } from "./charts";
import { ARMS, FORMATIONS, LEVELS } from "./scenario";

const arm = oneOf("FireAndFuryArm", "What kind of troops a unit has.", [...ARMS, "artillery"]);

export const formation = oneOf("FireAndFuryFormation", "One of a brigade's four formations, or a battery's two.", [
  ...FORMATIONS,
  "limbered",
  "unlimbered",
]);
export type Formation = z.infer<typeof formation>;

export const maneuverResult = oneOf("FireAndFuryManeuverResult", "A cell of the maneuver table.", MANEUVER_RESULTS);

export const unitFate = oneOf("FireAndFuryUnitFate", "How a unit was lost for good.", [
  "destroyed",
  "quitTheField",
  "wrecked",
  "captured",
]);
export type UnitFate = z.infer<typeof unitFate>;

export const stepKind = oneOf("FireAndFuryStepKind", "One part of a move.", [
  "advance",
  "wheel",
  "faceAbout",
  "march",
  "turn",
  "form",
  "mount",
  "dismount",
]);
export type StepKind = z.infer<typeof stepKind>;

export const step = shape(
  "FireAndFuryStep",
  "One part of a move. Brigades in line or field column advance and wheel; march columns, limbered batteries and " +
    "leaders march; batteries turn. A brigade that runs into an enemy charges it, and stops at first contact.",
  {
    kind: stepKind.describe("What is done. `form` changes formation, limbers or unlimbers."),
    inches: amount("For advance: how far.").min(0).max(1000).optional(),
    degrees: amount(
      "Clockwise is positive. For wheel: how far round. For advance: how far off straight ahead, where up to 45 is " +
        "an oblique and more is sideways or backward, at double cost.",
    )
      .min(-180)
      .max(180)
      .optional(),
    to: tablePoint.describe("For march: the end of this straight leg.").optional(),
    facing: facingField("For turn, and for form when unlimbering: the new facing.").optional(),
    formation: formation.describe("For form: the new formation.").optional(),
  },
);
export type Step = Readonly<z.infer<typeof step>>;

export const activity = shape("FireAndFuryActivity", "What a unit has done in this player turn.", {
  result: maneuverResult.describe("For a brigade, what it rolled.").optional(),
  inchesLeft: amount("What is left of its move, in inches of open ground."),
  mayChangeFormation: flag("Whether its result allows a change of formation."),
  start: tablePose.describe("Where it stood before it moved."),
  steps: list(step, "The steps that it has taken."),
  paid: texts("The friends and the obstacles that it has paid to pass, by id or name."),
  crossedStream: flag("It has crossed a stream."),
  crossedBridge: flag("It has crossed a bridge."),
  entered: flag("It came on to the table."),
});
export type Activity = Readonly<z.infer<typeof activity>>;

const commander = shape("FireAndFuryCommander", "A brigade's own commander, who is no separate piece.", {
  name: text("What he is called."),
  exceptional: flag("He is marked (E), and has not been lost."),
  lost: flag("He has fallen, and another leads in his place."),
  gestured: flag("He has made his courageous gesture."),
  woundedUntil: whole("He gives no bonus until his side's player turn in this turn is over.").optional(),
});

export const unit = shape("FireAndFuryUnitRecord", "A brigade or a battery.", {
  id: text("How actions name it."),
  side,
  name: text("What it is called."),
  arm,
  chain: texts("The ids of the leaders over it, nearest first."),
  whereabouts: oneOf(
    "FireAndFuryWhereabouts",
    "Where a unit is. Batteries that are offTable fire from heights beyond an edge.",
    ["onTable", "offTable", "expected", "lost"],
  ),
  fate: unitFate.describe("For one that is lost, how.").optional(),
  pose: tablePose.describe("On the table, the middle of its front edge and its facing.").optional(),
  track: list(tablePoint, "For a march column, the path along which it lies, from its head back.").optional(),
  formation,
  stands: whole("The stands that it has now. A battery has 1."),
  rating: shape("FireAndFuryRating", "A brigade's three figures.", {
    stands: whole("What it started with."),
    wornAt: whole("It is worn with this many or fewer."),
    spentAt: whole("It is spent with this many or fewer."),
  }).optional(),
  commander: commander.optional(),
  guns: oneOf("FireAndFuryGuns", "What a battery is armed with.", GUNS).optional(),
  horseArtillery: flag("It is a horse battery."),
  mounted: flag("It is cavalry in the saddle."),
  disordered: flag("It is a brigade in disorder."),
  lowOnAmmunition: flag("It is a brigade that is low on ammunition."),
  crossedWorks: flag("It has crossed breastworks, and will start its next player turn disordered."),
  damaged: flag("It is a damaged battery."),
  silencedFor: whole("How many of its side's fire steps it has still to sit out; 0 if it is not silenced."),
  lostToFire: whole("The stands that it has lost to fire in this player turn."),
  activity: activity.describe("Set once it has rolled or moved in this player turn.").optional(),
});
export type Unit = Readonly<z.infer<typeof unit>>;

export const leader = shape("FireAndFuryLeader", "The leader of a division or of anything larger.", {
  id: text("How actions name him. His replacement has the same."),
  side,
  name: text("What he is called."),
  level: oneOf("FireAndFuryLevel", "What a leader commands.", LEVELS),
  chain: texts("The ids of the leaders over him, nearest first."),
  exceptional: flag("He is marked (E)."),
  status: oneOf("FireAndFuryLeaderStatus", "Where a leader is.", ["detached", "attached", "expected", "outOfAction"]),
  position: tablePoint.describe("Where he stands, while he is on the table.").optional(),
  attachedTo: text("The id of the brigade that he is attached to.").optional(),
  moveUsed: amount("The share of his move that he has used in this player turn, from 0 to 1."),
  woundedUntil: whole("He gives no bonus until his side's player turn in this turn is over.").optional(),
  onFootIn: whole("His horse is dead: he moves as infantry in this turn.").optional(),
  gestured: flag("He has made his courageous gesture."),
  replacementDue: whole("While he is out of action, the turn in which his replacement is due.").optional(),
  replacedIn: whole("For a replacement, the turn in which he took over.").optional(),
});
export type Leader = Readonly<z.infer<typeof leader>>;
