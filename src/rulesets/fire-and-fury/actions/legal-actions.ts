import { allowed, listed, type Side } from "../../../kit";
import { optionInWords } from "../charge/combat";
import { meleesDue } from "../charge/melee";
import { firersOf, targetsOf } from "../fire/declaration";
import { refuseFormation } from "../movement/drill";
import { formation as formations } from "../pieces";
import { idsOf, namesOf, spotOf, unitsOf, type Position } from "../position";
import { awaiting, leadersFreeToMove, phaseName } from "../sequence";
import { planPlacing } from "../set-up";
import { attachmentOffers, rideOffers, unitOffers } from "./maneuver-offers";
import { offer, type FuryOffer } from "./offer";

function setUpOffers(at: Position, side: Side): FuryOffer[] {
  const pieces = [
    ...unitsOf(at, side).map((unit) => ({
      ...{ ...unit, position: spotOf(unit.pose) },
      options: formations.options.filter((formation) => !refuseFormation(unit, formation, unit.mounted)),
    })),
    ...at.state.leaders.filter((leader) => leader.side === side).map((leader) => ({ ...leader, options: [] })),
  ];
  return pieces.flatMap(({ id, name, position, options }) =>
    position && allowed(planPlacing(at, side, { unit: id, to: position }))
      ? [offer("place", `Place ${name}`, { unit: id, to: position }, { units: [id], options })]
      : [],
  );
}

function fireOffers(at: Position, side: Side): FuryOffer[] {
  const singly = firersOf(at, side).flatMap((unit) => {
    const targets = targetsOf(at, unit).map(({ target }) => target);
    return targets.slice(0, 1).map((target) => {
      const input = { shots: [{ unit: unit.id, target }], atWill: true };
      return offer("fire", `Pick a target for ${unit.name}, and fire the rest at will`, input, {
        units: [unit.id],
        targets,
      });
    });
  });
  const units = singly.flatMap(({ choices }) => choices.units);
  const targets = [...new Set(singly.flatMap(({ choices }) => choices.targets))];
  return [offer("fire", "Fire at will", { atWill: true }, { units, targets }), ...singly];
}

const fightOffers = (at: Position): FuryOffer[] =>
  meleesDue(at).flatMap(({ attackers, defenders }) =>
    attackers.slice(0, 1).map(({ id }) => {
      const about = { units: idsOf(attackers), targets: idsOf(defenders) };
      return offer("fight", `Resolve the charge of ${listed(namesOf(attackers))}`, { unit: id }, about);
    }),
  );

function phaseOffers(at: Position, side: Side): FuryOffer[] {
  const { phase, units, leaders } = at.state;
  if (phase === "setUp") return setUpOffers(at, side);
  if (phase === "leaderMovement") return leadersFreeToMove(at).flatMap((leader) => rideOffers(at, leader));
  if (phase === "charge") return fightOffers(at);
  if (phase !== "maneuver") return fireOffers(at, side);
  return [
    ...leaders.filter((leader) => leader.side === side).flatMap((leader) => attachmentOffers(at, side, leader)),
    ...units.filter((unit) => unit.side === side).flatMap((unit) => unitOffers(at, unit)),
  ];
}

function playOffers(at: Position, side: Side): FuryOffer[] {
  const { choice, phase } = at.state;
  if (choice) {
    const { options, combat } = choice;
    const [units, targets] =
      side === at.state.phasing ? [combat.attackers, combat.defenders] : [combat.defenders, combat.attackers];
    return options.map((option) =>
      offer("answer", optionInWords(at, choice, option), { option }, { units, targets, options }),
    );
  }
  const isFiring = phase === "defensiveFire" || phase === "offensiveFire";
  const ending = phase === "charge" ? "Resolve every charge" : isFiring ? "Hold fire" : `End: ${phaseName(at.state)}`;
  return [offer("endPhase", ending, {}), ...phaseOffers(at, side)];
}

export function legalActions(at: Position, side: Side): FuryOffer[] {
  const { phase, units, standingOrders } = at.state;
  if (phase === "over" || units.length === 0) return [];
  const standing = offer("setStandingOrders", "Set standing orders", standingOrders[side]);
  return [...(awaiting(at.state).includes(side) ? playOffers(at, side) : []), standing];
}
