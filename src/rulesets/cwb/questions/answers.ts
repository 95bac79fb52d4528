/** Answers about the position, from what the viewer knows of it. */
import { distance } from "../../../geometry";
import {
  isRefusal,
  isSide,
  offererFor,
  refuse,
  sum,
  type Answers,
  type Refusal,
  type Side,
  type Viewer,
} from "../../../kit";
import { namesOf } from "../actions/offer";
import { offersFor, pieceKinds } from "../actions/piece-offers";
import { actionRules } from "../actions/plans";
import { refuseTiming } from "../actions/timing";
import { firstRuling } from "../booklet/booklet-rule";
import { ACCEPTANCE, cell, FIRE } from "../charts";
import { planCharge } from "../close-combat/charge";
import { closeCombatPoints } from "../close-combat/close-combat";
import { acceptanceOdds, acceptanceResult } from "../command/acceptance";
import { planDispatch } from "../command/army-orders";
import { attacksIn } from "../command/attacks";
import { armyCommand, headOver } from "../command/chain";
import { planInitiative } from "../command/initiative";
import { hasArrived, isUnderWay, missionOf, toGo } from "../command/mission";
import { withOrdersSpelled } from "../command/order-spelling";
import { reachOf, tetherOf } from "../command/radius";
import { planVolley } from "../fire/fire";
import { targetsFor } from "../fire/targets";
import { fireResult } from "../fire/volley";
import { planEntry, planEntryLeg } from "../movement/entry";
import { pathOf, type Leg } from "../movement/leg";
import type { March } from "../movement/march";
import { marchOf } from "../movement/move";
import { DOUBLE_BLIND } from "../options";
import { isUnit, type Piece } from "../pieces";
import { armyOf, groupBy, hexNamed, pieceNamed, piecesNamed, playing, type Position } from "../position";
import { awaiting } from "../sequence";
import { isToTheFront, knownEnemy } from "../sight/enemy";
import { obstacleToFire, troopsKnownTo, type Troops } from "../sight/line-of-sight";
import { hexesUnwatched } from "../sight/lookout";
import { EMPTY_TABLE } from "../state";
import { seatOfPiece } from "../teams/ownership";
import { scoreOf } from "../victory";
import { needsOf } from "../victory/needs";
import { facingsAfter, fieldOfFire } from "./arcs";
import type { questions, AnswerTo, ArgsOf, Question } from "./declared";
import { answerPlanMove, answerPlanOrders, victoryTerms } from "./plans";
import { namesKnownTo } from "./names";
import { obligationsOf } from "./obligations";
import { describeForces, describeMap, describeTurns } from "./reference";
import { generalRulesOf } from "./special-rules";
import { batteries, victoryHexes } from "./standing";

const ROLLS = Array.from({ length: 11 }, (_, index) => ({ roll: index + 2, chances: 6 - Math.abs(index - 5) }));

const oddsOf = (result: (roll: number) => string): { result: string; chances: number }[] =>
  [...groupBy(ROLLS, ({ roll }) => result(roll))].map(([name, rolls]) => ({
    result: name,
    chances: sum(rolls.map(({ chances }) => chances)),
  }));

function askingSide(at: Position, viewer: Viewer, named: Side | undefined): Side | Refusal {
  const side =
    viewer === "referee"
      ? (named ?? awaiting(at.state)[0])
      : isSide(viewer) && (named ?? viewer) === viewer
        ? viewer
        : undefined;
  if (!side) return refuse("NOT_YOUR_SECRET", "Only a side, or the referee naming one, can ask that.", "9.0");
  return armyOf(at, side).commands.length > 0 ? side : refuse("NOT_STARTED", "The armies are not yet on the field.");
}

type SideAnswer<Q extends Question> = (at: Position, side: Side, args: ArgsOf<Q>) => AnswerTo<Q> | Refusal;
type Answer<Q extends Question> = (at: Position, viewer: Viewer, args: ArgsOf<Q>) => AnswerTo<Q> | Refusal;

const forASide =
  <Q extends Question>(answer: SideAnswer<Q>): Answer<Q> =>
  (at, viewer, args) => {
    const side = askingSide(at, viewer, (args as { side?: Side }).side);
    return isRefusal(side) ? side : answer(at, side, args);
  };

