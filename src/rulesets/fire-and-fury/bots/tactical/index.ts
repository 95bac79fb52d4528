/** Makes for the objectives or guards them, deploys before the enemy, fires, and charges when the odds are good. */
import { centreOf, distance, nearestOf } from "../../../../geometry/table";
import type { Choice } from "../../choices";
import type { FurySeat, Plays } from "../seat";
import { handleBrigade } from "./brigades";
import { handleBattery } from "./guns";
import { moveLeaders } from "./leaders";
import { firstLegal } from "./marching";
import { errandsOf, objectiveUnder } from "./plan";
import { isBrigade, Situation, type Placed } from "./situation";

function* bringOn(situation: Situation): Plays {
  for (const { side, turn, position, units } of situation.view.arrivals) {
    if (side !== situation.side || turn > situation.view.turn) continue;
    const middles = situation.objectives.map(({ polygon }) => centreOf(polygon));
    const ahead = middles.filter((middle) => distance(middle, position) > 12);
    const to = nearestOf(ahead, (middle) => distance(middle, position)) ?? {
      x: situation.map.width / 2,
      y: situation.map.depth / 2,
    };
    for (const unit of units.filter((id) => situation.view.units.some((each) => each.id === id))) {
      const move = firstLegal(situation, [{ unit, to }]);
      if (move) yield { kind: "move", input: move };
    }
  }
}

function* maneuver(situation: Situation): Plays {
  const errands = errandsOf(situation);
  // Those in front go first, to leave room for those behind. One that has rolled already must be finished at once.
  const place = ({ id, pose }: Placed): number =>
    id === situation.view.active ? -1 : distance(pose, errands.get(id)?.goal ?? pose);
  const friends = situation.friends;
  for (const { id } of friends.filter(isBrigade).sort((a, b) => place(a) - place(b))) {
    yield* handleBrigade(situation, id, errands.get(id));
  }
  for (const { id } of friends.filter((unit) => !isBrigade(unit))) yield* handleBattery(situation, id, errands);
  yield* bringOn(situation);
}

/** A gesture does harm on average. A breakthrough is for a fresh brigade that has no ground to keep. */
function answer(situation: Situation, { kind, options, combat }: Choice): string {
  const lead = situation.placed(combat.attackers[0] ?? "");
  const pressesOn = lead?.condition === "fresh" && !lead.disordered && !objectiveUnder(situation, lead.pose);
  return kind === "pursuit" && pressesOn ? "breakThrough" : (options[0] ?? "");
}

function* play(situation: Situation): Plays {
  const { choice, phase } = situation.view;
  if (choice) return yield { kind: "answer", input: { option: answer(situation, choice) } };
  if (phase === "defensiveFire" || phase === "offensiveFire") return yield { kind: "fire", input: { atWill: true } };
  if (phase === "maneuver") yield* maneuver(situation);
  if (phase === "leaderMovement") yield* moveLeaders(situation);
  yield { kind: "endPhase", input: {} };
}

export function* tacticalBot(seat: FurySeat): Plays {
  const situation = new Situation(seat);
  const { phase, phasing } = situation.view;
  for (const action of play(situation)) {
    yield action;
    situation.look();
    // A phase can end by itself, and the next starts a new run.
    if (situation.view.phase !== phase || situation.view.phasing !== phasing || situation.view.choice) return;
  }
}
