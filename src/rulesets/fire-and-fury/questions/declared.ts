/** What anyone may ask at any time (FF-2). Nothing on the table is secret. */
import { z } from "zod";
import { facingField, tableFootprint, tableMap, tablePoint, tablePose, tableZone } from "../../../geometry/table";
import {
  amount,
  flag,
  heavyQuestion,
  list,
  modifier,
  question,
  scenarioQuestion,
  shape,
  side,
  text,
  texts,
  whole,
} from "../../../kit";
import { actions, charging, firing, id, moving } from "../actions/declared";
import { contribution } from "../events";
import { formation, step } from "../pieces";

const odds = list(
  shape("FireAndFuryChance", "One result of a table, and how likely it is.", {
    result: text("The result, spelled as events spell it, such as wellHandled, telling or drivenBack."),
    chance: amount("From 0 to 1."),
  }),
  "Each result that could come of the roll, the worst for the roller first.",
);

const command = shape("FireAndFuryCommand", "One leader, and who answers directly to him.", {
  leader: text("His id."),
  side,
  name: text("What he is called."),
  superior: text("The id of the leader over him.").optional(),
  leaders: texts("The leaders directly under him."),
  units: texts("The brigades and batteries directly under him."),
});

const measurement = shape("FireAndFuryMeasurement", "The way between two things.", {
  inches: amount("The shortest gap between them."),
  from: tablePoint.describe("Where that gap starts."),
  to: tablePoint.describe("Where it ends."),
  bearing: amount("Its direction, in degrees clockwise from north."),
  inSight: flag("Whether that line is a clear line of sight."),
  blockedBy: text("What blocks it, if anything does.").optional(),
});

const maneuverPreview = shape("FireAndFuryManeuverPreview", "What a brigade would roll with, as things stand.", {
  modifiers: list(modifier, "What would be added to its die."),
  odds,
});

const movePreview = shape("FireAndFuryMovePreview", "What a move would do.", {
  steps: list(step, "Its exact steps, which `move` accepts."),
  route: list(tablePoint, "The path of the position, from where it starts."),
  pose: tablePose.describe("Where it would end. A leader's facing means nothing."),
  formation: formation.describe("For a unit, its formation at the end.").optional(),
  footprint: tableFootprint.describe("For a unit, the ground that it would cover.").optional(),
  cost: amount("What it would use of its move, in inches of open ground."),
  inchesLeft: amount("What it would have left."),
  enemiesCharged: texts("The enemy units that it would charge."),
  rollsFirst: flag("The brigade has yet to roll. The preview supposes that it gets a full move."),
});
export type MovePreview = z.infer<typeof movePreview>;

const target = shape("FireAndFuryTarget", "An enemy that a unit could fire at.", {
  target: text("Its id."),
  fire: contribution.describe("What every stand that bears would add."),
});

const firePreview = shape("FireAndFuryFirePreview", "All the fire at one target.", {
  target: text("Its id."),
  contributions: list(contribution, "Who would fire, and with what."),
  points: amount("The total."),
  row: text("The row of the fire table. Absent if there would be no roll.").optional(),
  modifiers: list(modifier, "What would be added to the die."),
  odds,
});

const chargePreview = shape("FireAndFuryChargePreview", "A charge, if the fire before it did nothing.", {
  move: movePreview.describe("How the brigade would get there. Absent if it is in contact already.").optional(),
  attackers: texts("The charging brigades, the lead unit first."),
  defenders: texts("The units charged, the lead unit first."),
  attackerModifiers: list(modifier, "What would be added to the attacker's die."),
  defenderModifiers: list(modifier, "What would be added to the defender's die."),
  odds: odds.describe("Each result of the first roll, the worst for the attacker first. Empty if no dice are rolled."),
});