/** Reinforcements may also end in the hex by which they enter. */
function marchAsked(at: Position, side: Side, args: ArgsOf<"reach">): { march: March; ends: Leg[] } | Refusal {
  const waiting = armyOf(at, side).reinforcements.some(({ pieces }) => pieces.some((id) => args.pieces.includes(id)));
  if (!waiting) {
    const march = marchOf(at, side, args, args.overstacking ?? false);
    return isRefusal(march) ? march : { march, ends: [] };
  }
  const entry = planEntry(at, side, { ...args, hex: args.enterAt });
  if (isRefusal(entry)) return entry;
  const stay = planEntryLeg(at, entry, {});
  return { march: entry.march, ends: isRefusal(stay) ? [] : [stay] };
}

const reach: SideAnswer<"reach"> = (at, side, args) => {
  const asked = refuseTiming(at.state, side, "move") ?? marchAsked(at, side, args);
  if (isRefusal(asked)) return asked;
  const { march, ends } = asked;
  const goal =
    args.toward === undefined ? undefined : (at.battle.map.place(args.toward)?.hexes ?? hexNamed(at, args.toward));
  if (isRefusal(goal)) return goal;
  const lead = march.movers.find(isUnit) ?? (march.movers[0] as Piece);
  const tether = tetherOf(at, side, lead);
  const mission = missionOf(at, side, headOver(at, side, lead));
  const left = isUnderWay(mission) ? toGo(at, mission) : undefined;
  const field = Array.isArray(goal) ? at.battle.ground.toward(goal) : undefined;
  const finite = (value: number | undefined): number | undefined => (value === Infinity ? undefined : value);
  const inRadius = !tether || march.movers.includes(tether.to) ? undefined : reachOf(at, side, tether);
  return [...ends, ...march.destinations(args.within)].map((leg) => ({
    hex: leg.hex.name,
    cost: Math.max(...leg.paid),
    path: pathOf(leg).map(({ name }) => name),
    byRoad: leg.byRoad,
    halts: leg.halted,
    overstacks: args.overstacking === true && march.overstacks(leg),
    inRadius: inRadius?.(leg.hex) ?? true,
    toGo: mission && left && hasArrived(mission, leg.hex) ? 0 : finite(left?.(leg.hex)),
    remaining: finite(field?.at(leg.hex)),
    ...(args.facings && facingsAfter(at, march, leg)),
  }));
};

function troopsSeenBy(at: Position, viewer: Viewer, named: Side | undefined): Troops | Refusal {
  const side = askingSide(at, viewer, named);
  if (!isRefusal(side)) return troopsKnownTo(at, side);
  if (named !== undefined) return side;
  // With no side to fire for, troops add to a hex's height and no more.
  const held = new Set(
    [...at.state.shown.union, ...at.state.shown.confederate].filter(({ top }) => top).map(({ hex }) => hex),
  );
  return { friend: () => false, enemy: () => false, stranger: ({ name }) => held.has(name) };
}

const sight: Answer<"sight"> = (at, viewer, args) => {
  const [from, to, troops] = [hexNamed(at, args.from), hexNamed(at, args.to), troopsSeenBy(at, viewer, args.side)];
  if (isRefusal(from)) return from;
  if (isRefusal(to)) return to;
  if (isRefusal(troops)) return troops;
  const obstacle = obstacleToFire(at, troops, from, to);
  return {
    clear: !obstacle,
    range: distance(from, to),
    blockedAt: obstacle?.hex.name,
    rule: obstacle?.rule,
    reason: obstacle?.reason,
  };
};

const previewFire: SideAnswer<"previewFire"> = (at, side, args) => {
  const volley = planVolley(at, side, args);
  if (isRefusal(volley)) return volley;
  const odds = oddsOf((roll) => fireResult(volley.column, roll));
  return {
    firers: [...volley.shares],
    firePoints: volley.points,
    modifiers: volley.shifts,
    column: cell(FIRE.columns, volley.column),
    odds,
    expectedLosses: sum(odds.map(({ result, chances }) => (Number(result) || 0) * chances)) / 36,
    ammunition: volley.ammunition,
  };
};

