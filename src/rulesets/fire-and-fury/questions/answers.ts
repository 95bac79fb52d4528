import { bearing, distance, nearestOf, snap, snapped, type Point, type Zone } from "../../../geometry/table";
import { isRefusal, must, refuse, SIDES, type Answers, type Refusal, type Viewer } from "../../../kit";
import { isInPlay, refuseFirer, stationOf } from "../fire/aim";
import { targetsOf } from "../fire/declaration";
import { bodyOf, nearestPointOf } from "../footprint";
import type { Unit } from "../pieces";
import { planMove } from "../planning/command-move";
import { findLeader, idsOf, isPlaced, notOnTable, unitNamed, type Position } from "../position";
import { zonesFor } from "../set-up";
import { endOn, obstructionOf } from "../sight/line-of-sight";
import { scoreOf } from "../victory";
import type { questions, AnswerOf, ArgsOf } from "./declared";
import { fieldOfFire } from "./field-of-fire";
import { previewAttach, previewGesture } from "./officers";
import { previewCharge, previewFire, previewManeuver, previewMove } from "./previews";

interface Thing {
  readonly unit?: Unit;
  readonly corners: readonly Point[];
}

function thingAt(at: Position, name: string, point: Point | undefined, id: string | undefined): Thing | Refusal {
  if (point && id === undefined) return { corners: [point] };
  if (point || id === undefined) return refuse("BAD_USER_INPUT", `Give either \`${name}\` or \`${name}Unit\`.`, "FF-2");
  const leader = findLeader(at, id);
  if (leader) return leader.position ? { corners: [leader.position] } : notOnTable(leader, "FF-2");
  const unit = unitNamed(at, id);
  if (isRefusal(unit)) return unit;
  if (!isInPlay(unit)) return notOnTable(unit, "FF-2");
  return { unit, corners: isPlaced(unit) ? [unit.pose, ...bodyOf(unit).blocks.flat()] : [stationOf(at, unit)] };
}

const nearestOn = ({ unit, corners }: Thing, point: Point): Point =>
  unit && isPlaced(unit) ? nearestPointOf(unit, point) : must(corners[0], "point");

function measure(at: Position, _viewer: Viewer, args: ArgsOf<"measure">): AnswerOf<"measure"> | Refusal {
  const [a, b] = [thingAt(at, "from", args.from, args.fromUnit), thingAt(at, "to", args.to, args.toUnit)];
  if (isRefusal(a)) return a;
  if (isRefusal(b)) return b;
  const gaps = [
    ...a.corners.map((corner) => [corner, nearestOn(b, corner)] as const),
    ...b.corners.map((corner) => [nearestOn(a, corner), corner] as const),
  ];
  const [from, to] = must(
    nearestOf(gaps, ([start, end]) => distance(start, end)),
    "gap",
  );
  const blocked = obstructionOf(at, endOn(a.unit, from), endOn(b.unit, to));
  return {
    ...{ inches: snap(distance(from, to)), from: snapped(from), to: snapped(to), bearing: bearing(from, to) },
    ...{ inSight: !blocked, blockedBy: blocked && `${blocked.by} (${blocked.rule})` },
  };
}

function zones(at: Position, _viewer: Viewer, { unit }: ArgsOf<"zones">): Zone[] | Refusal {
  const { battle, state } = at;
  if (unit !== undefined) {
    const named = findLeader(at, unit) ?? unitNamed(at, unit);
    return isRefusal(named) ? named : zonesFor(at, unit);
  }
  return [
    ...battle.objectives.map(({ name, side, outline }) => ({ name, side, polygon: [...outline] })),
    ...(state.phase === "setUp" ? SIDES.flatMap((side) => battle.armies[side].zones) : []),
  ];
}

const orderOfBattle = ({ battle }: Position): AnswerOf<"orderOfBattle"> =>
  SIDES.flatMap((side) => {
    const { leaders, brigades, batteries } = battle.armies[side];
    return leaders.map(({ id, name, chain: [superior] }) => ({
      ...{ leader: id, side, name, superior },
      leaders: idsOf(leaders.filter(({ chain }) => chain[0] === id)),
      units: idsOf([...brigades, ...batteries].filter(({ chain }) => chain[0] === id)),
    }));
  });

export const answers: Answers<Position, typeof questions> = {
  map: ({ battle }) => battle.map,
  targets: (at, _viewer, args) => {
    const unit = unitNamed(at, args.unit);
    return isRefusal(unit) ? unit : (refuseFirer(at, unit) ?? targetsOf(at, unit));
  },
  victoryTerms: ({ battle: { turns, victory, objectives } }) => ({
    ...{ lastTurn: turns.length, decisive: victory.decisive, marginal: victory.marginal, defender: victory.defender },
    objectives: objectives.map(({ name, side, points, outline }) => ({ name, side, points, polygon: outline })),
  }),
  fireChart: ({ battle: { fireChart } }) => ({
    bands: fireChart.bands,
    rows: fireChart.rows.map(({ name, firers, side, points }) => ({ name, firers, side, points })),
  }),
  score: (at) => SIDES.map((side) => scoreOf(at, side)),
  ...{ zones, orderOfBattle, measure, previewManeuver, previewMove, previewFire, previewCharge, planMove },
  ...{ previewAttach, previewGesture, fieldOfFire },
};