const attachPreview = shape("FireAndFuryAttachPreview", "What attaching a leader would cost, and what it would gain.", {
  route: list(tablePoint, "His ride, from where he stands."),
  fullMove: amount("The brigade's full move, in inches of open ground."),
  inchesLeft: amount("The most of it that the brigade could use in this turn, after waiting for him (FF-25)."),
  maneuverChanges: list(
    shape("FireAndFuryManeuverChange", "How one brigade's maneuver roll would change.", {
      unit: text("Its id."),
      change: whole("What would be added to its die, beyond what is now. Less than 0 if it would lose his help."),
    }),
    "One for each brigade whose roll would change.",
  ),
});

const fieldOfFire = shape("FireAndFuryFieldOfFire", "Where a unit could fire (FF-52).", {
  polygon: list(tablePoint, "Its arc, out to its longest range, whatever blocks its sight."),
  range: amount("That range, in inches."),
  targets: list(target, "The enemies in it that it can see, the best first."),
  cannotFire: text("Why it could not fire in this player turn, if it could not.").optional(),
});

const gesturePreview = shape("FireAndFuryGesturePreview", "What a courageous gesture risks (FF-114, FF-115).", {
  chanceLost: amount("The chance that he is lost, from 0 to 1."),
  chanceHeartens: amount("The chance that it adds to his side's total."),
  chanceDismays: amount("The chance that it takes from it."),
  odds: odds.describe("Each result of the combat's first roll if he makes it, the worst for the attacker first."),
});

export const score = shape("FireAndFuryScore", "What one side would score if the battle ended now.", {
  side,
  points: whole("Its total."),
  objectives: texts("The objectives that it holds and scores for."),
  breakdown: texts("Each thing that counts."),
});
export type Score = z.infer<typeof score>;

const objective = shape("FireAndFuryObjective", "Ground that scores at the end of the battle (FF-125, FF-126).", {
  name: text("What it is called."),
  side: side.describe("Who scores for holding it."),
  points: whole("What it is worth."),
  polygon: list(tablePoint, "Its corners in order."),
});

const victoryTerms = shape("FireAndFuryVictoryTerms", "How the battle is won (FF-127).", {
  lastTurn: whole("The turn after which points are counted."),
  decisive: amount("The lead in points that is a decisive victory."),
  marginal: amount("The lead that is a marginal one."),
  defender: side.describe("Who wins a closer battle, if the enemy holds no objective.").optional(),
  objectives: list(objective, "Both sides' objectives."),
});

const fireChart = shape("FireAndFuryFireChart", "The fire points of one stand, by range (FF-55, FF-107).", {
  bands: list(amount("In inches."), "The far limit of each band of range."),
  rows: list(
    shape("FireAndFuryFireRow", "One row of the chart.", {
      name: text("What it is called."),
      firers: texts("The arms and the kinds of gun that use it, such as infantry or napoleon."),
      side: side.describe("Set if only one side uses it.").optional(),
      points: list(amount("For one stand."), "Band by band, until it is out of range."),
    }),
    "A firer uses the first that names it.",
  ),
});

const movePlan = shape("FireAndFuryMovePlan", "How a command might move in this phase.", {
  actions: list(z.unknown(), "One `move` for each piece that has anywhere to go, in order, as actAll takes them."),
  ends: list(
    shape("FireAndFuryPlannedEnd", "Where one piece would end, if every brigade got its full move.", {
      unit: text("The id of the brigade, battery or leader."),
      ...movePreview.pick({ steps: true, route: true, pose: true, formation: true, footprint: true }).shape,
      rollsFirst: flag("The brigade has yet to roll, and may fall short."),
    }),
    "One for each action.",
  ),
});

const MOST_ADJUSTMENTS = 200;

const adjustment = shape(
  "FireAndFuryAdjustment",
  "One piece's part in a plan, as its player wants it. What is left out is as planned.",
  {
    unit: id("A brigade, battery or leader."),
    to: tablePoint.describe("Where it is to head.").optional(),
    facing: facingField("The way that it is to face there.").optional(),
    formation: formation.describe("The formation that it is to take.").optional(),
    stays: flag("It takes no part in the move.").optional(),
  },
);

