/** What a side may do now. Each example has been through the same checks as an action. */
import {
  eachStand,
  bearing,
  centreOf,
  distance,
  nearestOf,
  snapped,
  toward,
  type Point,
} from "../../../geometry/table";
import { isRefusal, type Offerer, type OfferOf, type Side } from "../../../kit";
import { attacksBy } from "../combat/grade";
import { isNear } from "../formation";
import { allowanceOf, planMarch, ROAD_BONUS, startsOnRoad } from "../movement/march";
import { MOVE, startOf } from "../movement/route";
import { orderable, reservesOnCall } from "../orders";
import { isFielded, isRegiment, type Piece, type Regiment } from "../pieces";
import { awaiting, enemiesOf, piecesOf, type Position } from "../state";
import type { actions, choices, InputOf } from "./declared";

type HollerOfferer = Offerer<typeof actions, typeof choices>;
type HollerOffer = OfferOf<typeof actions, typeof choices>;

const upTo = (count: number): number[] => eachStand(count, (index) => index + 1);

const VEERS = [0, 30, -30, 60, -60, 90, -90, 135, -135, 180];

/** Toward the enemy if it can, and failing that any way at all. */
function* someMoves(
  { battle: { map, objective }, state }: Position,
  piece: Piece,
  start: Point,
): Generator<InputOf<"move">> {
  const unit = piece.id;
  const goal =
    nearestOf(enemiesOf(state, piece), ({ pose }) => distance(pose, start))?.pose ??
    (objective ? centreOf(objective.area.polygon) : { x: map.width / 2, y: map.depth / 2 });
  for (const formation of isRegiment(piece) ? [{}, { frontage: 1 }] : [{}]) {
    for (const veer of VEERS) {
      for (const length of [MOVE, MOVE / 2, 1]) {
        yield { unit, to: snapped(toward(start, bearing(start, goal) + veer, length)), ...formation };
      }
    }
  }
  if (isRegiment(piece)) for (const frontage of upTo(piece.stands)) yield { unit, frontage };
}

function regimentOffers(at: Position, offer: HollerOfferer, regiment: Regiment, start: Point): HollerOffer[] {
  const { id: unit, name } = regiment;
  const reach = allowanceOf(at.state, regiment);
  const targets = enemiesOf(at.state, regiment).flatMap((enemy) => {
    if (!isNear(enemy, [start], reach + ROAD_BONUS + regiment.stands + 1)) return [];
    const charge = planMarch(at, regiment, { charge: enemy.id });
    return !isRefusal(charge) && charge.charged.includes(enemy) ? [enemy.id] : [];
  });
  const limits = {
    ...{ units: [unit], targets, distance: reach, options: upTo(regiment.stands).map(String) },
    ...(startsOnRoad(at, regiment) && { roadDistance: reach + ROAD_BONUS }),
  };
  const attacks = isFielded(regiment) ? attacksBy(at, regiment) : [];
  const enemies = attacks.map(({ target }) => target.id);
  const kind = attacks[0]?.kind ?? "fire";
  const leads = upTo(regiment.frontage)
    .map((lead) => ({ unit, lead }))
    .filter((input) => offer("changeLead", "", [input]).length > 0);
  return [
    ...offer("move", `${regiment.pose ? "Move" : "Bring on"} ${name}`, someMoves(at, regiment, start), limits),
    ...offer(
      "move",
      `Charge with ${name}`,
      targets.map((charge) => ({ unit, charge })),
      limits,
    ),
    ...offer(
      kind,
      `${kind === "fire" ? "Fire" : "Strike"} with ${name}`,
      enemies.map((target) => ({ unit, target })),
      { units: [unit], targets: enemies },
    ),
    ...offer("push", `Push ${name}`, [{ unit }], { units: [unit] }),
    ...offer("changeLead", `Change the lead company of ${name}`, leads, {
      units: [unit],
      options: leads.map(({ lead }) => String(lead)),
    }),
  ];
}

function orderOffers(at: Position, side: Side, offer: HollerOfferer): HollerOffer[] {
  const reserves = reservesOnCall(at);
  const options = reserves.map(({ id }) => id);
  return [
    ...offer("endPhase", at.state.order?.unit === undefined ? "Let the card go by" : "Complete the order", [{}]),
    ...reserves.flatMap(({ id, name }) => {
      const units = piecesOf(at.state).flatMap((each) =>
        each.command === id && each.status === "reserve" ? [each.id] : [],
      );
      return offer("activate", `Activate ${name}`, [{ command: id }], { units, options });
    }),
    ...piecesOf(at.state).flatMap((piece) => {
      const start = startOf(piece);
      if (isRefusal(start) || isRefusal(orderable(at, side, piece.id))) return [];
      if (isRegiment(piece)) return regimentOffers(at, offer, piece, start);
      const label = `${piece.position ? "Move" : "Bring on"} ${piece.name}`;
      return offer("move", label, someMoves(at, piece, start), { units: [piece.id], distance: MOVE });
    }),
  ];
}

const setUpOffers = ({ state }: Position, offer: HollerOfferer): HollerOffer[] => [
  ...offer("endPhase", "End set-up", [{}]),
  ...piecesOf(state).flatMap((piece) => {
    const start = startOf(piece);
    if (isRefusal(start)) return [];
    const spots = [...[0, 180, 90, 270].map((way) => snapped(toward(start, way, 1))), start];
    const options = isRegiment(piece) ? upTo(piece.stands).map(String) : [];
    return offer(
      "place",
      `Set up ${piece.name}`,
      spots.map((to) => ({ unit: piece.id, to })),
      { units: [piece.id], options },
    );
  }),
];

export function legalActions(at: Position, side: Side, offer: HollerOfferer): HollerOffer[] {
  const { battle, state } = at;
  if (state.regiments.length === 0) return [];
  const options = battle.commands.flatMap((each) => (each.side === side && each.reinforcement?.card ? [each.id] : []));
  const standing = offer("setStandingOrders", "Set standing orders", [state.standingOrders[side]], { options });
  if (!awaiting(state).includes(side)) return standing;
  return [...(state.settingUp ? setUpOffers(at, offer) : orderOffers(at, side, offer)), ...standing];
}
