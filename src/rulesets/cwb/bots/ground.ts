/** The tactical bot's eye for ground: which way to face, and what a hex is worth. */
import { DIRECTIONS, sidesToward, type Direction } from "../../../geometry";
import { sum } from "../../../kit";
import { isDeployed, isTroops, isUnit, type Face, type Formation } from "../pieces";
import { groupBy, least } from "../position";
import type { AnswerTo } from "../questions/declared";
import { frontOf } from "../sight/enemy";
import type { PieceView } from "../view/declared";
import type { Plays } from "./seat";
import type { Situation } from "./situation";

export type Spot = Pick<AnswerTo<"reach">[number], "hex" | "cost" | "inRadius" | "toGo" | "remaining">;

const isFacing = (situation: Situation, from: string, facing: Direction, to: string): boolean =>
  sidesToward(situation.at(from), situation.at(to)).every((side) => frontOf(facing).includes(side));

/** The way that leaves the fewest near enemies on a flank. */
function bestFacing(situation: Situation, hex: string): Direction | undefined {
  const near = situation.enemiesNear(hex, Math.max(3, situation.danger(hex))).filter((enemy) => enemy.hex !== hex);
  const nearest = least(near, (enemy) => situation.range(hex, enemy.hex));
  if (!nearest) return undefined;
  const threats = near.map((enemy) => ({
    sides: sidesToward(situation.at(hex), situation.at(enemy.hex)),
    weight: 1 / situation.range(hex, enemy.hex) ** 2,
  }));
  const straight = sidesToward(situation.at(hex), situation.at(nearest.hex));
  const covered = (front: Direction[]): number =>
    sum(threats.map(({ sides, weight }) => (sides.every((side) => front.includes(side)) ? weight : 0)));
  return least(DIRECTIONS, (facing) => [-covered(frontOf(facing)), Number(!straight.includes(facing))]);
}

/** What a line in this hex could give and would take, in rough fire points. */
export function fightingWorth(situation: Situation, hex: string): number {
  const facing = situation.danger(hex) <= 2 ? bestFacing(situation, hex) : undefined;
  if (!facing) return 0;
  const near = situation.enemiesNear(hex, 2);
  const weight = (enemy: Face): number => (situation.range(hex, enemy.hex) === 1 ? 4 : 2);
  const bears = (enemy: Face): boolean => enemy.zoc && isFacing(situation, enemy.hex, enemy.facing ?? "E", hex);
  const exposed = (enemy: Face): boolean => !bears(enemy) || enemy.morale === "disorganized";
  const targets = near.filter((enemy) => isFacing(situation, hex, facing, enemy.hex) && situation.sees(hex, enemy.hex));
  const give = Math.max(
    0,
    ...targets.map((enemy) => weight(enemy) * (exposed(enemy) ? 2 : 1) * (enemy.troops ? 1 : 0.5)),
  );
  const take = sum(
    near
      .filter(bears)
      .map(
        (enemy) => weight(enemy) * (enemy.artillery ? 1.5 : 1) * (isFacing(situation, hex, facing, enemy.hex) ? 1 : 2),
      ),
  );
  return 2 * give - take * (situation.hasCover(hex) ? 0.3 : 0.6);
}

/** For what cannot fight hand to hand: how many hexes too far from any friendly troops, with the enemy about. */
export function exposure(situation: Situation, hex: string): number {
  if (situation.danger(hex) > 6) return 0;
  const ranges = situation.army.pieces.filter(isTroops).map((one) => situation.range(hex, one.hex));
  return Math.max(0, Math.min(9, ...ranges) - 2);
}

/** Moves to the hex in reach that scores least, if that is better than staying. */
export function* moveToBest(
  situation: Situation,
  one: PieceView,
  score: (spot: Spot) => number,
  mustMove = false,
): Plays {
  const head = situation.headOver(one);
  const hq = head.level === "corps" ? situation.piece(head.anchor) : undefined;
  const options = situation.seat.tryAsk("reach", { pieces: [one.id], toward: hq?.hex }) ?? [];
  if (options.length === 0) return;
  // Its own hex is not among those in reach, so it is measured by the hexes nearest to it.
  const beside = options.slice(0, 6);
  const measure = (key: "toGo" | "remaining"): number | undefined =>
    beside[0]?.[key] === undefined ? undefined : sum(beside.map((spot) => spot[key] ?? 0)) / beside.length;
  const here: Spot = {
    hex: one.hex,
    cost: 0,
    inRadius: !one.outOfRadius,
    toGo: measure("toGo"),
    remaining: measure("remaining"),
  };

  const inTheWay = (other: PieceView): boolean =>
    other !== one && isUnit(other) && (isTroops(other) === isTroops(one) || other.morale !== "normal");
  const crowds = groupBy(situation.army.pieces.filter(inTheWay), ({ hex }) => hex);
  // Its division's leader must be able to join it without leaving the corps' radius.
  const total = (spot: Spot): number =>
    score(spot) +
    3 * (crowds.get(spot.hex)?.length ?? 0) +
    1.5 * Math.max(0, (spot.remaining ?? 0) - 9) +
    0.01 * spot.cost;
  const best = least<Spot>(mustMove ? options : [here, ...options], total);
  if (!best || best === here) return;
  yield {
    kind: "move",
    input: {
      pieces: [one.id],
      to: best.hex,
      facing: isDeployed(one.formation) ? bestFacing(situation, best.hex) : undefined,
    },
  };
}

export function* faceTheEnemy(situation: Situation, id: string): Plays {
  const one = situation.piece(id);
  if (!one || one.morale === "routed" || !isDeployed(one.formation) || situation.danger(one.hex) > 10) return;
  const facing = bestFacing(situation, one.hex);
  if (facing && facing !== one.facing) yield { kind: "face", input: { hex: one.hex, facing } };
}

export function* form(situation: Situation, id: string, formation: Formation): Plays {
  const one = situation.piece(id);
  if (one && one.formation !== formation && situation.can(id, "changeFormation"))
    yield { kind: "changeFormation", input: { piece: id, formation } };
}