export const questions = {
  map: scenarioQuestion("The table and its terrain.", {}, tableMap),
  zones: question(
    "The objectives, each with the side that scores for it; and during a free set-up, the set-up zones.",
    { unit: id("Give a unit or leader to get only the zones in which it may set up.").optional() },
    list(tableZone, "The zones."),
  ),
  orderOfBattle: scenarioQuestion("The chain of command of both armies.", {}, list(command, "One for each leader.")),
  measure: question(
    "Measures between two things, and says whether the one can see the other. Give each end as a point or by id.",
    {
      from: tablePoint.describe("One end, as a point.").optional(),
      fromUnit: id("One end, as a unit or leader.").optional(),
      to: tablePoint.describe("The other end, as a point.").optional(),
      toUnit: id("The other end, as a unit or leader.").optional(),
    },
    measurement,
  ),
  previewManeuver: question("A brigade's maneuver roll.", { unit: id("The brigade.") }, maneuverPreview),
  previewMove: question("What `move` would do now, or why it would be refused.", moving, movePreview),
  previewAttach: question(
    "What `attach` would do now, or why it would be refused.",
    actions.attach.input.shape,
    attachPreview,
  ),
  fieldOfFire: question(
    "A unit's arc of fire as it stands; or with `to` or `steps`, as that move would leave it.",
    { ...moving, unit: id("The brigade or battery.") },
    fieldOfFire,
  ),
  targets: question(
    "What a unit could fire at, if its side were firing now.",
    { unit: id("The brigade or battery.") },
    list(target, "The best first."),
  ),
  previewFire: question(
    "What `fire` would roll, if the side were firing now.",
    { side: side.describe("Who fires."), ...firing },
    list(firePreview, "One for each target, in the order of rolling."),
  ),
  previewCharge: question(
    "The combat that a `charge` would lead to, or that a brigade is in already.",
    charging,
    chargePreview,
  ),
  previewGesture: heavyQuestion(
    "What would come of a courageous gesture, while play is waiting to hear whether one is made.",
    { officer: id("One of the choice's options: a leader, or a brigade for its commander.") },
    gesturePreview,
  ),
  planMove: heavyQuestion(
    "How a whole command might go toward a point in this phase: its units in the maneuver phase, and its leaders in " +
      "leaderMovement. It never charges.",
    {
      command: id("A leader, for all that is under him; or one brigade or battery."),
      to: tablePoint.describe("The middle of the front to form, or where the head of the column is to halt."),
      formation: formation
        .describe(
          "marchColumn to go by road, or the formation in which to form the front. By default brigades take the road " +
            "while that is quicker and safe, and then deploy.",
        )
        .optional(),
      facing: facingField(
        "The way that the front is to face. By default, the way from the command to `to`.",
      ).optional(),
      frontage: amount("The most inches that the front may take up. Brigades that do not fit form behind it.")
        .min(1)
        .max(1000)
        .optional(),
      adjust: list(
        adjustment,
        `Changes to single pieces' moves, at most ${MOST_ADJUSTMENTS}. The others keep their places.`,
      )
        .max(MOST_ADJUSTMENTS)
        .optional(),
    },
    movePlan,
  ),
  victoryTerms: scenarioQuestion("The objectives, the margins of victory and the last turn.", {}, victoryTerms),
  fireChart: scenarioQuestion("The scenario's fire points.", {}, fireChart),
  score: question("The victory points as things stand.", {}, list(score, "The Union's, then the Confederates'.")),
};

export type Question = keyof typeof questions;
export type ArgsOf<Q extends Question> = z.infer<(typeof questions)[Q]["args"]>;
export type AnswerOf<Q extends Question> = z.infer<(typeof questions)[Q]["answer"]>;