const previewOrder: SideAnswer<"previewOrder"> = (at, side, args) => {
  const { method, side: _side, ...text } = withOrdersSpelled(at, args);
  const dispatch = refuseTiming(at.state, side, "issueOrder") ?? planDispatch(at, side, text, method);
  if (isRefusal(dispatch)) return dispatch;
  const { kind, cost, turns } = dispatch;
  const { column, modifiers } = acceptanceOdds(at, side, {
    command: text.command,
    kind,
    method,
    sender: armyCommand(at, side).leader,
  });
  const arrives = at.state.turn + turns;
  const odds = oddsOf((roll) => acceptanceResult(column, roll));
  const price = firstRuling(at, (rule) => rule.priceOfOrder?.(at, side, text.command));
  return {
    victoryPoints: price?.once ?? 0,
    victoryPointsEachTurn: price?.eachTurn ?? 0,
    kind,
    attacks: attacksIn(at, side, text).length > 0,
    cost,
    arrives,
    time: at.battle.turns[arrives - 1]?.time,
    modifiers,
    column: cell<string>(ACCEPTANCE.columns, column),
    odds,
  };
};

export const answers: Answers<Position, typeof questions> = {
  map: ({ battle }) => describeMap(battle),
  forces: ({ battle }) => describeForces(battle),
  names: namesKnownTo,
  turns: ({ battle }) => describeTurns(battle),
  reach: forASide<"reach">(reach),
  offers: forASide<"offers">((at, side, { piece, kind }) => {
    const one = pieceNamed(at, side, piece);
    if (isRefusal(one)) return one;
    const kinds = pieceKinds(at, side).filter((each) => each === (kind ?? each));
    const offers = offersFor(at, side, one, kinds, offererFor(actionRules, at, side, seatOfPiece(at, side, one)));
    return offers.map(({ example, choices }) => ({ kind: example.kind, choices }));
  }),
  targets: forASide<"targets">((at, side, { firers }) => {
    const units = firers ? piecesNamed(at, side, firers) : armyOf(at, side).pieces;
    return isRefusal(units) ? units : targetsFor(at, side, units);
  }),
  sight,
  fog: forASide<"fog">((at, side) => (playing(at, DOUBLE_BLIND) ? namesOf(hexesUnwatched(at, side)) : [])),
  fieldOfFire: forASide<"fieldOfFire">(fieldOfFire),
  previewFire: forASide<"previewFire">(previewFire),
  previewCloseCombat: forASide<"previewCloseCombat">((at, side, { pieces, hex }) => {
    const charge = refuseTiming(at.state, side, "closeCombat") ?? planCharge(at, side, pieces, hex);
    if (isRefusal(charge)) return charge;
    const { target, from, costs, attackers } = charge;
    const flank = !isToTheFront(target, knownEnemy(at, side).at(target)?.facing ?? "E", from);
    return { cost: Math.max(...costs), flank, attackPoints: closeCombatPoints(at, side, attackers) };
  }),
  previewOrder: forASide<"previewOrder">(previewOrder),
  previewInitiative: forASide<"previewInitiative">((at, side, attempt) => {
    const odds =
      refuseTiming(at.state, side, "rollInitiative") ?? planInitiative(at, side, withOrdersSpelled(at, attempt));
    if (isRefusal(odds)) return odds;
    const chances = sum(ROLLS.filter(({ roll }) => roll >= odds.needs).map((each) => each.chances));
    return { needs: odds.needs, attacks: odds.attacks, chances, modifiers: odds.modifiers };
  }),
  planMove: forASide<"planMove">(answerPlanMove),
  planOrders: forASide<"planOrders">(answerPlanOrders),
  victoryTerms: (at, viewer, args) =>
    at.state === EMPTY_TABLE && viewer === "referee"
      ? victoryTerms(at, args.side ?? "union")
      : forASide<"victoryTerms">(victoryTerms)(at, viewer, args),
  obligations: forASide<"obligations">((at, side, { command }) => obligationsOf(at, side, command)),
  victoryHexes,
  batteries,
  score: (at, viewer) => {
    const score = scoreOf(at, viewer);
    const { totals, lines, leader, level, reasons } = score;
    const breakdown = { lines: [...lines], reasons: [...reasons], needs: needsOf(at, viewer, score) };
    return { ...totals, winner: leader, level, complete: viewer === "referee", ...breakdown };
  },
  generalRules: generalRulesOf,
};
