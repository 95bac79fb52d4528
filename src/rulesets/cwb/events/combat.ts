/** Events of fire, close combat and their consequences. Where a fact is partly secret, it is two events. */
import { amount, bookkeeping, event, flag, list, oneOf, shape, side, text, texts, whole } from "../../../kit";
import { moraleState } from "../pieces";
import { occasion } from "../tasks";

const hex = text("Where it happened.");
const brigade = text("The brigade's id.");
const result = text("The chart's cell.");

export const firerShare = shape("CwbFirer", "One unit's part in a fire.", {
  piece: text("The unit."),
  range: whole("In hexes; 0 in close combat."),
  points: amount("Its fire points, after halving. Guns that are pooled share the pool's."),
});

export const combatEvents = {
  "cwb.targetChosen": bookkeeping("Units that fire at will took a target. Their fire follows.", {
    side,
    pieces: texts("The units."),
    hex: text("The target hex."),
  }),
  "cwb.fireHeld": event("Units had a target, and did not fire at will.", {
    side,
    pieces: texts("The units."),
    heldFor: oneOf(
      "CwbFireHeldFor",
      "They were told to hold; their targets were too far; their ammunition was to be kept; or to join a fire would " +
        "have weakened it.",
      ["orders", "range", "ammunition", "noGain"],
    ),
  }),
  "cwb.firePointsCounted": bookkeeping("What each firer gave to the fire that follows, for their owner.", {
    side,
    firers: list(firerShare, "Each firing unit."),
    firePoints: amount("Their total, before rounding."),
    ammunitionSpent: whole("Artillery ammunition used."),
    aimed: flag("It used up their fire for the phase."),
  }),
  "cwb.fired": event("A hex was fired on.", {
    side: side.describe("The side that fired."),
    from: texts("The hexes that it fired from."),
    hex: text("The target hex."),
    occasion,
    topCounter: text("The id of the target stack's top counter, if everyone can see it.").optional(),
    atGuns: flag("The target was artillery."),
    flank: flag("Some of the fire was flank fire."),
    range: whole("From the nearest firer; 0 in close combat."),
    column: text("The fire table's column, after shifts."),
    result,
    losses: whole("The points that the result calls for, once a half is rounded."),
  }),
  "cwb.casualtiesCounted": bookkeeping("An army's casualty total rose, or was corrected.", {
    side,
    casualties: whole("By how many points."),
  }),
  "cwb.casualtiesTaken": event("A brigade lost men for good.", {
    side,
    brigade,
    hex,
    casualties: whole("Strength points. Negative only where a referee gave men back."),
  }),
  "cwb.brigadeWrecked": event("A brigade's casualties and stragglers reached its limit.", { side, brigade }),
  "cwb.straggled": event("A brigade checked for stragglers, or shed them.", {
    side,
    brigade,
    stragglers: whole("Strength points; may be 0."),
  }),
  "cwb.stragglersRecovered": event("A brigade rolled to get stragglers back.", {
    side,
    brigade,
    stragglers: whole("Strength points; may be 0."),
  }),
  "cwb.leaderChecked": event("A leader was with a stack that took casualties.", {
    side,
    leader: text("His id."),
    fate: oneOf("CwbFate", "What befell a leader.", ["unhurt", "wounded", "killed"]),
  }),
  "cwb.gunLossChecked": event("A battery limbered in the face of the enemy.", {
    side,
    piece: text("The battery."),
    losses: whole("The gun points that it left behind."),
  }),
  "cwb.moraleRolled": bookkeeping(
    "The workings of a morale check, for the stack's owner. Blood lust kept is BL, and lost NE.",
    { side, hex, result },
  ),
  "cwb.moraleChecked": event("The outcome of a morale check. Every unit of the stack passes into the state given.", {
    side,
    hex,
    result,
    morale: moraleState.describe("The stack's state afterwards."),
  }),
  "cwb.groundHeld": event("A stack ignored a retreat of one hex, as it was entitled to.", { side, hex }),
  "cwb.rallyRolled": event("A routed stack tried to rally.", { side, hex, rallied: flag("Whether it did.") }),
  "cwb.closeCombatBegan": event("Troops charged into an enemy hex.", {
    side: side.describe("The attacker."),
    approach: text("The hex that they came from."),
    hex,
  }),
  "cwb.oddsWeighed": bookkeeping("The odds table's workings, which betray both sides' strength. For the referee.", {
    hex,
    attackPoints: whole("The attacker's points."),
    defencePoints: whole("The defender's points."),
    column: text("The odds."),
    result,
  }),
  "cwb.closeCombatDecided": event(
    "A close combat that both sides stood was settled: by the odds table, or because the defenders were routed.",
    { side: side.describe("The winner."), hex },
  ),
};
