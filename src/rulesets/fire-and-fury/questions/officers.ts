/** What attaching a leader, or a courageous gesture, would do. */
import { isRefusal, must, net, refuse, type Refusal, type Viewer } from "../../../kit";
import { refuseTiming } from "../actions/timing";
import { makeGesture } from "../charge/gestures";
import { meleeOf } from "../charge/melee";
import { chargeModifiers } from "../charge/modifiers";
import { gestureFor, type Gesture } from "../charts";
import { attach, planAttachment } from "../command/leaders";
import { allowanceOf, maneuverModifiers } from "../command/maneuver";
import { evolve } from "../events/evolve";
import { fullMoveOf } from "../movement/going";
import { brigadesOf, leaderNamed, type Position } from "../position";
import { FuryRecorder } from "../recorder";
import type { AnswerOf, ArgsOf } from "./declared";
import { chargeOdds, noDice } from "./previews";

export function previewAttach(
  at: Position,
  _viewer: Viewer,
  input: ArgsOf<"previewAttach">,
): AnswerOf<"previewAttach"> | Refusal {
  const leader = leaderNamed(at, input.leader);
  if (isRefusal(leader)) return leader;
  const planned = refuseTiming(at, leader.side, { kind: "attach", input }) ?? planAttachment(at, leader.side, input);
  if (isRefusal(planned)) return planned;
  const [ride, { brigade }] = [planned.ride(), planned];
  const after = new FuryRecorder(at.battle, at.state, evolve, noDice);
  attach(after, { brigade, ride: () => ride });
  return {
    route: [...ride.route],
    fullMove: fullMoveOf(brigade),
    inchesLeft: allowanceOf(after, brigade, 1),
    maneuverChanges: brigadesOf(at, leader.side)
      .filter(({ chain }) => chain.includes(leader.id))
      .map((each) => ({
        unit: each.id,
        change: net(maneuverModifiers(after, each)) - net(maneuverModifiers(at, each)),
      }))
      .filter(({ change }) => change !== 0),
  };
}

const D20 = Array.from({ length: 20 }, (_, index) => index + 1);

const chanceOf = (happens: (gesture: Gesture) => boolean): number =>
  D20.map(gestureFor).filter(happens).length / D20.length;

export function previewGesture(
  { battle, state }: Position,
  _viewer: Viewer,
  { officer }: ArgsOf<"previewGesture">,
): AnswerOf<"previewGesture"> | Refusal {
  const { choice } = state;
  if (choice?.kind !== "gesture") return refuse("NO_CHOICE_AWAITED", "No gesture is being asked for.", "FF-113");
  const officers = choice.options.slice(1);
  if (!officers.includes(officer))
    return refuse("BAD_ANSWER", `Only ${officers.join(" or ")} may make this gesture.`, "FF-113");
  const { side, combat } = choice;
  // Each face is played out, since an officer who falls also takes his bonus with him (FF-115).
  const cases = D20.map((face) => {
    const after = new FuryRecorder(battle, state, evolve, () => face);
    const added = makeGesture(after, officer);
    const melee = must(meleeOf(after, must(combat.attackers[0], "attacker")), "combat");
    return chargeModifiers(after, melee, {
      ...combat,
      [side === state.phasing ? "attackerGesture" : "defenderGesture"]: added,
    });
  });
  return {
    chanceLost: chanceOf(({ lost }) => lost),
    chanceHeartens: chanceOf(({ modifier }) => modifier > 0),
    chanceDismays: chanceOf(({ modifier }) => modifier < 0),
    odds: chargeOdds(cases),
  };
}
