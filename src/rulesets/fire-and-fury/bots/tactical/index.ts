/** Makes for the objectives or guards them, deploys before the enemy, fires, and charges when the odds are good. */
import { centreOf, distance, nearestOf } from "../../../../geometry/table";
import type { Bot } from "../../../../kit";
import type { Choice } from "../../choices";
import { handleBrigade } from "./brigades";
import { act, Desk, isBrigade, type Placed, type Plays } from "./desk";
import { handleBattery } from "./guns";
import { moveLeaders } from "./leaders";
import { firstLegal } from "./marching";
import { errandsOf, objectiveUnder } from "./plan";

function* bringOn(desk: Desk): Plays {
  for (const { side, turn, position, units } of desk.view.arrivals) {
    if (side !== desk.side || turn > desk.view.turn) continue;
    const middles = desk.objectives.map(({ polygon }) => centreOf(polygon));
    const ahead = middles.filter((middle) => distance(middle, position) > 12);
    const to = nearestOf(ahead, (middle) => distance(middle, position)) ?? {
      x: desk.map.width / 2,
      y: desk.map.depth / 2,
    };
    for (const unit of units.filter((id) => desk.view.units.some((each) => each.id === id))) {
      const move = firstLegal(desk, [{ unit, to }]);
      if (move) yield act("move", move);
    }
  }
}

function* maneuver(desk: Desk): Plays {
  const errands = errandsOf(desk);
  // Those in front go first, to leave room for those behind. One that has rolled already must be finished at once.
  const place = ({ id, pose }: Placed): number =>
    id === desk.view.active ? -1 : distance(pose, errands.get(id)?.goal ?? pose);
  const friends = desk.friends;
  for (const { id } of friends.filter(isBrigade).sort((a, b) => place(a) - place(b))) {
    yield* handleBrigade(desk, id, errands.get(id));
  }
  for (const { id } of friends.filter((unit) => !isBrigade(unit))) yield* handleBattery(desk, id, errands);
  yield* bringOn(desk);
}

/** A gesture does harm on average. A breakthrough is for a fresh brigade that has no ground to keep. */
function answer(desk: Desk, { kind, options, combat }: Choice): string {
  const lead = desk.placed(combat.attackers[0] ?? "");
  const pressesOn = lead?.condition === "fresh" && !lead.disordered && !objectiveUnder(desk, lead.pose);
  return kind === "pursuit" && pressesOn ? "breakThrough" : (options[0] ?? "");
}

function* play(desk: Desk): Plays {
  const { choice, phase } = desk.view;
  if (choice) return yield act("answer", { option: answer(desk, choice) });
  if (phase === "defensiveFire" || phase === "offensiveFire") return yield act("fire", { atWill: true });
  if (phase === "maneuver") yield* maneuver(desk);
  if (phase === "leaderMovement") yield* moveLeaders(desk);
  yield act("endPhase", {});
}

export const tacticalBot: Bot = function* (seat) {
  const desk = new Desk(seat);
  const { phase, phasing } = desk.view;
  for (const action of play(desk)) {
    yield action;
    desk.look();
    // A phase can end by itself, and the next starts a new run.
    if (desk.view.phase !== phase || desk.view.phasing !== phasing || desk.view.choice) return;
  }
};
